"""Our templates, styles and scripts on top of Material's."""

import fnmatch
import re
from collections.abc import Mapping
from functools import lru_cache
from importlib import resources
from pathlib import Path

import jinja2
from babel import Locale
from markdown import markdown
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.theme import Theme

from kaen_nn.palette import BROKEN, FIXED, GOLD, GREEN, GREY, LAYERS, PURPLE
from kaen_site.assets.memo import remembered
from kaen_site.assets.notices import notices
from kaen_site.files import digest, files_under
from kaen_site.project import PACKAGE
from kaen_site.render.notebook.archive import LIBRARY
from kaen_site.site.keys import code_key
from kaen_site.site.palette import first_scheme, palette_styles
from kaen_site.transaction import Content

WEB = PACKAGE / "web"
MATERIAL = Path(str(resources.files("material") / "templates"))
# An explorer's series do without the two colours that mean broken and fixed.
_PALETTE = f""":root {{
  --kaen-broken: {BROKEN};
  --kaen-fixed: {FIXED};
  --kaen-series: {GREEN} {PURPLE} {GOLD} {LAYERS[0]} {GREY};
  --kaen-layers: {" ".join(LAYERS)};
}}
""".encode()


class Look:
    """Takes the theme's folders over, so that MkDocs does not list its 14,000 icons every build."""

    def __init__(self, theme: Theme) -> None:
        self._custom = [Path(theme.custom_dir)] if theme.custom_dir else []
        self._palette = palette_styles(theme).encode()
        templates = [*self._custom, WEB / "templates"]
        self.own_folders = [*templates, WEB / "scripts"]  # a script writes the explorers' numbers
        self._folders = [*templates, *map(Path, theme.dirs[len(self._custom) :])]
        self._environment: tuple[str, jinja2.Environment] | None = None
        theme.dirs = [str(folder) for folder in self._custom]

    def environment(self, fresh: jinja2.Environment, key: str) -> jinja2.Environment:
        """The one in use while the templates are unchanged, since it holds them compiled."""
        if self._environment is None or self._environment[0] != key:
            # Our base.html hides Material's, which it extends under this prefix.
            theirs = jinja2.PrefixLoader({"material": jinja2.FileSystemLoader(MATERIAL)})
            fresh.loader = jinja2.ChoiceLoader([jinja2.FileSystemLoader(self._folders), theirs])
            fresh.bytecode_cache = jinja2.FileSystemBytecodeCache()
            self._environment = key, fresh
        return self._environment[1]

    def site_files(self) -> dict[str, bytes]:
        styles = _PALETTE + b"\n".join(file.read_bytes() for file in files_under(WEB / "styles"))
        styles += self._palette
        scripts = {file.name: file.read_bytes() for file in files_under(WEB / "scripts")}
        ours = {
            f"assets/kaen/{name}": data for name, data in (scripts | {"kaen.css": styles}).items()
        }
        return ours | _material_styles(MATERIAL)


def own_images(theme: Theme) -> dict[str, str]:
    """The logo and the favicon, where the author gives them."""
    return {name: str(theme[name]) for name in ("logo", "favicon") if theme.get(name)}


def direction_of(language: str, theme: Theme) -> str:
    return str(theme["direction"] or Locale.parse(language.replace("-", "_")).text_direction)


def licence_page(
    site: Mapping[str, Content], cache: Path, config: MkDocsConfig, templates_key: str, **words: str
) -> bytes:
    """The notices for a site's files. Only a change in what they are made from draws them again."""
    templates, theme = WEB / "templates", config.theme
    look = {
        **own_images(theme),
        "icon": (theme["icon"] or {}).get("logo"),
        "first_scheme": first_scheme(theme),
        "extra_css": config.extra_css,
    }

    def draw() -> bytes:
        folders = [templates, *map(Path, theme.dirs), MATERIAL]
        environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(folders),
            autoescape=True,
            bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="kaen-escaping-%s.cache"),
        )
        sheets = fnmatch.filter(site, "assets/stylesheets/main.*")
        page = environment.get_template("licences.html")
        given = {"sheets": sheets, "notices": notices(site), "readme": _readme, **words, **look}
        return page.render(given, direction=direction_of(words["language"], theme)).encode()

    library = site[LIBRARY]  # the credits in it are the project's own
    assert isinstance(library, bytes)
    inputs = (code_key(), templates_key, digest(library), *words.values(), *site)
    return remembered(cache / "licences", (*inputs, repr((look, theme["direction"]))), draw)


def _readme(text: str) -> str:
    text = re.sub(r"\[([^]]*)\]\((?!http)[^)]*\)", r"\1", text)  # files beside it are not shipped
    return markdown(re.sub("(?m)^#", "###", text), extensions=["tables", "fenced_code"])


@lru_cache(maxsize=1)
def _material_styles(theme: Path) -> dict[str, bytes]:
    files = (theme / "assets" / "stylesheets").glob("*.css")
    return {file.relative_to(theme).as_posix(): file.read_bytes() for file in files}
