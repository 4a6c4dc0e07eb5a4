"""The main paths in WebKit and Firefox, at a phone's width. tests/browser/ covers Chromium.

It needs the `browsers` dependency group. KAEN_SCREENSHOTS names a folder for each test's last view.
"""

import json
import os
import re
import threading
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.browser.conftest import PHONE, SUB_PATH, Host, Server
from tests.browser.course import SOURCES, address, pages_with
from tests.browser.test_exercises import EXERCISES
from tests.browser.test_pages import INSPECT
from tests.browser.test_run import MARKED
from tests.projects import LANGUAGES
from tests.servers import eventually

pytestmark = pytest.mark.audit

PATIENCE = 300  # seconds; only a failing test waits this long
ENTER, CONTROL, HOME, END = "\ue007", "\ue009", "\ue011", "\ue010"  # WebDriver's keys
PYTHON = "assets/vendor/python/"
# WebDriver has no console, so each page gets this before its own scripts.
WATCH = b"""<script>{
    const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
    addEventListener("error", (e) => note(e.message ?? e.target.outerHTML), true);
    addEventListener("unhandledrejection", (e) => note(e.reason));
    console.error = note;
}</script>"""
SETTLE = """
    const scripts = document.querySelector("script[type=module]").src;
    const load = (node) => import(new URL(`${node.dataset.kaen}.js`, scripts));
    await Promise.all([...document.querySelectorAll("[data-kaen]")].map(load));
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
"""


class WatchedHost(Host):
    def do_GET(self):
        path = urlsplit(self.path).path
        self.server.asked.append(path.removeprefix(SUB_PATH))
        page = Path(self.translate_path(path)) / "index.html"
        if not page.is_file():
            return super().do_GET()
        body = re.sub(rb"<meta charset[^>]*>", lambda m: m[0] + WATCH, page.read_bytes(), count=1)
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def send_error(self, code, *_):
        if self.path != "/favicon.ico":
            self.server.missing.append(self.path)
        super().send_error(code)


@contextmanager
def hosting(folder, host="127.0.0.1"):
    with Server((host, 0), partial(WatchedHost, directory=folder)) as server:
        server.asked, server.missing = [], []
        server.url = f"http://{host}:{server.server_port}{SUB_PATH}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Tab:
    """Clicks and keys are the browser's own. Selectors are CSS, and mean their first match."""

    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def evaluate(self, body, *values):
        return self.driver.execute_script(f"return (async () => {{ {body} }})()", *values)

    def visit(self, language, name):
        self.driver.get(self.server.url + address(language, name))
        self.evaluate(SETTLE)

    @contextmanager
    def beside(self):
        """Works in a second window, while the first stays open."""
        first = self.driver.current_window_handle
        self.driver.switch_to.new_window("window")  # a new tab stays hidden in WebKit
        try:
            yield
        finally:
            self.driver.close()
            self.driver.switch_to.window(first)

    def all(self, selector, expression="node"):
        nodes = "[...document.querySelectorAll(arguments[0])]"
        return self.evaluate(f"return {nodes}.map((node) => {expression})", selector)

    def one(self, selector, expression="node"):
        return self.wait(lambda: self.all(selector, expression), selector)[0]

    def text(self, selector):
        return self.one(selector, "node.textContent")

    def faults(self):
        return self.evaluate("return sessionStorage.faults ?? ''")

    def wait(self, condition, what):
        def check():
            assert self.faults() == ""
            return condition()

        return eventually(check, lambda: what, PATIENCE)

    def show(self, selector):
        self.one(selector, "node.scrollIntoView({ block: 'center', behavior: 'instant' })")
        return self.one(selector)

    def click(self, selector):
        self.show(selector).click()

    def type(self, selector, keys):
        self.show(selector).send_keys(keys)

    def uncover(self):
        """Skips every guess and opens every fold."""
        self.all(".kaen-veil", "node.dispatchEvent(new Event('beforematch'))")
        self.wait(lambda: not self.all(".kaen-veil"), "a veil stays")
        self.all("article details", "node.open = true")

    def write(self, cell, code):
        if not self.all(f"{cell} .cm-content"):
            self.click(f"{cell} .kaen-run-bar button:nth-of-type(2)")
        self.type(f"{cell} .cm-content", CONTROL + "a")
        self.evaluate(
            """const [editor, code] = arguments;
            const paste = new Event("paste", { bubbles: true, cancelable: true });
            editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => code } }));
            """,
            self.one(f"{cell} .cm-content"),
            code,
        )

    def work(self, button, start=None):
        """Presses a button that says "Stop" for as long as Python works, and waits."""
        idle = self.text(button)
        self.one(
            button,
            "new MutationObserver(() => (node.worked = true)).observe(node, { childList: true })",
        )
        self.one(button, "node.worked = false")
        (start or partial(self.click, button))()
        state = partial(self.one, button, "[node.worked, node.textContent]")
        self.wait(lambda: state() == [True, idle], "the run does not end")

    def run(self, cell, code=None):
        if code is not None:
            self.write(cell, code)
        self.work(f"{cell} .kaen-run-bar button")
        return self.text(f"{cell} .kaen-run-output").rstrip()


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def driver(request, tmp_path_factory):
    from tests.audit import drivers  # here, so that `make test` collects without Selenium

    with getattr(drivers, request.param)(tmp_path_factory.mktemp(request.param)) as driver:
        driver.set_script_timeout(PATIENCE)
        driver.set_window_size(**PHONE)
        yield driver


