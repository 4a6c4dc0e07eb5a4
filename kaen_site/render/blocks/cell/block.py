"""An exec fence that names a snippet: a cell's code, then what it gave."""

from functools import partial
from textwrap import shorten
from xml.etree.ElementTree import Element

from selectolax.lexbor import LexborNode

from kaen_site.files import digest
from kaen_site.pages.options import CODE_OPTIONS, SWITCH, check_options, describe, is_on
from kaen_site.pages.parts import Use, Written
from kaen_site.problems import AuthorError
from kaen_site.render.block import Block, blocks_of
from kaen_site.render.blocks.cell.labs import numbered_code
from kaen_site.render.blocks.cell.output import (
    Slots,
    as_printed,
    drift_box,
    fold_code,
    outputs_of,
    render_output,
)
from kaen_site.render.blocks.cell.runnable import make_runnable
from kaen_site.render.blocks.exercise.job import site_files
from kaen_site.render.blocks.layout import OUTPUT, lay_out, with_tabs
from kaen_site.render.context import PageContext
from kaen_site.render.notebook.text import Code, NotebookText, Piece

DISPLAY_OPTIONS = ("result", "tabs", "id", "idprefix", "updatetoc", *CODE_OPTIONS)
SOURCES = (
    *("above", "below", "folded", "hidden", "console"),
    *("block", "material-block", "tabbed-left", "tabbed-right"),
)
_REFUSED = {
    "session": "The cells of one snippet already share their variables: put them in one file.",
    "workdir": "Snippets run from the project's root: give paths from there.",
    "html": "A snippet's text is shown as text: use display(HTML(…)).",
    "returncode": "A snippet must end without an error: catch the exception and print it.",
    "width": "Set the width in the snippet, for example with np.set_printoptions.",
    "interactive": 'Use run="on" to let readers run the cell.',
}


class Cell(Block):
    unsearched = ".kaen-code > summary, .jp-InputPrompt"
    usual_layout = "above"  # where the code goes, unless the fence says
    is_numbered = False  # as a notebook's cells are
    runs = False

    @classmethod
    def claims(cls, written: Written) -> bool:
        names_a_file = "file" in written.options or not written.body.strip()
        return written.form == "fence" and is_on(written.options.get("exec")) and names_a_file

    def read(self) -> None:
        if self.written.name not in ("python", "py"):
            raise AuthorError("Only Python runs. Put the code in a .py file in snippets/.")
        for name in _REFUSED.keys() & self.options:
            raise AuthorError(f'"{name}" does not go with file="…". {_REFUSED[name]}')
        others = "cell", "caption", "alt", *DISPLAY_OPTIONS
        check_options(self.written, ["file"], others, exec=SWITCH, run=SWITCH, source=SOURCES)
        self.runs = is_on(self.options.get("run"))
        self.uses = [Use(self.options["file"], self.options.get("cell"))]
        self.site_files = site_files if self.runs else None
        self.shape = describe("exec", self.written, "file", "cell") + ' run="on"' * self.runs

    @property
    def layout(self) -> str:
        return self.options.get("source", self.usual_layout)

    @property
    def use(self) -> Use:
        return self.uses[0]

    def html(self, page: PageContext) -> str | Element:
        slots, is_numbered = Slots(page, self.written), self._is_numbered(page)
        if is_numbered and self.runs:
            raise AuthorError('Readers run a lab in their own Jupyter. Remove run="on".')
        # The code shows even while the snippet runs or fails; only the output gives way to a note.
        output = page.guarded(self.line, lambda: self.output(page, slots))
        body = self._numbered(page, output) if is_numbered else self._laid_out(page, output)
        classes = "kaen-cell" + " jp-Cell" * is_numbered
        html = f'<div class="{classes}">{body}{drift_box(self.use, page)}</div>'
        return slots.filled(make_runnable(html, self.written, page) if self.runs else html)

    def notebook(self, text: NotebookText, node: LexborNode) -> list[Piece]:
        caption, alt = (self.options.get(name, "") for name in ("caption", "alt"))
        is_folded = self.layout in ("folded", "hidden")
        return [Code(self.use.snippet, self.use.cell, is_folded, caption, alt)]

    def shown_code(self, page: PageContext) -> str:
        return "\n\n".join(cell.code for cell in page.course.cells(self.use.snippet, self.use.cell))

    def output(self, page: PageContext, slots: Slots) -> str:
        outputs = outputs_of(self.written, self.use, page)
        printed = partial(self.printed, page, slots)
        return render_output(self.written, outputs, page, slots, printed)

    def printed(self, page: PageContext, slots: Slots, text: str) -> str:
        if self._is_numbered(page):
            return as_printed(text)
        if self.layout == "console":
            return ""  # it stands inside the code block
        if "result" in self.options:
            return lay_out(page, "", self.written, "", text.removesuffix("\n"))
        return as_printed(text)

    def _is_numbered(self, page: PageContext) -> bool:
        return self.is_numbered or bool(page.source.meta.get("notebook"))

    def _numbered(self, page: PageContext, output: str) -> str:
        cells = [block for block in blocks_of(page.source) if isinstance(block, Cell)]
        codes = [page.guarded(cell.line, partial(cell.shown_code, page)) for cell in cells]
        code = numbered_code(codes, cells.index(self), page.project)
        code = {"hidden": "", "folded": fold_code(code, page)}.get(self.layout, code)
        return code + (output and f'<div class="jp-OutputArea">{output}</div>')

    def _laid_out(self, page: PageContext, output: str) -> str:
        code, fence = self.shown_code(page), self.written
        if self.layout == "hidden":
            return output
        if self.layout == "folded":
            return fold_code(lay_out(page, code, fence).replace(OUTPUT, ""), page) + output
        if self.layout == "console":
            text = "".join(
                part for part in outputs_of(fence, self.use, page) if isinstance(part, str)
            )
            return lay_out(page, code, fence, "console", text.removesuffix("\n")) + output
        return lay_out(page, code, with_tabs(fence, page), self.layout).replace(OUTPUT, output)


def shape_of_code(code: str, *settings: str) -> str:
    """Code in a page runs once for all languages, so theirs must be the same."""
    return (
        f"The code `{shorten(code, 40, placeholder='…')}` ({digest(code.strip(), *settings)[:6]})"
    )
