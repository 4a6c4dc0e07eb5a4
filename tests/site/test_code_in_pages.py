"""markdown-exec's own fences, includes, notebooks as pages and computed tables, end to end."""

import json
import shutil
from base64 import b64encode

import nbformat
import pytest

from tests.notebooks.kernels import check_in_kernel
from tests.projects import LANGUAGES, Project, fence

DOT = b64encode(b'<svg xmlns="http://www.w3.org/2000/svg"/>').decode()


def code(body, options="", language="python"):
    return f'```{language} exec="on" {options}\n{body}\n```\n\n'


FENCES = "".join(
    [
        '--8<-- "parts/shared.txt"\n\n',
        code('x = 6\nprint("## Made\\n\\n**bold** $x^2$ [on](other.md)")\nx', 'idprefix="p-"'),
        code('print("x" in globals(), __name__ == "__main__")', 'result="text" source="above"'),
        code('print("<table id=raw><tr><td>*a*</table>")', 'html="on"'),
        code('--8<-- "snippets/seven.py"', 'session="s" source="tabbed-left" title="seven.py"'),
        '```python exec="off" source="above"\nnot_run\n```\n\n',
        code(">>> 1 + 1\n>>> 1 / 0\n>>> print(3)", 'interactive="1"', "pycon"),
        code(">>> print(40 + 2)\nstale", 'source="console"', "pycon"),
        code('import os\nprint(os.listdir(), os.environ["COLUMNS"])', 'workdir="parts" width="9"'),
        f'````md exec="1" source="block"\n{code("print(5 * 111)")}````\n\n',
        "!!! note\n    " + code("print('### Aside')", 'updatetoc="no"').replace("\n", "\n    "),
    ]
)
TABLES = """
    # %% own
    from kaen_nn.tables import table
    table(["start", "loss"], [["<raw>", 1234.5], ["zero", 2e-9]], ",.5g")

    # %% frame
    import pandas
    display(pandas.DataFrame({"loss": [-0.25], "start": ["emma"]}, index=["zero"]))
"""


def notebook(words):
    def cell(kind, source, **more):
        return {"cell_type": kind, "metadata": {}, "source": source.splitlines(True)} | more

    stored = [{"output_type": "stream", "name": "stdout", "text": "stored"}]
    cells = [
        cell(
            "markdown",
            f"# {words}\nItems:\n- one\n  - ~~two~~ $a_1 < b_1$ for \\$5 &lt;b&gt;\n\n## Part\n"
            "![dot](attachment:d.svg) ![far](https://example.org/a.png) [home](index.md)\n"
            "<p>$$\\alpha$$</p>\n\n```python\n# no heading $\n```",
            attachments={"d.svg": {"image/svg+xml": DOT}},
        ),
        cell("code", '%matplotlib inline\nn = int(open("n.txt").read())\nn * 3', outputs=stored),
        cell("code", '_ + 1, open("made.txt", "w").close()', outputs=[]),
        cell("code", "import numpy\nnumpy.exp(1e4) > 1", outputs=[]),
        cell("code", "Out[1], _2[0], __[0], len(In)", outputs=[]),
        cell("code", "Out = numpy.zeros(9)\nOut.size", outputs=[]),
        cell("code", "Out.any()", outputs=[]),
        cell("markdown", r"$\newcommand{\R}{\mbox{R}}$ https://example.org/b np.dot"),
        cell("markdown", r"$$\begin{array}~\R & 2\end{array}\label{a}$$"),
        cell("code", "1 / 0", outputs=[], metadata={"tags": ["raises-exception"]}),
    ]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}, indent=1)


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    project = Project.empty(tmp_path_factory.mktemp("in-pages") / "course")
    project.write("parts/shared.txt", "One.\n\n" + code("print(100 + 11)"))
    project.snippet("seven.py", "seven = 7\nhidden = 1  # markdown-exec: hide")
    project.snippet("tables.py", TABLES)
    project.page(FENCES)
    project.page(code("print(seven * 9)", 'session="s"') + "[Notes](notes.ipynb)", "other.md")
    project.page(fence("tables.py", cell="own") + fence("tables.py", cell="frame"), "tables.md")
    for language in LANGUAGES:
        project.write(f"docs/{language}/notes.ipynb", notebook(f"Notes {language}"))
        project.write(f"docs/{language}/n.txt", "111")
        entries = "start: başlangıç\nloss: kayıp\nzero: sıfır\n'<raw>': '<ham>'\n"
        project.write(f"docs/{language}/catalogue/a.yml", entries)
    project.publish()
    return project


@pytest.fixture
def course(published, tmp_path):
    return Project(shutil.copytree(published.root, tmp_path / "course"))


def texts(page, selector):
    return [" ".join(node.text().split()) for node in page.css(f"article {selector}")]


def test_a_fence_means_what_it_means_to_markdown_exec(published):
    page = published.html("tr/index.html")
    assert texts(page, ".kaen-markdown > p")[0] == "111"
    assert texts(page, ".kaen-markdown strong") == ["bold"]
    assert all(map(page.css_first, ["h2#p-made", ".katex", "a[href='other/']", "table#raw", "h3"]))
    assert page.css(".kaen-outline a[href='#p-made']")
    assert {"False False", "not_run"} <= set(texts(page, "code"))
    assert texts(page, "#raw") == ["*a*"]
    assert texts(page, ".tabbed-set code") == ["seven = 7"]
    assert ">>> print(40 + 2) 42" in texts(page, "code")
    assert any(text.endswith("division by zero >>> print(3) 3") for text in texts(page, "code"))
    assert {"['shared.txt'] 9", "555"} <= set(texts(page, "p"))
    assert "6" not in texts(page, "p")


