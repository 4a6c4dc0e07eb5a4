"""What lasts from one build to the next: the runs, their verdicts and the finished pages."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager

from kaen_site.files import digest
from kaen_site.gate.accepted import accepted_path
from kaen_site.gate.review import Verdict, review
from kaen_site.pages.course import Course
from kaen_site.project import Project
from kaen_site.run.result import Failure, Result
from kaen_site.run.runner import Runner, versions_for
from kaen_site.site.built import BuiltPages

Judged = tuple[dict[str, Result | Failure | None], dict[str, Verdict], dict[str, str]]


class Session:
    def __init__(self, runner: Runner, *, preview: bool) -> None:
        self.runner = runner
        self.pages = BuiltPages(runner.project.cache / ("preview" if preview else "pages"))
        self._verdicts: dict[str, tuple[str, Verdict]] = {}

    def serves(self, project: Project) -> bool:
        return project == self.runner.project and versions_for(project) == self.runner.versions

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Two builds at once take turns to publish."""
        cache = self.runner.project.cache
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / "publish.lock").open("w") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            yield

    def judge(self, course: Course) -> Judged:
        """Each run's outcome and, once it has one, its verdict and a key for that."""
        outcomes = {snippet: run.outcome for snippet, run in self.runner.runs.items()}
        verdicts, keys = {}, {}
        for snippet, outcome in outcomes.items():
            if outcome:
                accepted = accepted_path(course.project.snippets / snippet)
                content = accepted.read_bytes() if accepted.is_file() else b"none"
                key = digest(
                    self.runner.runs[snippet].digest, content, repr(course.quoted[snippet])
                )
                if self._verdicts.get(snippet, ("",))[0] != key:
                    self._verdicts[snippet] = key, review(course, snippet, outcome)
                keys[snippet], verdicts[snippet] = self._verdicts[snippet]
        return outcomes, verdicts, keys
