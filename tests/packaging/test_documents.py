"""The manual's commands print what it says that they print, and its links lead somewhere."""

import os
import re
import subprocess
from pathlib import Path

from cli.harness import ENVIRONMENT, PROGRAM, CommandTest, main

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def examples_in(page):
    """Pairs of a command and its output. A backslash continues a command on the next line."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield re.split(r"(?<!\\)\n", example, maxsplit=1)


class Documents(CommandTest):
    def test_examples(self):
        path = f"{Path(PROGRAM).parent}{os.pathsep}{os.environ['PATH']}"
        examples = [example for page in PAGES for example in examples_in(page)]
        self.assertTrue(examples)
        for line, expected in examples:
            with self.subTest(line):
                output = subprocess.run(
                    ["bash", "-c", line], cwd=self.folder, env={**ENVIRONMENT, "PATH": path},
                    stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8").stdout
                self.assertEqual(output, expected)

    def test_links(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https:)([^)#\s]+)[^)]*\)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name} links to {target}")

    def test_every_action_and_option_is_in_the_manual(self):
        def names(text):
            return re.findall(r"^  ([a-z-]\S*)", text.replace("  tokeru-cli", ""), re.MULTILINE)
        common = names(self.text("--help"))
        manual_page = (ROOT / "data/tokeru-cli.1").read_text()
        for puzzle in (name for name in common if not name.startswith("-")):
            pages = [puzzle, "shiritori-game", "name-lists"] if puzzle == "shiritori" else [puzzle]
            page = "".join((ROOT / f"docs/{name}.md").read_text() for name in pages)
            for action in set(names(self.text(puzzle, "--help"))) - set(common):
                self.assertRegex(manual_page, f"Cm {action}\\b")
                for word in {action, *names(self.text(puzzle, action, "--help"))} - set(common):
                    self.assertTrue(word in page, f"docs/{puzzle}.md lacks {word}")


main()
