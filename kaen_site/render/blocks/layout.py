"""Laying out code beside its output, as markdown-exec's display options ask."""

import json
import re
import warnings
from dataclasses import replace
from functools import lru_cache
from typing import Any

from markdown import Markdown

from kaen_site.files import digest
from kaen_site.pages.options import CODE_OPTIONS
from kaen_site.pages.parts import Written
from kaen_site.render.context import PageContext

OUTPUT = '<div class="kaen-slot"></div>'

_EXTENSIONS = ["pymdownx.highlight", "pymdownx.superfences", "pymdownx.tabbed", "attr_list"]
_SETTINGS: dict[str, dict[str, Any]] = {"pymdownx.tabbed": {"alternate_style": True}}
_ITS_OWN = ("result", "tabs", "id", "idprefix", *CODE_OPTIONS)
_ID_COUNTER = re.compile(r'( (?:id|for|name)=")exec-\d+--')


def lay_out(
    page: PageContext,
    code: str,
    fence: Written,
    source: str = "above",
    text: str | None = None,
    **more: str,
) -> str:
    """The highlighted code, with either `text` or the placeholder OUTPUT where output belongs."""
    options = {name: value for name, value in fence.options.items() if name in _ITS_OWN}
    options |= {"exec": "on", "source": source, **more}
    if source.startswith("tabbed"):
        options.setdefault("idprefix", f"{options.get('id', f'line-{fence.line}')}-")
    # Each listing is drawn by itself, so its lines' ids need its place to differ from another's.
    style = dict(page.highlighting)
    if style.get("anchor_linenums"):
        style["line_anchors"] = style.get("line_anchors") or "__codelineno"
    for name in filter(style.get, ("line_spans", "line_anchors")):
        style[name] += f"-{fence.line}-{digest(code, text or '')[:4]}"
    return _lay_out(code, fence.name or "python", json.dumps([options, style]), text)


def with_tabs(fence: Written, page: PageContext) -> Written:
    """With titles in the page's language, if it has tabs and no titles of its own."""
    if not fence.options.get("source", "").startswith("tabbed") or "tabs" in fence.options:
        return fence
    return replace(
        fence, options={**fence.options, "tabs": f"{page.say('Code')}|{page.say('Output')}"}
    )


@lru_cache(maxsize=4096)
def _lay_out(code: str, language: str, asked: str, text: str | None) -> str:
    import markdown_exec

    options, style = json.loads(asked)
    markdown_exec.markdown_config.save(list(_EXTENSIONS), _SETTINGS | {"pymdownx.highlight": style})
    md = _markdown()
    settings: dict[str, Any] = {}
    markdown_exec.validator("python", options, settings, {}, md)
    # Without a prefix of its own, an id would depend on how many fences came before.
    prefix = settings["id_prefix"] or ""
    settings |= {"html": text is None, "update_toc": False, "id_prefix": prefix}
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        html = markdown_exec.base_format(
            language=language,
            run=lambda *_, **__: OUTPUT if text is None else text,
            code=code,
            md=md,
            **settings,
        )
    return _ID_COUNTER.sub(lambda match: match[1] + prefix, str(html))


@lru_cache(maxsize=1)
def _markdown() -> Markdown:
    return Markdown()
