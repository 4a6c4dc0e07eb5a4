"""Putting the whole site together from the built pages, and gathering all that is wrong with it."""

import posixpath
from collections.abc import Iterator
from html import escape
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from kaen_site.assets import vendor
from kaen_site.gate.strays import shared_files, stray_files
from kaen_site.pages.course import Course
from kaen_site.pages.search_words import FILE, SearchWords, read_search_words
from kaen_site.problems import AuthorError, Problem, suggest
from kaen_site.render.block import blocks_of
from kaen_site.render.context import problem_box, translated
from kaen_site.render.notebook.archive import library_archive
from kaen_site.render.prose.plain import title_of
from kaen_site.render.search import search_index
from kaen_site.site.addresses import address_of, search_index_path
from kaen_site.site.build import Build
from kaen_site.site.links import dead_links, other_hosts_in
from kaen_site.site.refusals import has_own_code, refused_front_matter
from kaen_site.site.takeover import Takeover
from kaen_site.site.theme import licence_page, own_images
from kaen_site.transaction import Content

Assembled = tuple[dict[str, Content], list[Problem]]  # the files go by their paths in the site

_BANNER = b"<!--kaen:problems-->"
_LEAD = (
    "This site includes these works by other people. Their licences are in the original English."
)


def common_files(course: Course, takeover: Takeover, templates_key: str) -> Assembled:
    """What no result bears on: styles, scripts, libraries and their licences."""
    files: dict[str, Content] = dict(takeover.look.site_files())
    problems: list[Problem] = []
    try:
        files |= _borrowed_files(course)
        files |= _licence_pages(course, files, takeover.config, templates_key, problems)
    except AuthorError as error:
        problems.append(Problem("mkdocs.yml", None, str(error)))
    return files, problems


def assemble(build: Build, common: Assembled, staging: Path, takeover: Takeover) -> Assembled:
    course, config, files = build.course, takeover.config, dict(common[0])
    problems = [*course.problems, *build.addresses.problems, *build.menus.problems(), *common[1]]
    for page in build.built.values():
        files |= page.files
        problems += page.problems
    for language in course.project.languages:
        files[search_index_path(language)] = _search_index(build, language, problems)
    if config.site_url:
        files["sitemap.xml"] = _sitemap(build, config.site_url)
    # What MkDocs and other plugins wrote: static files, and the pages drawn in this build.
    staged = (file for file in staging.rglob("*") if file.is_file())
    files |= {file.relative_to(staging).as_posix(): file.read_bytes() for file in staged}
    problems += (Problem("mkdocs.yml", None, fault) for fault in _named_files(config, files))
    own_code = has_own_code(config)
    for verdict in build.verdicts.values():
        problems += verdict.problems
    problems += shared_files(course, build.session.runner)
    problems += stray_files(course, build.session.runner.runs)
    for source, file in build.addresses.pages.values():
        problems += refused_front_matter(source, own_code)
        problems += dead_links(source, file.dest_uri, build.built, files, takeover.checks_anchors)
    return files, course.located(problems)


def with_banners(
    build: Build, files: dict[str, Content], problems: list[Problem]
) -> dict[str, Content]:
    """For the preview: each page lists its own problems, its twins', and those of no page."""
    if not problems:
        return files
    owners: dict[str, set[str]] = {}
    for source, _ in build.addresses.pages.values():
        for path in (source.path, *map(build.course.path_of, source.snippets)):
            owners.setdefault(path, set()).add(source.name)
    shown = dict(files)
    for source, file in build.addresses.pages.values():
        own = [p for p in problems if source.name in owners.get(p.path, (source.name,))]
        if own and isinstance(html := files.get(file.dest_uri), bytes):
            banner = f'<div class="kaen-problems">{"".join(map(problem_box, own))}</div>'
            shown[file.dest_uri] = html.replace(_BANNER, banner.encode(errors="replace"), 1)
    return shown


def _named_files(config: MkDocsConfig, files: dict[str, Content]) -> Iterator[str]:
    named = [
        *(("extra_css", path) for path in config.extra_css),
        *(("extra_javascript", str(script)) for script in config.extra_javascript),
        *(("extra_templates", path) for path in config.extra_templates),
        *((f"theme.{name}", path) for name, path in own_images(config.theme).items()),
    ]
    for setting, path in named:
        content = files.get(posixpath.normpath(path.partition("?")[0]))
        if content is None:
            yield f'`{setting}`: "{path}" is not a file of the site. Put it in docs/.'
        elif setting == "extra_css" and isinstance(content, bytes):
            for address in other_hosts_in(content.decode(errors="replace")):
                yield f'`{setting}`: "{path}" loads {address} from another host. Put it in docs/.'


def _borrowed_files(course: Course) -> dict[str, Content]:
    files: dict[str, Content] = {
        **vendor.site_files(),
        **library_archive(course.project, course.catalogues.values()),
    }
    for needed in {block.site_files for page in course.pages for block in blocks_of(page)}:
        files |= needed() if needed else {}
    return files


def _licence_pages(
    course: Course,
    files: dict[str, Content],
    config: MkDocsConfig,
    templates_key: str,
    problems: list[Problem],
) -> dict[str, Content]:
    return {
        f"assets/licences/{language}.html": licence_page(
            files,
            course.project.cache,
            config,
            templates_key,
            language=language,
            home=course.project.prefix(language),
            site_name=catalogue.entries.get(config.site_name, config.site_name),
            title=translated(course, language, "Licences", problems),
            lead=translated(course, language, _LEAD, problems),
        )
        for language, catalogue in course.catalogues.items()
    }


def _search_index(build: Build, language: str, problems: list[Problem]) -> bytes:
    project, pages = build.course.project, build.addresses.pages_in(language)
    pages.sort(key=lambda pair: build.menus.reading_order.get(pair[0].name, len(pages)))
    listed = [
        (
            page.name,
            address_of(file),
            title_of(page, project.cache),
            build.built[file.dest_uri].sections,
        )
        for page, file in pages
        if page.meta.get("search") != {"exclude": True}
    ]
    path, words = project.relative(project.docs / language / FILE), SearchWords()
    try:
        words = read_search_words(project.docs / language)
    except AuthorError as error:
        problems.append(Problem(path, error.line, str(error)))
    places = {f"{name}#{id}".rstrip("#") for name, *_, parts in listed for id, *_ in parts}
    for place in sorted(words.about.keys() - places):
        message = f'"{place}" is not a page or a section.{suggest(place, places)}'
        problems.append(Problem(path, None, message))
    return search_index(listed, words)


def _sitemap(build: Build, site_url: str) -> bytes:
    """MkDocs' own carries the date, so that two builds would differ."""
    addresses = (site_url + address_of(file) for _, file in build.addresses.pages.values())
    entries = "".join(f"<url><loc>{escape(address)}</loc></url>\n" for address in addresses)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    ).encode()
