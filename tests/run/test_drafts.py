"""While an author waits, a figure may borrow its last drawing. Nothing borrowed lasts."""

import math
from contextlib import closing

import pytest

from kaen_site.language.catalogue import Catalogue
from kaen_site.project import Project as Layout
from kaen_site.run import runner as running
from kaen_site.run.result import Failure
from tests.servers import eventually

CODE = """
    import matplotlib.pyplot as plt
    print(111)
    plt.plot([1, 2], rasterized=False)
    plt.xticks([0, 1], ["start", "end"])
    plt.title("loss");
"""
WORDS = {"loss": "kayıp", "start": "baş", "end": "son"}


class Author:
    def __init__(self, project, runner):
        self.project, self.runner, self.ends = project, runner, []
        runner.on_end = self.ends.append

    def build(self, old="", new="", **words):
        self.project.replace("snippets/a.py", old, new)
        self.runner.update(["a.py"], {"tr": Catalogue("tr", WORDS | words)})
        run = self.runner.runs["a.py"]
        assert run.ended.wait(120)
        return run

    def stored(self):
        return len(list(self.project.root.glob(".cache/kaen/runs/*/[!.]*")))


def drawing(run):
    return run.outcome.cells[0].figures[0].svg["tr"]


@pytest.fixture
def author(project, monkeypatch):
    monkeypatch.setattr(running, "QUICK", math.inf)  # however busy this machine is
    project.snippet("a.py", CODE)
    layout = Layout(project.root, project.root / "docs", ("tr",))
    with closing(running.Runner(layout, live=True)) as runner:
        author = Author(project, runner)
        assert not author.build().outcome.is_draft
        yield author


def test_a_draft_that_proves_right_stays_and_the_cache_gets_the_proof(author):
    draft = author.build("111", "222")
    assert draft.outcome.is_draft
    assert draft.outcome.labels == {"tr": WORDS}
    eventually(lambda: author.stored() == 2)
    assert author.build() is draft
    author.runner.close()
    assert len(author.ends) == 2

    author.runner.runs.clear()
    proof = author.build()
    assert not proof.outcome.is_draft
    assert repr(proof.outcome) == repr(draft.outcome)


def test_a_draft_that_proves_wrong_is_replaced(author):
    draft = author.build("False", "True")
    assert "<image" not in drawing(draft)
    eventually(lambda: len(author.ends) == 3)
    assert "<image" in drawing(author.build())


def test_a_figure_that_fails_only_when_it_is_drawn_is_not_drafted_for_ever(author):
    broken = "import matplotlib.backends.backend_svg as svg\nsvg.RendererSVG.finalize = None\n"
    assert author.build("print(111)", broken).outcome.is_draft
    eventually(lambda: len(author.ends) == 3)
    assert isinstance(author.build().outcome, Failure)
    assert author.stored() == 1


@pytest.mark.parametrize("change", [{"old": "[1, 2]", "new": "[1, 3]"}, {"end": "bitiş"}])
def test_nothing_is_borrowed_for_other_marks_or_other_words(author, change):
    assert not author.build(**change).outcome.is_draft


def test_nothing_is_borrowed_in_a_real_build(author):
    with closing(running.Runner(author.runner.project)) as runner:
        assert not Author(author.project, runner).build("111", "222").outcome.is_draft
