"""Fences that hold their own code, and mean what they mean to markdown-exec."""

import re
from xml.etree.ElementTree import Element

from selectolax.lexbor import LexborNode

from kaen_site import cells
from kaen_site.pages.options import CODE_OPTIONS, SWITCH, check_options, is_on
from kaen_site.pages.parts import Written
from kaen_site.problems import AuthorError
from kaen_site.render.block import Block
from kaen_site.render.blocks.cell.block import DISPLAY_OPTIONS, SOURCES, Cell, shape_of_code
from kaen_site.render.blocks.cell.output import Slots
from kaen_site.render.blocks.layout import OUTPUT, lay_out, with_tabs
from kaen_site.render.context import PageContext
from kaen_site.render.notebook.text import NotebookText, Piece

_PROMPTED = re.compile(r"^(?:>>>|\.\.\.)(?: .*)?$", re.MULTILINE)


class Script(Cell):
    """What it prints is Markdown, unless `html` or `result` says otherwise."""

    usual_layout = "hidden"

    @classmethod
    def claims(cls, written: Written) -> bool:
        return written.form == "fence" and is_on(written.options.get("exec"))

    def read(self) -> None:
        if self.written.name not in ("python", "py", "pycon"):
            raise AuthorError(
                f"Only Python runs, and not {self.written.name or 'a fence with no language'}."
            )
        others = *DISPLAY_OPTIONS, "caption", "alt", "session", "workdir", "width"
        switches = dict.fromkeys(("exec", "html", "interactive"), SWITCH)
        check_options(self.written, (), others, source=SOURCES, returncode=["0"], **switches)
        code = self._shown = self.written.body
        self.session = self.options.get("session", "")
        self._is_console = self.written.name == "pycon" and is_on(self.options.get("interactive"))
        if self.written.name == "pycon" and not self._is_console:
            self._shown = "\n".join(_PROMPTED.findall(code))
            code = "\n".join(line[4:] * bool(_PROMPTED.match(line)) for line in code.split("\n"))
        manner = ("console" if self._is_console else "fence") + " in a session" * bool(self.session)
        folder, width = self.options.get("workdir", ""), int(self.options.get("width", 80))
        self.code = cells.Cell("", code, self.line + 1, manner, folder, width)
        self.shape = shape_of_code(code, self.session, manner, folder, str(width))

    def shown_code(self, page: PageContext) -> str:
        return self._shown

    def printed(self, page: PageContext, slots: Slots, text: str) -> str:
        if self.layout == "console":
            return ""  # it stands inside the code block
        if is_on(self.options.get("html")):
            return f'<div class="kaen-markdown">{text}</div>'
        if language := "pycon" if self._is_console else self.options.get("result"):
            return lay_out(page, "", self.written, "", text.removesuffix("\n"), result=language)
        return slots.markdown(text)


class Literate(Block):
    """`md exec="on"`: Markdown beside what it turns into."""

    holds_parts = True
    shape = "The md fence"

    @classmethod
    def claims(cls, written: Written) -> bool:
        return Script.claims(written) and written.name in ("md", "markdown")

    def read(self) -> None:
        check_options(
            self.written,
            (),
            ("tabs", "id", "idprefix", *CODE_OPTIONS),
            exec=SWITCH,
            source=SOURCES[:2] + SOURCES[5:],
        )

    def html(self, page: PageContext) -> str | Element:
        typed = "\n".join(self.written.source.split("\n")[1:-1])
        slots = Slots(page, self.written)
        result = f'<div class="kaen-literate">{slots.markdown(self.written.body)}</div>'
        layout = lay_out(page, typed, with_tabs(self.written, page), self.options.get("source", ""))
        return slots.filled(f"<div>{layout.replace(OUTPUT, result)}</div>")

    def notebook(self, text: NotebookText, node: LexborNode) -> list[Piece]:
        return text.pieces(node.css(".kaen-literate")[0])
