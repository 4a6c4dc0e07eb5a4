"""A build's bytes depend on the sources alone: not on the cache, the machine or earlier builds."""

import shutil
import subprocess
import time

import pytest

from kaen_site.language.catalogue_files import interface_strings
from tests.projects import Project, command, contents, fence

SNIPPET = """
    # %% draw
    import matplotlib.pyplot as plt
    value = 1234.5
    print("น้ำ ığİş", value)
    plt.plot([1, value], "o-")
    plt.xlabel("step")
"""


def lesson(project):
    project.snippet("draw.py", SNIPPET)
    project.write("docs/th/catalogue/a.yml", "step: ก้าว\n")
    project.write("docs/tr/catalogue/a.yml", "step: adım\n")
    project.page("[on](other.md#part) $x^2$")
    body = "## ส่วน {#part}\n\n" + fence("draw.py", cell="draw", source="tabbed-left")
    project.page(body + "`#!val draw.py value ,.1f`", "other.md")
    project.publish()
    return project


def built_from_nothing(project):
    shutil.rmtree(project.root / ".cache")
    assert project.build("-d", "fresh").code == 0
    return contents(project, "fresh")


def test_a_build_after_edits_equals_one_from_nothing(project):
    lesson(project)
    edits = [
        lambda: project.page("Added.", "added.md"),
        lambda: project.replace("docs/tr/other.md", "# Title", "# Yeni"),
        lambda: project.replace("docs/tr/catalogue/a.yml", "adım", "yineleme"),
        lambda: project.replace("mkdocs.yml", "My course", "Renamed"),
        lambda: project.replace("snippets/draw.py", "value = ", "# A comment.\nvalue = "),
        lambda: [file.unlink() for file in project.root.glob("docs/*/added.md")],
        lambda: project.write("site/other/index.html", "tampered"),
    ]
    for edit in edits:
        before = contents(project)
        edit()
        assert project.build().code == 0
        assert (contents(project) != before) == (edit is not edits[-1])
    assert contents(project) == built_from_nothing(project)


def test_pages_drawn_while_a_snippet_runs_are_as_those_drawn_afterwards(project):
    lesson(project)
    # It ends only once the home pages, the other pages and the 404 page have been kept.
    waits = """
        import os, time
        while os.path.exists("hold") and len(os.listdir(".cache/kaen/pages")) < 5:
            time.sleep(0.02)
        print("done")
    """
    project.snippet("waits.py", waits)
    project.page(fence("waits.py"), "last.md")
    project.publish()
    shutil.rmtree(project.root / ".cache")
    (project.root / ".cache/kaen/pages").mkdir(parents=True)
    project.write("hold", "")
    ahead = project.build("--strict", "-d", "ahead", KAEN_TIMEOUT="60")
    assert (ahead.code, ahead.output.count("Documentation built")) == (0, 1), ahead.output
    assert contents(project, "ahead") == contents(project)


def test_a_python_that_cannot_start_is_tried_once_and_named(project, tmp_path):
    lesson(project)
    (tmp_path / "matplotlib.py").write_text("raise ImportError('half installed')")
    for number in range(5):
        project.snippet(f"more{number}.py", "print(1)")
        project.page(fence(f"more{number}.py"), f"more{number}.md")
    done = project.build(PYTHONPATH=str(tmp_path))
    assert done.code == 1
    assert done.output.count("ImportError: half installed") == 1
    assert "could not start with NumPy and matplotlib" in done.output


def test_files_as_windows_saves_them_give_the_same_site(project, tmp_path):
    lesson(project)
    other = Project(tmp_path / "ders notları" / "บทเรียน")
    shutil.copytree(project.root, other.root, ignore=shutil.ignore_patterns(".cache", "site"))
    for file in other.root.rglob("*.*"):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    for done in (other.build(LANG="C", LC_ALL="C"), other.kaen("check", LANG="C", LC_ALL="C")):
        assert done.code == 0, done.output
    assert contents(other) == contents(project)