def test_a_session_goes_on_in_a_later_page(published):
    assert texts(published.html("other/index.html"), ".kaen-cell") == ["63"]


def test_a_notebook_is_a_page(published):
    page = published.html("tr/notes/index.html")
    assert texts(page, "h1") == ["Notes tr"]
    assert texts(page, "ul ul s") == ["two"]
    assert "for $5 <b>" in texts(page, "ul ul li")[0]
    assert texts(page, "annotation")[:2] == ["a_1 < b_1", r"\alpha"]
    image = page.css_first("article img").attributes["src"]
    assert published.read(f"site/tr/notes/{image}").startswith("<svg")
    assert page.css("a[href='https://example.org/a.png']") and page.css("article a[href='../']")
    assert texts(page, "a[href^='http']") == ["far", "https://example.org/b"]
    assert texts(page, ".kaen-output") == [
        "333",
        "(334, None)",
        "RuntimeWarning: overflow encountered in exp np.True_",
        *("(333, 334, 334, 5)", "9", "np.False_"),
        "ZeroDivisionError: division by zero",
    ]
    assert "Notes tr" in published.html("tr/index.html").css_first(".kaen-menu").text()
    assert "333" in published.read("site/assets/search/tr.json")
    assert not list(published.root.glob("site/**/made.txt"))


def test_a_table_is_in_the_pages_language_and_in_the_search(published):
    own, frame = published.html("tr/tables/index.html").css("article table")
    assert [cell.text() for cell in own.css("th, td")] == [
        *("başlangıç", "kayıp", "<ham>", "1.234,5", "sıfır", "2 × 10⁻⁹")
    ]
    assert [cell.text() for cell in frame.css("tbody > tr > *")] == ["sıfır", "−0,25", "emma"]
    assert "başlangıç kayıp" in published.read("site/assets/search/tr.json")


def test_a_table_is_the_same_when_its_notebook_runs(published, tmp_path):
    site = published.root / "site"
    ran = check_in_kernel(site / "tr/tables/tables-tr.ipynb", site, tmp_path)
    tables = [out.data["text/html"] for cell in ran.cells for out in cell.get("outputs", [])]
    assert [table.count("kayıp") for table in tables] == [1, 1]


def test_a_changed_number_fails_the_build_wherever_its_code_stands(course):
    course.replace("parts/shared.txt", "100", "200")
    course.replace("snippets/seven.py", "7", "8")
    course.replace("snippets/tables.py", "-0.25", "-0.26")
    course.write("docs/th/n.txt", "112")
    failed = course.build()
    assert failed.code == 1
    for words in ("docs/th/index.md: Its output has drifted", "211", "72", "-0.26", "336"):
        assert words in failed.output


def test_the_two_plugins_may_stay_listed_and_lend_their_options(project):
    tags = "{remove_input_tags: [a, b], remove_cell_tags: [c]}"
    options = f"{{execute: true, ignore: ['draft*'], remove_tag_config: {tags}}}"
    project.replace(
        "mkdocs.yml", "plugins:\n", f"plugins:\n  - markdown-exec\n  - mkdocs-jupyter: {options}\n"
    )
    project.replace(
        "mkdocs.yml", "plugins:\n", "validation: {links: {anchors: ignore}}\nplugins:\n"
    )
    project.page('[a](#gone)\n\n```python exec="on"\nprint(6 * 7)\n```')
    cells = [
        nbformat.v4.new_code_cell(f"print({n} + 10)", metadata={"tags": [tag]})
        for n, tag in enumerate("bcd")
    ]
    for language in LANGUAGES:
        project.write(
            f"docs/{language}/notes.ipynb", nbformat.writes(nbformat.v4.new_notebook(cells=cells))
        )
        project.write(f"docs/{language}/draft.ipynb", "unfinished")
    project.publish()
    assert "42" in project.html().css_first("article").text()
    page = project.html("notes/index.html")
    assert texts(page, ".kaen-output") == ["10", "12"]
    assert [f"{n} + 10" in page.css_first("article").text() for n in range(3)] == [
        False,
        False,
        True,
    ]

    project.replace("mkdocs.yml", "execute: true", "kernel_name: ir")
    assert "`plugins.mkdocs-jupyter.kernel_name` is not supported" in project.build().output


def test_the_settings_for_highlighting_hold_for_code_that_runs(project):
    style = "{linenums: true, anchor_linenums: true, line_spans: __span, auto_title: true}"
    project.replace(
        "mkdocs.yml", "plugins:", f"markdown_extensions: [pymdownx.highlight: {style}]\nplugins:"
    )
    project.snippet("a.py", "print(1)")
    project.page(2 * fence("a.py") + code("print(2)", 'source="above"') + "```python\n3\n```")
    project.publish()
    page = project.html()
    assert texts(page, ".highlighttable span.filename") == ["Python"] * 4
    ids = [node.id for node in page.css(".highlight [id^=__]")]
    assert len(ids) == len(set(ids)) == 8


def test_prose_runs_nothing_and_errors_name_the_pages_own_line(course):
    for language in LANGUAGES:
        course.replace(f"docs/{language}/index.md", "# Title\n", "# Title\n\nMore words.\n")
    assert "Running" not in course.build().output

    course.page(FENCES.replace("x = 6", "x = nope"))
    course.replace("docs/th/notes.ipynb", "n * 3", "n * nope")
    course.replace("docs/tr/other.md", "* 9", "* 8")
    output = course.build().output
    assert "docs/th/index.md:6: NameError" in output
    line = course.read("docs/th/notes.ipynb").partition("n * nope")[0].count("\n") + 1
    assert f"docs/th/notes.ipynb:{line}: NameError" in output
    assert "docs/tr/other.md:3: The code `print(seven * 8)`" in output
