"""Fitting matplotlib's SVG into a page: it takes the page's colours, and sheds what is unused."""

import re

from kaen_site.run.result import FIGURE_ID

TRUE_COLOURS = "kaen-true-colours"  # the id of an artist whose black and white stay as they are

_DROPPED = re.compile(r"<metadata>.*?</metadata>|<style.*?</style>|<!--.*?-->", re.DOTALL)
_TAG = re.compile(r"<[^>]+>")
_GEOMETRY = re.compile(r' (?:d|x|y)="[^"]*"')
_FINE_DIGITS = re.compile(r"(?<=\.\d\d)\d+")
_REFERENCE = re.compile(r'(url\(#|href="#)([\w-]+)')
_ID = re.compile(r' id="([^"]*)"')


def for_inlining(svg: str) -> str:
    svg = _DROPPED.sub("", svg[svg.index("<svg") :])
    # Labels are escaped, so only real tags match, and a label's own text is never rewritten.
    used = [name for tag in _TAG.findall(svg) for _, name in _REFERENCE.findall(tag)]
    ids = {name: f"{FIGURE_ID}{number}" for number, name in enumerate(dict.fromkeys(used))}

    open_groups: list[bool] = []  # whether each keeps its colours

    def rewrite(match: re.Match[str]) -> str:
        tag = " ".join(match[0].split())
        if tag == "</g>":
            open_groups.pop()
        elif tag.startswith(("<g ", "<g>")) and not tag.endswith("/>"):
            open_groups.append(TRUE_COLOURS in tag)
            tag = tag.replace(f'id="{TRUE_COLOURS}"', 'fill="#000"')
        tag = _ID.sub(lambda found: f' id="{ids[found[1]]}"' if found[1] in ids else "", tag)
        tag = _REFERENCE.sub(lambda found: found[1] + ids[found[2]], tag)
        tag = _GEOMETRY.sub(lambda found: _FINE_DIGITS.sub("", found[0]), tag)
        tag = tag.replace("'DejaVu Sans'", "'DejaVu Sans', sans-serif")
        if any(open_groups):
            return tag
        return tag.replace("#000000", "currentColor").replace("#ffffff", "var(--kaen-paper, #fff)")

    svg = re.sub(r">\s*\n\s*<", "><", _TAG.sub(rewrite, svg)).strip()
    return svg.replace("<svg", '<svg fill="currentColor" stroke-linejoin="round"', 1)