def test_a_truncated_cache_does_no_harm(project):
    good = contents(lesson(project))
    for file in (project.root / ".cache").rglob("*"):
        if file.is_file():
            file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert project.build().code == 0
    assert contents(project) == good


def test_a_killed_build_and_two_at_once_do_no_harm(project):
    lesson(project)
    pause = 'import os, time\nopen("began", "w")\nwhile os.path.exists("hold"): time.sleep(0.05)\n'
    project.write("snippets/draw.py", pause + project.read("snippets/draw.py"))
    good, hold = contents(project), project.write("hold", "")

    def start():
        return subprocess.Popen(command("mkdocs", "build", "-q"), cwd=project.root)

    with start() as killed:
        while not (project.root / "began").exists() and killed.poll() is None:
            time.sleep(0.02)
        killed.kill()
    assert contents(project) == good
    hold.unlink()
    assert [build.wait() for build in (start(), start())] == [0, 0]
    assert contents(project) == built_from_nothing(project)


def test_a_hook_is_never_served_from_the_cache(project):
    project.page("WORD")
    hook = "def on_page_markdown(text, **_): return text.replace('WORD', open('word').read())"
    project.write("hook.py", hook)
    project.write("mkdocs.yml", project.read("mkdocs.yml") + "hooks: [hook.py]\n")
    for word in ("first", "second"):
        project.write("word", word)
        assert project.build().code == 0
        assert word in project.html().css_first("article").text()


def test_a_moved_template_is_noticed(project):
    project.page("Words.")
    project.replace("mkdocs.yml", "name: material", "name: material\n  custom_dir: own")
    template = project.write("own/partials/main.html", "OVERRIDDEN")
    project.build()
    template.rename(project.root / "own/main.html")
    project.build()
    assert project.read("site/index.html") == "OVERRIDDEN"


def test_a_draft_may_be_unfinished(project):
    project.page("Words.")
    project.snippet("half.py", "1 / 0")
    project.page(fence("half.py"), "draft.md", languages=["th"])
    project.write("mkdocs.yml", project.read("mkdocs.yml") + "draft_docs: draft.md\n")
    assert project.build().code == 0
    assert not (project.root / "site/draft").exists()


def test_a_first_line_with_a_colon_is_kept(project):
    for language in ("th", "tr"):
        project.write(f"docs/{language}/index.md", "Note: read this first.\n\n# Title\n")
    assert project.build().code == 0
    assert "Note: read this first." in project.html().css_first("article").text()


def test_a_third_language_needs_no_code(project):
    lesson(project)
    project.replace("mkdocs.yml", "tr: Türkçe", "tr: Türkçe\n        de: Deutsch")
    shutil.copytree(project.root / "docs/tr", project.root / "docs/de")
    project.write("docs/de/catalogue/a.yml", "step: Schritt\n")
    assert '"Search" has no translation' in project.build().output

    entries = "".join(f'"{english}": "DE {english}"\n' for english in interface_strings("th"))
    project.write("docs/de/catalogue/interface.yml", entries)
    built = project.build()
    assert built.code == 0, built.output
    page = project.html("de/other/index.html")
    assert page.css_first("html").attributes["lang"] == "de"
    assert page.css_first(".kaen-value").text() == "1.234,5"
    assert "Schritt" in page.css_first(".kaen-figure").text()
    assert project.html("other/index.html").css('a[href="../de/other/"]')


@pytest.mark.parametrize("flags", [["--blank"], []])
def test_new_writes_a_course_and_overwrites_nothing(tmp_path, flags):
    assert Project(tmp_path).kaen("new", "fresh", *flags).code == 0
    fresh = Project(tmp_path / "fresh")
    assert (fresh.root / "docs/tr/batchnorm.md").exists() == (not flags)
    if flags:
        assert fresh.build().code == 0
        assert fresh.html("tr/index.html").css_first(".kaen-value").text() == "0,98"
    fresh.write("mkdocs.yml", "mine")
    assert "not empty" in Project(tmp_path).kaen("new", "fresh", *flags).output
    assert fresh.read("mkdocs.yml") == "mine"
