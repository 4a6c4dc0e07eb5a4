"""One synthetic course, written out for kaen, for stock MkDocs and for Sphinx."""

import random
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

LANGUAGES = {
    "th": "โครงข่าย ชั้น ค่าเฉลี่ย การเทรน ข้อมูล ตัวอย่าง สัญญาณ เริ่มต้น เรียนรู้ ลดลง เพิ่มขึ้น ทุก และ เมื่อ",
    "tr": "ağ katman ortalama eğitim veri örnek sinyal başlangıç öğrenir azalır artar her ağırlık",
}
SLOW_SECONDS = 2.0
# The benchmarks edit a page, a cell and a figure by rewriting these.
PROSE_MARK, CELL_MARK = "edition{}x", "print('product', {} * 1009)"
FIGURE_MARK = "print('curve', {0} * 1013)\nplt.plot(np.cumsum(x[:, {0}]))"

_SLOW = """\
h = rng.standard_normal((32, 200))
mixer = rng.standard_normal((200, 200)) / 30
for _ in range({steps}):
    h = np.tanh(h @ mixer + 0.1)
print(f"{{h.std():.4f}}")"""
_FIGURE = f"""\
import matplotlib.pyplot as plt
{FIGURE_MARK.format(0)}
plt.xlabel("step")
plt.ylabel("loss");"""


@dataclass(frozen=True)
class Chapter:
    name: str
    cells: list[str]  # the last draws the figure

    def page(self, language: str, blocks: list[str], heading_ids: bool = False) -> str:
        """About 600 words around the given blocks."""
        draw, words = random.Random(self.name + language), LANGUAGES[language].split()
        parts = [f"# {self.name}", PROSE_MARK.format(0)]
        for number, block in enumerate(blocks):
            anchor = f" {{#part-{number}}}" if heading_ids else ""
            prose = [" ".join(draw.choices(words, k=300 // len(blocks))) for _ in range(2)]
            parts += [f"## {draw.choice(words)} {number}{anchor}", prose[0], block, prose[1]]
        return "\n\n".join(parts) + "\n"


def chapters(count: int) -> list[Chapter]:
    """Three in every ten have a slow cell. The first, which the benchmarks edit, has none."""
    slow = _SLOW.format(steps=_steps_for(SLOW_SECONDS))
    made = []
    for number in range(count):
        cells = [
            f"import numpy as np\nrng = np.random.default_rng({number})\n"
            "x = rng.standard_normal((200, 50))\nprint(x.shape)",
            'w = rng.standard_normal((50, 50)) / 7\nprint(f"{(x @ w).std():.4f}")',
            f'print(f"{{np.tanh(x @ w).std():.4f}}")\n{CELL_MARK.format(0)}',
            "print(np.round(np.maximum(x @ w, 0).mean(axis=0)[:5], 3))",
            *([slow] if number % 10 in (3, 6, 9) else []),
            _FIGURE,
        ]
        made.append(Chapter(f"chapter{number:03}", cells))
    return made


def write_kaen(root: Path, course: list[Chapter]) -> None:
    settings = "plugins:\n  - kaen:\n      languages: {th: ไทย, tr: Türkçe}\n"
    _write(root / "mkdocs.yml", f"site_name: Corpus\ntheme: {{name: material}}\n{settings}")
    for language, labels in (("th", "step: ก้าว\nloss: loss"), ("tr", "step: adım\nloss: kayıp")):
        _write(root / f"docs/{language}/catalogue/labels.yml", labels)
        _write(root / f"docs/{language}/index.md", "# Corpus\n")
    for chapter in course:
        cells = [f"# %% cell{number}\n{code}\n" for number, code in enumerate(chapter.cells)]
        _write(root / f"snippets/{chapter.name}.py", "\n".join(cells))
        blocks = [
            f'```python exec="on" file="{chapter.name}.py" cell="cell{number}"\n```'
            for number in range(len(cells))
        ]
        for language in LANGUAGES:
            page = chapter.page(language, blocks, heading_ids=True)
            _write(root / f"docs/{language}/{chapter.name}.md", page)


def write_stock(root: Path, course: list[Chapter]) -> None:
    """Both languages in one tree, which is quicker than any plugin for languages."""
    _write(
        root / "mkdocs.yml",
        "site_name: Corpus\ntheme: {name: material}\nplugins: [search, markdown-exec]\n"
        "markdown_extensions: [pymdownx.superfences]\n",
    )
    _write(root / "docs/index.md", "# Corpus\n")
    save = "import io\nsvg = io.StringIO()\nplt.savefig(svg, format='svg')\nplt.close()\n"
    for chapter in course:
        for language in LANGUAGES:
            header = f'```python exec="on" source="above" session="{language}{chapter.name}"'
            blocks = [f'{header} result="text"\n{code}\n```' for code in chapter.cells[:-1]]
            blocks.append(f'{header} html="on"\n{_FIGURE}\n{save}print(svg.getvalue())\n```')
            _write(root / f"docs/{language}/{chapter.name}.md", chapter.page(language, blocks))


def write_sphinx(root: Path, course: list[Chapter]) -> None:
    """Its cache goes by code, so the second language reuses the first's run."""
    _write(root / "docs/conf.py", 'extensions = ["myst_nb"]\nnb_execution_mode = "cache"\n')
    _write(root / "docs/index.md", "# Corpus\n\n```{toctree}\n:glob:\nth/*\ntr/*\n```\n")
    header = "---\nfile_format: mystnb\nkernelspec:\n  name: python3\n---\n"
    for chapter in course:
        blocks = [f"```{{code-cell}} python\n{code}\n```" for code in chapter.cells]
        for language in LANGUAGES:
            page = header + chapter.page(language, blocks)
            _write(root / f"docs/{language}/{chapter.name}.md", page)


def write_nothing(root: Path) -> None:
    """What MkDocs costs by itself."""
    _write(root / "mkdocs.yml", "site_name: x\ntheme: {name: null, custom_dir: t}\nplugins: []\n")
    for folder in ("docs", "t"):
        (root / folder).mkdir()


def _steps_for(seconds: float) -> int:
    """How many steps of the slow cell take this long on this machine."""
    trial, times = 2000, []
    for _ in range(5):
        began = time.process_time()
        scope = {"np": np, "rng": np.random.default_rng(0), "print": lambda _: None}
        exec(_SLOW.format(steps=trial), scope)
        times.append(time.process_time() - began)
    return round(trial * seconds / min(times))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
