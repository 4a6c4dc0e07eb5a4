"""An excerpt fence: a class or function of `kaen_nn`, shown from its own source."""

import ast
from functools import lru_cache
from pathlib import Path
from textwrap import dedent

from selectolax.lexbor import LexborNode

from kaen_site.files import read_text
from kaen_site.pages.options import CODE_OPTIONS, check_options, describe
from kaen_site.pages.parts import Written
from kaen_site.problems import AuthorError, suggest
from kaen_site.project import Project
from kaen_site.render.block import Block
from kaen_site.render.blocks.layout import OUTPUT, lay_out
from kaen_site.render.context import PageContext
from kaen_site.render.notebook.text import NotebookText, Piece, listing


class Excerpt(Block):
    @classmethod
    def claims(cls, written: Written) -> bool:
        return written.form == "fence" and "excerpt" in written.options

    def read(self) -> None:
        check_options(self.written, ["excerpt"], CODE_OPTIONS)
        self.shape = describe("excerpt", self.written, "excerpt")

    def html(self, page: PageContext) -> str:
        code = lay_out(page, excerpt(page.project, self.options["excerpt"]), self.written)
        return f'<div class="kaen-cell">{code.replace(OUTPUT, "")}</div>'

    def notebook(self, text: NotebookText, node: LexborNode) -> list[Piece]:
        return [listing(excerpt(text.page.project, self.options["excerpt"]), "python")]

    def inputs(self, project: Project) -> list[Path]:
        return sorted(project.library.rglob("*.py"))


def excerpt(project: Project, dotted: str) -> str:
    """The source of, say, `kaen_nn.layers.Tanh.backward`. The library is read, never imported."""
    package, *names = dotted.split(".")
    if package != "kaen_nn" or not names:
        raise AuthorError('Name a part of kaen_nn, such as excerpt="kaen_nn.layers.Tanh".')
    path = project.library
    while path.is_dir() and names and (path / names[0]).is_dir():
        path /= names.pop(0)
    modules = {module.stem: module for module in path.glob("*.py")}
    if names and names[0] in modules:
        candidates = [modules[names.pop(0)]]
    else:  # a package offers its modules' names as its own
        candidates = sorted(modules.values())
    sources = [read_text(module) for module in candidates]
    scope = {
        name: (node, source)
        for source in sources
        for name, node in _definitions(_parse(source)).items()
    }
    code = "\n".join(sources)
    for name in names:
        if name not in scope:
            raise AuthorError(
                f'kaen_nn has no "{name}" in {dotted}.{suggest(name, [*scope, *modules])}'
            )
        node, source = scope[name]
        first = min(part.lineno for part in (node, *node.decorator_list))
        code = dedent("\n".join(source.split("\n")[first - 1 : node.end_lineno]))
        scope = {inner: (child, source) for inner, child in _definitions(node).items()}
    return code


@lru_cache(maxsize=128)
def _parse(source: str) -> ast.Module:
    return ast.parse(source)


def _definitions(
    parent: ast.Module | ast.ClassDef | ast.FunctionDef,
) -> dict[str, ast.ClassDef | ast.FunctionDef]:
    return {
        node.name: node for node in parent.body if isinstance(node, ast.ClassDef | ast.FunctionDef)
    }
