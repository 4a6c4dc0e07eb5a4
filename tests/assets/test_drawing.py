import json
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
from markdown import markdown
from selectolax.lexbor import LexborHTMLParser

from kaen_site.assets import drawing, fonts
from kaen_site.problems import AuthorError
from kaen_site.render.prose.maths import MathsExtension
from tests.pages.parsing import parsed


@pytest.fixture
def page_of(tmp_path):
    def make(text):
        page = SimpleNamespace(project=SimpleNamespace(cache=tmp_path), problems=[])
        page.source = parsed(text)
        page.report = lambda line, message: page.problems.append((line, message)) or ""
        return page

    return make


def convert(page):
    extensions = [MathsExtension(page, brackets=False), "fenced_code", "tables"]
    return LexborHTMLParser(markdown(page.source.text, extensions=extensions))


def chart(body, options=""):
    return f"```mermaid {options}\nflowchart TD\n{body}\n```\n"


def charts(page):
    for problem in page.source.problems:
        raise AuthorError(problem.message)
    return LexborHTMLParser("".join(part.html(page) for part in page.source.parts.values()))


def test_formulas_reach_katex_as_they_were_typed(page_of):
    inline, display = r"a_i<b_*\,\text{ağırlık}*c", r"\begin{aligned}a&<b\\c&=d\end{aligned}"
    page = page_of(f"Text ${inline}$.\n\n$$\n{display}\n$$")
    html = convert(page)
    assert [node.text().strip() for node in html.css("annotation")] == [inline, display]
    assert html.css_first("div.kaen-maths[tabindex='0'] > .katex-display")
    assert page.problems == []


def test_dollars_in_code_or_escaped_are_left_alone(page_of):
    page = page_of("`$B$1` costs \\$5 or \\$6\n\n```\n$ make $x$\n```")
    html = convert(page)
    assert html.text().split() == ["$B$1", "costs", "$5", "or", "$6", "$", "make", "$x$"]
    assert page.problems == []


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (r"Then $\fraq{1}{2}$.", r"Undefined control sequence: \fraq"),
        (r"$$\frac{1}{2$$", "is broken"),
        (r"$\href{a}{b}$", r"\href is not available"),
        ("$ค่า$", "is broken"),
        ("Then $ x $ is small.", "not part of a formula"),
        ("Then $$x$$ is small.", "not part of a formula"),
        (r"Then $\sqrt{n} is small.", "not part of a formula"),
    ],
)
def test_a_broken_formula_is_reported_with_its_line(page_of, text, complaint):
    page = page_of(f"# Title\n\nFine: $y$\n\n{text}\n")
    convert(page)
    [(line, message)] = page.problems
    assert line == 5
    assert complaint in message


@pytest.mark.parametrize("cell", ["$", r"\* costs $5", r"$a \| b"])
def test_a_stray_dollar_in_a_table_is_reported_with_its_line(page_of, cell):
    page = page_of(f"Fine: $y$\n\n| A | B |\n|---|---|\n| 1 | {cell} |\n")
    convert(page)
    assert [line for line, _ in page.problems] == [5]


def test_thai_wraps_between_words_and_stays_inside_its_box(page_of):
    words = ["ค่า", "เฉลี่ย", "ของ", "น้ำ", "หนัก", "ใน", "ชั้น", "แรก", "เล็ก", "มาก", "จน", "เกือบ", "ศูนย์"]
    node = charts(page_of(chart(f'A["{"".join(words)}"]'))).css_first(".node")
    lines = [line.text() for line in node.css("tspan")]
    assert len(lines) > 1
    assert "".join(lines) == "".join(words)
    assert all(line.startswith(tuple(words)) for line in lines)
    advances = json.loads(fonts.advances().read_bytes())["400"]
    widest = max(16 * sum(advances[letter] for letter in line) for line in lines)
    assert widest < float(node.css_first("rect").attributes["width"]) < widest + 50


def test_captions_stay_text_and_twin_charts_get_their_own_ids(page_of):
    html = charts(page_of(2 * chart("A:::broken --> B", 'caption="a <b> & c" alt="x < y"')))
    assert [node.text() for node in html.css("figcaption")] == ["a <b> & c"] * 2
    assert html.css_first("svg[role=img]").attributes["aria-label"] == "x < y"
    assert len({node.id for node in html.css("[id]")}) == len(html.css("[id]")) >= 2
    assert html.css_first(".node.broken")


def test_only_a_flowchart_takes_the_pages_colours(page_of):
    html = charts(page_of(chart("A --> B") + "\n```mermaid\nsequenceDiagram\nA->>B: hi\n```\n"))
    assert [len(html.css(kind)) for kind in (".kaen-flowchart", ".kaen-card")] == [1, 1]
    assert not html.css("[aria-roledescription]")


@pytest.mark.parametrize(
    ("body", "complaint"),
    [("A --> B\nB[ --> C", "line 6: Unclosed node label"), ("A:::brokn", 'mean "broken"')],
)
def test_a_broken_flowchart_is_refused(page_of, body, complaint):
    with pytest.raises(AuthorError, match=complaint):
        charts(page_of(f"Text\n\n{chart(body)}"))


def test_node_is_asked_only_for_what_the_cache_lacks(tmp_path, monkeypatch):
    def draw():
        return drawing.draw(tmp_path, "formula", tex="x^2", display=False)

    first = draw()
    [entry] = (tmp_path / "drawings").iterdir()
    entry.write_bytes(entry.read_bytes()[:-20])
    assert draw() == first
    monkeypatch.setattr(drawing, "_ask", pytest.fail)
    assert draw() == first


def test_one_node_serves_a_build_and_ends_when_the_build_is_killed(tmp_path):
    script = (
        "import sys, pathlib; from kaen_site.assets.drawing import draw\n"
        "for tex in 'abc': draw(pathlib.Path(sys.argv[1]), 'formula', tex=tex, display=False)\n"
        "print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], **pipes) as build:
        build.stdout.readline()
        [node] = psutil.Process(build.pid).children()
        build.kill()
    _, alive = psutil.wait_procs([node], timeout=20)
    assert alive == []
