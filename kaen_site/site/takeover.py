"""The settings of mkdocs.yml that kaen handles in MkDocs' stead, as the author gave them."""

import logging
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, ConfigurationError
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from kaen_site.problems import Problem
from kaen_site.project import Project
from kaen_site.report import report
from kaen_site.site.redirects import Redirects
from kaen_site.site.refusals import refused_settings
from kaen_site.site.settings import settings_key
from kaen_site.site.theme import Look


def admit(config: MkDocsConfig) -> None:
    """Before any other plugin acts, since one that is refused might fetch or write something."""
    if config.theme.name != "material":
        raise ConfigurationError("The kaen plugin needs `theme: {name: material}`.")
    written = _as_written(config)
    if refusals := list(dict.fromkeys(refused_settings(config, written))):
        report([Problem("mkdocs.yml", None, message) for message in refusals])
        raise Abort(f"Aborted: {len(refusals)} to mend in mkdocs.yml. Nothing was built.")
    theme = written.get("theme")
    if not (isinstance(theme, dict) and "favicon" in theme) and not _has_favicon(config):
        config.theme["favicon"] = None  # the default is Material's own picture
    features = config.theme["features"] = list(config.theme["features"] or [])
    if written.keys() & {"edit_uri", "edit_uri_template"} and "content.action.view" not in features:
        features.append("content.action.edit")  # or they would do nothing


class Takeover:
    def __init__(self, config: MkDocsConfig, project: Project) -> None:
        self.config = config
        self.key = settings_key(config)
        self.site_dir = Path(config.site_dir)
        self.markdown = config.markdown_extensions, config.mdx_configs
        self.look = Look(config.theme)
        self.redirects = Redirects(config, project)
        # Each language gets a menu of its own.
        self.nav, config.nav = config.nav, []
        self.warns_of_omitted = config.validation.nav.omitted_files >= logging.WARNING
        self.checks_anchors = config.validation.links.anchors >= logging.INFO
        # MkDocs would only warn of these, and only for the pages that it draws. kaen fails on them.
        for checks in (config.validation.nav, config.validation.links):
            for name in checks:
                checks[name] = logging.DEBUG


def _has_favicon(config: MkDocsConfig) -> bool:
    folders = filter(None, (config.docs_dir, config.theme.custom_dir))
    return any(Path(folder, config.theme["favicon"]).is_file() for folder in folders)


def _as_written(config: MkDocsConfig) -> dict[str, Any]:
    if not (path := Path(config.config_file_path)).is_file():  # it came on standard input
        return {}
    with path.open("rb") as file:
        return yaml_load(file, get_yaml_loader(config=config))
