"""Small courses on disk, driven through the commands that authors use."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from selectolax.lexbor import LexborHTMLParser

REPOSITORY = Path(__file__).parent.parent
STARTER = REPOSITORY / "kaen_site" / "commands" / "starter"
SITE_URL = "http://127.0.0.1/repo/"
LANGUAGES = ("th", "tr")


def command(program, *arguments):
    return [str(Path(sys.executable).with_name(program)), *map(str, arguments)]


def fence(file, **options):
    rest = "".join(f' {name}="{value}"' for name, value in options.items())
    return f'```python exec="on" file="{file}"{rest}\n```\n\n'


def contents(project, folder="site"):
    files = (file for file in (project.root / folder).rglob("*") if file.is_file())
    return {str(file.relative_to(project.root / folder)): file.read_bytes() for file in files}


@dataclass
class Finished:
    code: int
    output: str


@dataclass
class Project:
    root: Path

    @classmethod
    def empty(cls, root):
        project = cls(root)
        project.write("mkdocs.yml", (STARTER / "mkdocs.yml").read_text(encoding="utf-8"))
        for language in LANGUAGES:
            (root / "docs" / language).mkdir(parents=True)
        return project

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def replace(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new))

    def snippet(self, name, code):
        return self.write(f"snippets/{name}", dedent(code).lstrip("\n"))

    def page(self, body, name="index.md", languages=LANGUAGES):
        for language in languages:
            self.write(f"docs/{language}/{name}", f"# Title\n\n{body}\n")

    def environment(self, **changes):
        # Bytecode is on, as on an author's machine: it is what can make a module stale.
        inherited = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
        return inherited | {"NO_MKDOCS_2_WARNING": "1"} | changes

    def run(self, program, *arguments, **environment):
        done = subprocess.run(
            command(program, *arguments),
            cwd=self.root,
            env=self.environment(**environment),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        return Finished(done.returncode, done.stdout)

    def kaen(self, *arguments, **environment):
        return self.run("kaen", *arguments, **environment)

    def build(self, *arguments, **environment):
        return self.run("mkdocs", "build", *arguments, **environment)

    def publish(self):
        """Accept and build, both of which must succeed."""
        for step in (lambda: self.kaen("accept"), self.build):
            done = step()
            assert done.code == 0, done.output

    def html(self, path="index.html"):
        return LexborHTMLParser(self.read(f"site/{path}"))
