"""A build ends at once when nothing has changed, and only then."""

import os
import shutil

import pytest

from tests.projects import contents, fence

UNCHANGED = "Nothing has changed"


def build(project, *arguments, tick=0, **environment):
    """Without the wait that coarse disks need, unless `tick` gives one."""
    code = f"import kaen_site.site.receipt as r, mkdocs.__main__ as m; r.TICK = {tick}; m.cli()"
    return project.run("python", "-P", "-c", code, "build", *arguments, **environment)


def comes_to_rest(project, *arguments, **options):
    # More than two, since another test may add bytecode to a folder that this build has listed.
    builds = (build(project, *arguments, **options) for _ in range(4))
    return any(done.code == 0 and UNCHANGED in done.output for done in builds)


def same_size_and_time(project, path, old, new):
    status = (project.root / path).stat()
    project.replace(path, old, new)
    os.utime(project.root / path, ns=(status.st_atime_ns, status.st_mtime_ns))


def relink(project, path, target):
    (project.root / path).unlink()
    (project.root / path).symlink_to(project.write(target, "another"))


@pytest.fixture
def course(project):
    code = """
        import os
        from kaen_nn import scale
        print(scale.SCALE, open("../far.txt").read(), os.listdir("data"), os.path.exists("flag"))
        print(os.getenv("KAEN_TEST_SETTING"))
    """
    project.snippet("a.py", code)
    for path in ("../far.txt", "data/a", "parts/note.md", "kaen_nn/__init__.py"):
        project.write(path, "pass")
    project.write("kaen_nn/scale.py", "SCALE = 111")
    project.write("theme/main.html", '{% extends "base.html" %}')
    project.write("base.yml", "copyright: Anna")
    project.replace("mkdocs.yml", "theme:", "INHERIT: base.yml\ntheme:\n  custom_dir: theme")
    project.page(f'Words.\n\n--8<-- "parts/note.md"\n\n{fence("a.py")}')
    (project.root / "docs/a.txt").symlink_to(project.write("../linked.txt", "one"))
    assert project.kaen("accept").code == 0
    return project


CHANGES = {
    "prose": lambda p: same_size_and_time(p, "docs/tr/index.md", "Words", "Wordz"),
    "page": lambda p: p.page("New.", "new.md"),
    "catalogue": lambda p: p.write("docs/tr/catalogue/a.yml", "My course: Dersim"),
    "search words": lambda p: p.write("docs/tr/search.yml", "["),
    "include": lambda p: p.write("parts/note.md", "Included."),
    "link": lambda p: relink(p, "docs/a.txt", "../other.txt"),
    "snippet": lambda p: p.replace("snippets/a.py", "print(os.get", "print(1, os.get"),
    "library": lambda p: same_size_and_time(p, "kaen_nn/scale.py", "111", "222"),
    "module that nothing imports": lambda p: p.write("kaen_nn/more.py", ""),
    "file outside": lambda p: p.write("../far.txt", "berk"),
    "listing": lambda p: p.write("data/b", ""),
    "file that was missing": lambda p: p.write("flag", ""),
    "accepted": lambda p: (p.root / "snippets/a.expected.json").unlink(),
    "orphan": lambda p: p.write("snippets/b.expected.json", "{}"),
    "template": lambda p: p.write("theme/main.html", "Only this."),
    "inherited setting": lambda p: p.write("base.yml", "copyright: Berk"),
    "refused default": lambda p: p.replace(
        "mkdocs.yml", "site_name", "google_analytics:\nsite_name"
    ),
    "site's file": lambda p: same_size_and_time(p, "site/tr/index.html", "Words", "Wordz"),
    "stray in the site": lambda p: p.write("site/tr/stray.html", ""),
    "site": lambda p: shutil.rmtree(p.root / "site"),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_fails_the_build_or_reaches_the_site(course, change):
    assert comes_to_rest(course)
    change(course)
    before = contents(course)
    assert build(course).code != 0 or contents(course) != before


def test_a_variable_and_another_folder_count_too(course):
    assert comes_to_rest(course)
    assert build(course, KAEN_TEST_SETTING="on").code == 1
    assert build(course, "-d", "other").code == 0
    assert contents(course, "other") == contents(course)


def test_a_quiet_build_does_not_vouch_for_a_strict_one(project):
    project.page("Words.")
    project.page("Words.", "a.md")
    settings = "nav: [a.md]\nvalidation: {nav: {omitted_files: warn}}"
    project.write("mkdocs.yml", project.read("mkdocs.yml") + settings)
    assert [build(project, "-q").code for _ in range(3)] == [0, 0, 0]
    assert build(project, "--strict").code == 1


def test_a_file_saved_just_before_the_build_is_not_trusted_to_its_time(course):
    assert not comes_to_rest(course, tick=10**12)


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("", "import os\nos.system('true');"),
        ("hooks: [hook.py]", "print(1)"),
        ("nav: [a.md]\nvalidation: {nav: {omitted_files: warn}}", "print(1)"),
    ],
    ids=["unseen reading", "hook", "warning"],
)
def test_what_cannot_be_vouched_for_is_built_every_time(project, settings, code):
    project.write("hook.py", "")
    project.write("mkdocs.yml", project.read("mkdocs.yml") + settings)
    project.snippet("a.py", code)
    project.page(fence("a.py"), "a.md")
    project.page("Words.")
    project.publish()
    assert not comes_to_rest(project)
