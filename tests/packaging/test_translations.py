"""Every message has a Japanese translation, and every translation has a message."""

import subprocess
from pathlib import Path

from cli.harness import ENVIRONMENT, CommandTest, command, japanese_environment, main

ROOT = Path(__file__).resolve().parents[2]
JAPANESE = ROOT / "po/ja.po"


class Translations(CommandTest):
    def assert_succeeds(self, *words):
        done = subprocess.run(words, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_complete_and_not_stale(self):
        template = self.write("tokeru.pot",
                              self.assert_succeeds(ROOT / "build-aux/extract-messages.sh"))
        self.assert_succeeds("msgcmp", JAPANESE, template)
        self.assert_succeeds("msgcmp", "--use-untranslated", template, JAPANESE)
        self.assertNotIn("#~", JAPANESE.read_text())

    def test_formats_match(self):
        self.assert_succeeds("msgfmt", "--check", "--output-file=/dev/null", JAPANESE)

    def test_command_line_speaks_japanese_but_its_data_does_not(self):
        def run(*words):
            return subprocess.run(command(*words), capture_output=True, encoding="utf-8",
                                  env={**ENVIRONMENT, **japanese_environment(self.folder)})
        self.assertIn("使い方", run("--help").stdout)
        self.assertIn("負の数", run("halving", "solve", "--numbers=-1").stderr)
        for form in ("json", "csv"):
            words = ("goita", "count", "--format", form)
            self.assertEqual(run(*words).stdout, self.text(*words).replace("\r", ""))


main()