@pytest.fixture
def tab(request, driver, built_course):
    """Each test has its own port, and so its own storage."""
    with hosting(built_course) as server:
        yield (tab := Tab(driver, server))
        if folder := os.environ.get("KAEN_SCREENSHOTS"):
            tab.evaluate(SETTLE)
            Path(folder).mkdir(parents=True, exist_ok=True)
            driver.save_screenshot(Path(folder, f"{request.node.name}.png"))
        faults = tab.faults()
        driver.get("about:blank")
    assert (faults, server.missing) == ("", [])


def open_cell(tab):
    tab.visit("tr", next(iter(MARKED)))
    tab.uncover()
    tab.one("[data-kaen=run]", "node.id = 'cell'")
    return "#cell"


def test_no_other_host_is_within_reach(tab, built_course):
    tab.visit("th", "index")
    reach = "return fetch(arguments[0], { mode: 'no-cors' }).then(() => true, () => false)"
    with hosting(built_course) as near, hosting(built_course, "127.0.0.2") as other:
        assert [tab.evaluate(reach, server.url) for server in (near, other)] == [True, False]
        assert other.asked == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_reads_whole(tab, language):
    found = {}
    for name in SOURCES:
        tab.visit(language, name)
        assert tab.evaluate("return innerWidth") == PHONE["width"]
        tab.uncover()
        found[name] = tab.evaluate(f"return (\n{INSPECT.rstrip().rstrip(';')})()")
        fonts = tab.evaluate("return [...document.fonts].map((font) => font.status)")
        assert "loaded" in fonts and "error" not in fonts, name
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_no_thai_line_starts_with_a_closing_mark(tab):
    sweep = """
        const prose = document.querySelector(".kaen-prose"), found = [], range = new Range();
        const top = ([node, at]) => {
            range.setStart(node, at);
            range.setEnd(node, at + 1);
            return [...range.getClientRects()].at(-1)?.top;
        };
        const pairs = [], walker = document.createTreeWalker(prose, NodeFilter.SHOW_TEXT);
        for (let node; (node = walker.nextNode()); )
            for (const { index } of node.data.matchAll(/[ก-๛][)”]/g))
                pairs.push([[node, index], [node, index + 1]]);
        for (let width = 240; width < 340; width += 4) {
            prose.style.maxWidth = `${width}px`;
            for (const [word, mark] of pairs) if (top(mark) - top(word) > 10) found.push(width);
        }
        return [pairs.length > 0, found];
    """
    tab.visit("th", "flat-loss")
    tab.uncover()
    assert tab.evaluate(sweep) == [True, []]


def test_a_guess_uncovers_the_result(tab):
    tab.visit("th", pages_with("/// predict")[0])
    veils = tab.all(".kaen-veil", "node.offsetHeight")
    assert set(veils) == {0}
    guess = "[data-kaen=predict]"
    if tab.one(f"{guess} input", "node.type") == "radio":
        tab.click(f"{guess} label")
    else:
        tab.type(f"{guess} input", "1")
    tab.click(f"{guess} .kaen-primary")
    assert tab.one(guess, "node.dataset.state") == "guessed"
    assert len(tab.all(".kaen-veil")) == len(veils) - 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_search_finds_a_lesson_by_its_title(tab, language):
    tab.visit(language, "saturation")
    lesson = tab.evaluate("return location.pathname")
    title = tab.one("h1", "node.innerText").strip()
    tab.visit(language, "index")
    tab.click(".kaen-search-button")
    tab.type(".kaen-search input", title)
    best = ".kaen-search li:nth-child(-n+3) > a:first-child"
    tab.wait(lambda: lesson in tab.all(best, "node.pathname"), title)
    assert tab.all(".kaen-search mark")
    tab.click(f".kaen-search a[href*='{lesson}']")
    tab.wait(lambda: tab.evaluate("return location.pathname") == lesson, "the link leads nowhere")


@pytest.mark.parametrize("language", LANGUAGES)
def test_quizzes_tell_right_from_wrong(tab, built_course, language):
    def open_quiz(sign):
        files = {name: built_course / address(language, name) / "index.html" for name in SOURCES}
        tab.visit(language, next(n for n, file in files.items() if sign in file.read_text("utf-8")))
        tab.uncover()

    open_quiz("data-tolerance")
    quiz = "#" + tab.one(".kaen-quiz[data-tolerance]", "CSS.escape(node.id)")
    shown = re.sub("(?<=× 10)(?=.)", "^", tab.text(f"{quiz} details b"))
    for typed, state in [("987654", "wrong"), (shown, "right")]:
        tab.one(f"{quiz} input", "node.value = ''")
        tab.type(f"{quiz} input", typed + ENTER)
        assert tab.one(quiz, "node.dataset.state") == state

    tab.visit(language, "hockey-stick")
    tab.uncover()
    quiz = "#" + tab.one(".kaen-quiz:has([type=radio])", "CSS.escape(node.id)")
    right = int(tab.one(quiz, "node.dataset.answer"))
    for choice, state in [(right - 1, "wrong"), (right, "right")]:
        tab.show(quiz)
        tab.all(f"{quiz} input")[choice].click()
        tab.click(f"{quiz} [type=submit]")
        assert tab.one(quiz, "node.dataset.state") == state


