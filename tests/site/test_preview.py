"""`mkdocs serve` never shows an old output, and never stops."""

import shutil
import time

import psutil

from tests.projects import fence
from tests.servers import eventually, is_gone, serving

# Runs until the test writes the file that it names.
HELD = """
    import os, time
    open("{name}.pid", "w").write(str(os.getpid()))
    while not os.path.exists("{name}.go"):
        time.sleep(0.02)
    print("done {name}")
"""


def held_process(project, name):
    file = project.root / f"{name}.pid"
    return psutil.Process(int(eventually(lambda: file.exists() and file.read_text())))


def test_edits_show_and_faults_clear_when_mended(project):
    code = 'from kaen_nn.scale import SCALE\nloss = SCALE\nprint(loss, open("data/a.txt").read())'
    project.snippet("loss.py", code)
    project.write("kaen_nn/__init__.py", "")
    project.write("kaen_nn/scale.py", "SCALE = 111")
    project.write("data/a.txt", "anna")
    body = fence("loss.py") + "`#!val loss.py loss`"
    project.page(body)
    project.publish()
    with serving(project) as site:
        site.shows(".kaen-output", "111 anna")
        project.page(f"{body} Fresh words.")
        site.shows("article", "Fresh words.", "/tr/")

        project.write("kaen_nn/scale.py", "SCALE = 222")
        site.shows(".kaen-output", "222 anna")
        assert "111 anna" in site.text(".kaen-cell .kaen-problem")
        assert site.text(".kaen-value.kaen-drift") == "222"
        assert project.kaen("accept").code == 0
        site.clears(".kaen-problem, .kaen-drift")

        shutil.rmtree(project.root / "data")  # as switching branches does
        site.shows(".kaen-problem", "FileNotFoundError")
        project.write("data/a.txt", "berk")
        site.shows(".kaen-output", "222 berk")
        project.write("data/a.txt", "anna")
        site.shows(".kaen-output", "222 anna")

        project.snippet("loss.py", "print(1)")
        site.shows(".kaen-problems", 'no value "loss"')
        assert "222" not in site.text(".kaen-value")
        project.snippet("loss.py", code)
        site.clears(".kaen-problem, .kaen-running")

        project.page(f"{body}\n\n## Extra {{#extra}}", languages=["tr"])
        site.shows(".kaen-problems", "{#extra} has no match")
        project.page(body)
        site.clears(".kaen-problem")

        settings = project.read("mkdocs.yml")
        project.write("mkdocs.yml", "site_name: [")
        site.shows(".kaen-problems", "out of date")
        project.write("mkdocs.yml", settings.replace("My course", "Renamed"))
        site.shows("title", "Renamed")
        site.clears(".kaen-problem")

        project.page("New.", "new.md")
        site.shows("article", "New.", "/tr/new/")


def test_slow_runs_fill_in_are_cancelled_by_edits_and_end_with_the_server(project):
    project.snippet("slow.py", HELD.format(name="first"))
    project.snippet("cheap.py", "print(111)")
    project.page(fence("slow.py") + fence("cheap.py"))
    with serving(project) as site:
        site.shows(".kaen-running", "slow.py")
        project.snippet("cheap.py", "print(222)")
        site.shows(".kaen-output", "222")
        project.write("first.go", "")
        site.shows(".kaen-output", "done first")

        project.snippet("slow.py", HELD.format(name="second"))
        site.shows(".kaen-running", "slow.py")
        assert "done first" not in site.text(".kaen-output")
        second = held_process(project, "second")
        project.snippet("slow.py", HELD.format(name="third"))
        eventually(lambda: is_gone(second.pid))

        third = held_process(project, "third")
        family = psutil.Process(site.process.pid).children(recursive=True)
        assert third in family
        assert site.interrupt() == 0
        eventually(lambda: all(is_gone(process.pid) for process in family))


def test_a_killed_server_leaves_no_worker(project):
    project.snippet("slow.py", HELD.format(name="held"))
    project.page(fence("slow.py"))
    with serving(project) as site:
        held_process(project, "held")
        family = psutil.Process(site.process.pid).children(recursive=True)
        site.process.kill()
        site.process.wait()
        eventually(lambda: all(is_gone(process.pid) for process in family))


def test_what_a_subprocess_reads_is_not_stale_either(project):
    project.snippet("shell.py", 'import os\nos.system("cat data/a.txt");')
    project.write("data/a.txt", "anna")
    project.page(fence("shell.py"))
    with serving(project) as site:
        site.shows(".kaen-output", "anna")
        project.write("data/a.txt", "berk")
        site.shows(".kaen-output", "berk")


def test_a_linked_file_and_a_mended_translation_are_noticed(project, tmp_path):
    (tmp_path / "far.txt").write_text("anna")
    code = (
        'import matplotlib.pyplot as plt\nprint(open("snippets/a.txt").read())\nplt.title("time")'
    )
    project.snippet("draw.py", code).with_name("a.txt").symlink_to(tmp_path / "far.txt")
    project.write("docs/th/catalogue/a.yml", "time: 漢")
    project.page(fence("draw.py"))
    with serving(project) as site:
        site.shows(".kaen-problem", "cannot be drawn in th")
        project.write("docs/th/catalogue/a.yml", "time: เวลา")
        site.shows(".kaen-figure", "เวลา")
        (tmp_path / "far.txt").write_text("berk")
        site.shows(".kaen-output", "berk")


def test_the_preview_goes_on_when_a_refused_setting_is_taken_back(project):
    project.page("Words.")
    project.replace("mkdocs.yml", "plugins:\n", "plugins:\n  - search\n")
    settings = project.read("mkdocs.yml")
    with serving(project) as site:
        site.shows("article", "Words.")
        project.write("mkdocs.yml", settings + "extra: {version: {provider: mike}}\n")
        site.shows(".kaen-problems", "out of date")
        project.write("mkdocs.yml", settings)
        site.clears(".kaen-problem")


def test_a_borrowed_drawing_gives_way_to_the_true_one(project):
    code = "import matplotlib.pyplot as plt\nprint(111)\nplt.plot([1, 2], rasterized=False);"
    project.snippet("draw.py", code)
    project.page(fence("draw.py"))
    project.publish()
    with serving(project) as site:
        for old, new in (("111", "222"), ("222", "333")):
            project.replace("snippets/draw.py", old, new)
            site.shows(".kaen-output", new)
        assert not site.page().css(".kaen-figure image")
        project.replace("snippets/draw.py", "False", "True")  # the same marks, as pixels
        eventually(lambda: site.page().css(".kaen-figure image"))


def test_a_database_that_is_only_read_starts_no_build(project):
    code = """
        import sqlite3
        open(".cache/runs.txt", "a").write("x")
        print(sqlite3.connect("snippets/a.db").execute("select 111").fetchone())
    """
    project.snippet("reads.py", code)
    project.write("snippets/a.db", "")
    project.page(fence("reads.py"))
    with serving(project) as site:
        site.shows(".kaen-output", "111")
        project.replace("snippets/reads.py", "111", "222")
        site.shows(".kaen-output", "222")
        time.sleep(1)
        runs = project.read(".cache/runs.txt")
        time.sleep(1)
        assert project.read(".cache/runs.txt") == runs
