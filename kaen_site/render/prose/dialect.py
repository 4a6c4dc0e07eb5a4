"""The course's dialect of Markdown, and the putting of blocks in their tokens' places."""

import re
from html import escape
from textwrap import indent
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.extensions.toc import slugify
from markdown.treeprocessors import Treeprocessor

from kaen_site.pages.parts import TOKEN, Faulty
from kaen_site.pages.source import PageSource
from kaen_site.problems import Problem
from kaen_site.render.block import Block
from kaen_site.render.context import PageContext, problem_box
from kaen_site.render.prose.annotations import AnnotationExtension
from kaen_site.render.prose.checklists import ChecklistExtension
from kaen_site.render.prose.maths import MathsExtension

_STANDARD = (
    *("admonition", "attr_list", "md_in_html", "tables", "toc", "pymdownx.details"),
    *("pymdownx.highlight", "pymdownx.inlinehilite", "pymdownx.superfences"),
)

Settings = dict[str, dict[str, Any]]


def markdown_of(source: PageSource) -> str:
    text = _with_listings(source.prose, source)
    # MkDocs would take a first line such as "Note: …" for metadata, and drop it.
    return text if source.meta else f"\n{text}"


def dialect(
    page: PageContext, extensions: list[Any], settings: Settings
) -> tuple[list[str | Extension], Settings]:
    """The author's own extensions and their settings, with ours for this page added."""
    merged = {name: dict(settings.get(name, {})) for name in (*settings, *_STANDARD)}
    merged["toc"].setdefault("slugify", _numbered if page.project.languages[1:] else _slug)
    merged["toc"].setdefault("anchorlink", not merged["toc"].get("permalink"))
    merged["pymdownx.highlight"]["pygments_lang_class"] = True  # notebooks name the language
    page.highlighting = settings.get("pymdownx.highlight", {})
    named = dict.fromkeys([*extensions, *_STANDARD])
    named.pop("fenced_code", None)  # SuperFences takes its place
    named.pop("pymdownx.snippets", None)  # the page's includes are in it already
    maths = MathsExtension(page, brackets="pymdownx.arithmatex" in named)
    return [*named, _Blocks(page), maths, ChecklistExtension(), AnnotationExtension()], merged


def _numbered(text: str, separator: str) -> str:
    """Markdown numbers ids that repeat, so a heading has the same one in every language."""
    return "section"


def _slug(text: str, separator: str) -> str:
    """MkDocs' own, unless it leaves nothing, as of Thai."""
    slug = slugify(text, separator)
    return slug if slug.strip(separator) else "section"


def report_leftovers(page: PageContext, html: str) -> None:
    """A block in a place where Markdown is not read, or one that nothing knows, would show raw."""
    advice = "Check its spelling, or add the attribute `markdown` to the HTML around it."
    for token in TOKEN.finditer(html):
        part = page.source.parts.get(token[0])
        page.report(part.line if part else None, f"This would be published as it is. {advice}")
    text = re.sub(r"(?s)<(pre|code)\b.*?</\1>|<!--.*?-->", "", html) if "///" in html else ""
    for found in re.findall(r"(?m)(?:^|<p>)(/// *\w[^<\n]*)", text):
        page.report(page.source.line_of(found), f"{found} would be published as it is. {advice}")


def _with_listings(text: str, source: PageSource) -> str:
    """The parts that are no blocks go back to Markdown, as they were typed."""

    def restored(found: re.Match[str]) -> str:
        part = source.parts.get(found[2])
        if part is None or isinstance(part, Block | Faulty):
            return found[0]
        return indent(part.written.source, found[1], lambda _: True)

    return re.sub(rf"(?m)^([> \t]*)({TOKEN.pattern})", restored, text)


class _Blocks(Extension, Treeprocessor):
    def __init__(self, page: PageContext) -> None:
        super().__init__()
        self._page = page

    def extendMarkdown(self, md: Markdown) -> None:
        self.md, self._page.add_markdown = md, self._add_markdown
        self._page.stash = md.htmlStash.store
        md.treeprocessors.register(self, "kaen-blocks", 30)  # before the inline patterns

    def run(self, root: Element) -> None:
        self._fill(root)
        raw = self.md.htmlStash.rawHtmlBlocks
        raw[:] = [TOKEN.sub(self._html, part) if isinstance(part, str) else part for part in raw]

    def _add_markdown(self, parent: Element, text: str) -> None:
        lines = _with_listings(text, self._page.source).split("\n")
        for name in ("fenced_code_block", "html_block"):
            lines = self.md.preprocessors[name].run(lines)
        self.md.parser.parseChunk(parent, "\n".join(lines))

    def _fill(self, parent: Element) -> None:
        for index, element in enumerate(parent):
            if element.tag == "code":  # an indented listing shows a part as it was typed
                element.text = type(element.text or "")(TOKEN.sub(self._typed, element.text or ""))
            elif token := TOKEN.fullmatch((element.text or "").strip()):
                html = self._draw(token[0])
                element.text = self.md.htmlStash.store(html) if isinstance(html, str) else ""
                if not isinstance(html, str):
                    parent[index] = html if element.tag == "p" else element
                    element.insert(0, html)
            for name in ("text", "tail"):
                if TOKEN.search(text := getattr(element, name) or ""):
                    setattr(element, name, TOKEN.sub(self._stashed, text))
            self._fill(element)

    def _typed(self, token: re.Match[str]) -> str:
        return escape(self._page.source.parts[token[0]].written.source, quote=False)

    def _stashed(self, token: re.Match[str]) -> str:
        return self.md.htmlStash.store(self._html(token))

    def _html(self, token: re.Match[str]) -> str:
        return html if isinstance(html := self._draw(token[0]), str) else token[0]

    def _draw(self, token: str) -> str | Element:
        page, part = self._page, self._page.source.parts.get(token)
        if isinstance(part, Faulty):
            problem = Problem(page.source.path, part.line, part.message)
            return problem_box(problem, inline=part.written.form == "span")
        if not isinstance(part, Block):
            return token
        html = page.guarded(part.line, lambda: part.html(page), inline=part.written.form == "span")
        if isinstance(html, str):
            return re.sub(r"<\w+", rf'\g<0> data-block="{token[1:-1]}"', html, count=1)
        html.set("data-block", token[1:-1])
        return html