@pytest.mark.parametrize("name", pages_with("```explorer"))
def test_an_explorer_draws_and_follows_its_controls(tab, name):
    def pictures():
        tab.evaluate(SETTLE)
        return tab.all(".kaen-explorer canvas", "node.toDataURL()")

    tab.visit("th", name)
    tab.uncover()
    tab.show(".kaen-explorer")
    assert tab.one(".kaen-explorer :is(canvas, .kaen-still > p:first-child)", "node.width")
    before = pictures()
    if tab.all(".kaen-explorer [type=range]"):
        is_first = tab.one(".kaen-explorer [type=range]", "node.value") == "0"
        tab.type(".kaen-explorer [type=range]", END if is_first else HOME)
    else:
        tab.click(".kaen-explorer label:has(:not(:checked))")
    assert pictures() != before
    assert tab.evaluate("return location.search")
    assert tab.evaluate("return document.documentElement.scrollWidth") <= PHONE["width"]
    tab.show(".kaen-explorer canvas")


def test_a_cell_prints_what_the_build_printed_and_takes_edits(tab):
    cell = open_cell(tab)
    built = tab.text(f"{cell} .kaen-rich table")
    assert tab.run(cell) == built

    tab.write(cell, "print('going')\nwhile True: pass")
    button, output = f"{cell} .kaen-run-bar button", f"{cell} .kaen-run-output"

    def start_and_stop():
        tab.click(button)
        tab.wait(lambda: tab.text(output) == "going\n", "nothing is printed")
        tab.click(button)

    tab.work(button, start_and_stop)

    tab.write(cell, "print('ığ น้ำ', 6 * 7)")
    tab.work(button, lambda: tab.type(f"{cell} .cm-content", CONTROL + ENTER))
    assert tab.text(output) == "ığ น้ำ 42\n"


def test_python_is_kept_and_rare_modules_come_on_demand(tab):
    def fetched():
        return {path.removeprefix(PYTHON) for path in tab.server.asked if path.startswith(PYTHON)}

    large = {"numpy.tar.xz", "pyodide.asm.wasm", "python_stdlib.zip"}
    assert tab.run(open_cell(tab), "import numpy\nint(numpy.arange(4).sum())") == "6"
    assert large <= fetched()
    assert "more.zip" not in fetched()

    tab.server.asked.clear()
    rare = "import statistics, numpy.fft\nprint(statistics.mean([1, 2]), numpy.fft.fft([1, 1]))"
    # WebDriver's WebKit is a private session, which empties a cache once no page has it open.
    with tab.beside():
        assert tab.run(open_cell(tab), rare) == "1.5 [2.+0.j 0.+0.j]"
    assert not large & fetched()
    assert "more.zip" in fetched()


def test_an_exercise_fails_its_starter_and_passes_its_solution(tab):
    page, (name, *_) = next(iter(EXERCISES.items()))
    box = f"#exercise-{name}"
    tab.visit("th", page)
    tab.uncover()
    tab.run(box)
    assert tab.one(f"{box} .kaen-verdict", "node.dataset.state") == "wrong"
    tab.run(box, tab.text(f"{box} .kaen-solution code").rstrip())
    assert tab.one(f"{box} .kaen-verdict", "node.dataset.state") == "right"

    tab.visit("tr", page)
    tab.uncover()
    assert tab.one(box, "node.hasAttribute('data-solved')")
    tab.show(f"{box} .kaen-run-bar")


def test_the_playground_repeats_the_builds_run_and_takes_a_solution(tab):
    button, verdict = ".kaen-training-bar .kaen-primary", "[data-part=verdict]"
    tab.visit("tr", "playground")
    tab.uncover()
    parts = f"{verdict}, [data-part=photos], [data-part=numbers], .kaen-curve"
    built = tab.all(parts, "node.outerHTML")
    tab.work(button)
    assert tab.all(parts, "node.outerHTML") == built

    scene = json.loads(tab.one(".kaen-playground", "node.dataset.scene"))
    name, challenge = next(iter(scene["challenges"].items()))
    tab.click(f"label:has([name=challenge][value={name}])")
    for control, value in challenge["solution"].items():
        tab.show(f"select[name={control}]")
        tab.one(f"select[name={control}] option[value='{value}']").click()
    tab.work(button)
    assert scene["words"]["met"] in tab.text(verdict)
    tab.show(verdict)
