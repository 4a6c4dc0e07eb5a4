"""Mermaid fences, drawn as inline SVG at build time."""

import re
from html import escape

from selectolax.lexbor import LexborNode

from kaen_nn.palette import BROKEN, FIXED
from kaen_site.assets.drawing import draw
from kaen_site.pages.options import check_options
from kaen_site.problems import AuthorError, suggest
from kaen_site.render.block import Block
from kaen_site.render.context import PageContext, captioned
from kaen_site.render.notebook.text import NotebookText, Piece, listing, plain

# Drawings are cached under one id, so that moving a fence does not draw it again.
CACHED_ID = "kaen-flowchart-id"
CLASS_COLOURS = {"broken": BROKEN, "fixed": FIXED}
SMALLEST_SCALE = 0.72  # 16 px labels stay above 11 px; a chart that is still too wide scrolls


class Flowchart(Block):
    shape = "The mermaid fence"
    syntax = "fence", "mermaid"

    def read(self) -> None:
        check_options(self.written, (), ("caption", "alt"))
        self._source, self._caption = self.written.body, self.options.get("caption", "")
        for name in re.findall(r":::(\w+)", self._source):
            if name not in CLASS_COLOURS and not re.search(rf"classDef .*\b{name}\b", self._source):
                advice = suggest(name, CLASS_COLOURS)
                raise AuthorError(f'A flowchart has no class "{name}".{advice}')

    def html(self, page: PageContext) -> str:
        """The SVG takes its colours from `--mermaid-*` variables."""
        try:
            drawn = draw(page.project.cache, "flowchart", source=self._source, id=CACHED_ID)
        except AuthorError as error:
            line = self.line + (error.line or 0)
            raise AuthorError(f"The flowchart is broken on line {line}: {error}") from error
        svg = drawn["svg"].replace(CACHED_ID, f"flowchart-{self.line}")
        if alt := self.options.get("alt", self._caption):
            svg = svg.replace("<svg ", f'<svg aria-label="{escape(alt)}" ', 1)
        is_flowchart = ' aria-roledescription="flowchart"' in svg
        svg = re.sub(' aria-roledescription="[^"]*"', "", svg)  # it would be read in English
        least = f"--kaen-least-width:{drawn['width'] * SMALLEST_SCALE:.0f}px"
        inside = f'<div tabindex="0" style="{least}">{svg}</div>'
        kind = "kaen-flowchart" if is_flowchart else "kaen-card"
        sideways = " kaen-sideways" if re.search(r"(?m)^\w+ (LR|RL)\b", self._source) else ""
        return captioned(f"kaen-figure kaen-mermaid {kind}{sideways}", inside, self._caption)

    def notebook(self, text: NotebookText, node: LexborNode) -> list[Piece]:
        styles = "".join(
            f"\n  classDef {name} stroke:{colour},stroke-width:3px"
            for name, colour in CLASS_COLOURS.items()
            if f":::{name}" in self._source
        )
        return [listing(self._source + styles, "mermaid"), plain(self._caption)]
