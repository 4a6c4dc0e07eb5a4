"""The plugin's options in mkdocs.yml, and what kaen makes of all the settings there."""

import json
import math
from functools import partial
from pathlib import Path

from babel import Locale, UnknownLocaleError
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError
from mkdocs.plugins import BasePlugin
from mkdocs.theme import Theme
from pathspec import PathSpec

from kaen_site.files import digest
from kaen_site.project import Project
from kaen_site.site.stand_ins import hidden_by_tag, jupyter_options
from kaen_site.site.supported import is_stranger

_NO_BEARING = ("site_dir", "dev_addr", "watch", "strict", "config_file_path", "docs_dir")
# These extensions read other files, or the clock, while they draw a page.
_READERS = ("pymdownx.b64", "pymdownx.emoji")
_BUILT_IN = (
    *("abbr", "admonition", "attr_list", "def_list", "fenced_code", "footnotes", "md_in_html"),
    *("meta", "nl2br", "sane_lists", "smarty", "tables", "toc"),
)


class Settings(base.Config):
    # Each language's code and its own name for itself. The first is served at the site's root.
    languages = config_options.DictOfItems(config_options.Type(str), default={})
    timeout = config_options.Type((int, float), default=300)
    numbered_parts = config_options.Type(int, default=0)  # how many of the menu's first parts


def project_of(config: MkDocsConfig, settings: Settings, *, drafts: bool = False) -> Project:
    if not settings.languages:
        raise ConfigurationError(
            "The kaen plugin needs `languages`, such as {th: ไทย, tr: Türkçe}."
        )
    for language in settings.languages:
        try:
            Locale.parse(language.replace("-", "_"))
        except (ValueError, UnknownLocaleError) as error:
            raise ConfigurationError(f'"{language}" is not a language code.') from error
    if not 0 < settings.timeout < math.inf:
        raise ConfigurationError("KAEN_TIMEOUT must be a number of seconds above 0.")
    root, docs = Path(config.config_file_path).parent, Path(config.docs_dir)
    unwanted = [spec for spec in (config.exclude_docs, not drafts and config.draft_docs) if spec]

    jupyter = jupyter_options(config)

    def leaves_out(path: str) -> bool:
        ignored = jupyter.get("ignore", ()) if path.endswith(".ipynb") else ()
        return any(spec.match_file(path) for spec in unwanted) or any(
            map(Path(docs, path).match, ignored)
        )

    return Project(
        root.resolve(),
        docs.resolve(),
        tuple(settings.languages),
        settings.timeout,
        leaves_out,
        config.mdx_configs.get("pymdownx.snippets", {}),
        hidden_by_tag(jupyter),
    )


def settings_key(config: MkDocsConfig) -> str | None:
    """None if other code has a hand in the pages: what that depends on cannot be known."""
    known = all(
        name not in _READERS and (name.startswith(("pymdownx.", "markdown.")) or name in _BUILT_IN)
        for name in map(str, config.markdown_extensions)
    )
    if not known or any(map(is_stranger, config.plugins)):
        return None
    settings = {name: value for name, value in config.items() if name not in _NO_BEARING}
    return digest(json.dumps(settings, default=_describe, skipkeys=True))


def _describe(value: object) -> object:
    if isinstance(value, Theme):
        return {**value, "name": value.name}
    if isinstance(value, BasePlugin):
        return dict(value.config)
    if isinstance(value, PathSpec):
        return [str(pattern.pattern) for pattern in value.patterns]
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if hasattr(value, "items"):
        return dict(value.items())
    if hasattr(value, "__qualname__"):
        return f"{value.__module__}.{value.__qualname__}"
    return repr(value)
