"""An exercise: a task, code to complete, hints in turn, and a solution that the build proved."""

from dataclasses import replace
from textwrap import dedent
from xml.etree.ElementTree import Element, SubElement

from selectolax.lexbor import LexborNode

from kaen_site.pages.parts import Use
from kaen_site.problems import suggest
from kaen_site.render.block import Block, blocks_of
from kaen_site.render.blocks.cell.output import as_printed
from kaen_site.render.blocks.exercise import job
from kaen_site.render.blocks.exercise.notebook import stand_ins
from kaen_site.render.blocks.exercise.snippet import Proved, check_cell, read_proved
from kaen_site.render.blocks.exercise.syntax import read_wording
from kaen_site.render.blocks.layout import OUTPUT, lay_out
from kaen_site.render.context import PageContext, as_text, captioned
from kaen_site.render.notebook.text import Code, NotebookText, Piece, folded


class Exercise(Block):
    unsearched = ".kaen-exercise-title, .kaen-exercise noscript"
    unquoted = ".kaen-exercise-help"  # it gives the answer away
    syntax = "box", "exercise"

    def read(self) -> None:
        self._wording = read_wording(dedent(self.written.body))
        self._snippet, self._name = self._wording.snippet, self.options["id"]
        self.site_files = job.site_files
        self.uses = [Use(self._snippet, cell) for cell in (self._name, check_cell(self._name))]
        self.shape = (
            f'The exercise "{self._name}" of {self._snippet} with {len(self._wording.hints)} '
            f"hint(s) and {'a' if self._wording.solution else 'no'} note on its solution"
        )

    def html(self, page: PageContext) -> Element:
        proved = read_proved(page, self._snippet, self._name)
        self._require_explanations(proved, page)
        exercises = [block for block in blocks_of(page.source) if isinstance(block, Exercise)]
        box = Element("div", {"class": "kaen-exercise", "id": f"exercise-{self._name}"})
        box.attrib |= {"role": "group", "aria-labelledby": f"exercise-{self._name}-title"}
        title = SubElement(box, "p", {"class": "kaen-exercise-title"})
        title.set("id", box.attrib["aria-labelledby"])
        title.text = page.say(f"Exercise {exercises.index(self) + 1}")
        page.add_markdown(SubElement(box, "div", {"class": "kaen-task"}), self._wording.task)
        page.add_markdown(SubElement(box, "div"), self._bench(proved, page))
        self._add_help(SubElement(box, "div", {"class": "kaen-exercise-help"}), proved, page)
        return box

    def notebook(self, text: NotebookText, node: LexborNode) -> list[Piece]:
        proved = read_proved(text.page, self._snippet, self._name)
        explanations = {
            item.attributes["data-mistake"] or "": " ".join(map(str, text.pieces(item)))
            for item in node.css("[data-mistake]")
        }
        cells = stand_ins(proved, explanations, text.page)
        folds = (
            folded(text.line(fold.css("summary")[0]), text.pieces(fold))
            for fold in node.css(".kaen-hint, .kaen-solution")
        )
        return [
            f"**{text.line(node.css('.kaen-exercise-title')[0])}**",
            *text.pieces(node.css(".kaen-task")[0]),
            Code(self._snippet, proved.check.name, stand_ins=cells),
            *(piece for fold in folds for piece in fold),
        ]

    def _require_explanations(self, proved: Proved, page: PageContext) -> None:
        for name in proved.mistakes:
            if name not in self._wording.mistakes:
                advice = f"Add a line `- mistake {name}: …`."
                page.report(self.line, f'The mistake "{name}" has no explanation here. {advice}')
        for name, offset in self._wording.lines.items():
            if name not in proved.mistakes:
                fault = f'The cell "{proved.check.name}" has no mistake "{name}".'
                page.report(self.line + offset, fault + suggest(name, proved.mistakes))

    def _bench(self, proved: Proved, page: PageContext) -> str:
        own = [
            replace(proved.cell, code=proved.solution),
            replace(proved.check, code=proved.set_up(page)),
        ]
        attributes = job.editable_attributes(
            page, self._snippet, self._name, proved.starter, proved.earlier, own
        )
        edition = job.edition([proved.cell, proved.check], self._name)
        note = page.say("Turn on JavaScript to check your code here, or use the page's notebook.")
        return (
            f'<div class="kaen-cell kaen-cell-run" data-kaen="exercise"{attributes}'
            f' data-check="{proved.variable}" data-edition="{edition}">'
            f"{self._listing(page, proved.starter)}"
            f"<noscript><p>{as_text(note)}</p></noscript></div>"
        )

    def _add_help(self, parent: Element, proved: Proved, page: PageContext) -> None:
        def add_fold(kind: str, title: str) -> Element:
            fold = SubElement(parent, "details", {"class": f"kaen-fold kaen-screen-only {kind}"})
            SubElement(fold, "summary").text = page.say(title)
            return SubElement(fold, "div")

        for number, hint in enumerate(self._wording.hints, 1):
            page.add_markdown(add_fold("kaen-hint", f"Hint {number}"), hint)

        solution = add_fold("kaen-solution", "One solution")
        output = "".join(
            captioned("kaen-rich", table, "") if table else as_printed(text)
            for text, table in proved.outputs(page)
        )
        code = self._listing(page, proved.solution)
        page.add_markdown(solution, f'<div class="kaen-cell">{code}{output}</div>')
        note = SubElement(solution, "div", {"class": "kaen-solution-note"})
        page.add_markdown(note, "\n\n".join(self._wording.solution))

        if self._wording.mistakes:
            items = SubElement(add_fold("kaen-mistakes", "Typical mistakes"), "ul")
            for name, explanation in self._wording.mistakes.items():
                page.add_markdown(SubElement(items, "li", {"data-mistake": name}), explanation)

    def _listing(self, page: PageContext, code: str) -> str:
        fence = replace(self.written, name="python", options={})
        return lay_out(page, code, fence).replace(OUTPUT, "")
