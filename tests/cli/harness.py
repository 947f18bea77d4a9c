"""Runs tokeru-cli as a user's script would."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["TOKERU_CLI"]
ENVIRONMENT = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "", "G_DEBUG": "fatal-warnings"}
EXIT_SKIPPED = 77


def reference(relative):
    """A path in the reference folder. Ends the script as skipped where there is none."""
    folder = Path(os.environ["TOKERU_REFERENCE"])
    if not (folder / "data").is_dir():
        print(f"Skipped: there is no reference data in {folder}", flush=True)
        os._exit(EXIT_SKIPPED)
    return folder / relative


def japanese_environment(folder):
    """Builds the locale in `folder`, since the system need not have it."""
    locale = Path(folder, "ja_JP.UTF-8")
    if not locale.exists():
        subprocess.run(["localedef", "-i", "ja_JP", "-f", "UTF-8", locale], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "ja_JP.UTF-8", "LANGUAGE": "ja"}


def command(*arguments):
    return [PROGRAM, *map(str, arguments)]


class CommandTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, content):
        """Makes a file of text or bytes in the test's folder."""
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def run_cli(self, *arguments, stdin="", status=0):
        """Checks any exit status that is given, and returns (standard output, standard error)."""
        done = subprocess.run(command(*arguments), input=stdin.encode(), capture_output=True,
                              env=ENVIRONMENT, cwd=self.folder)
        errors = done.stderr.decode()
        if status is not None:
            self.assertEqual(done.returncode, status, errors)
        # A sanitizer exits with 1, which is also the status of a search that was stopped.
        self.assertNotRegex(errors, "Sanitizer|runtime error")
        return done.stdout.decode(), errors

    def text(self, *arguments, **options):
        return self.run_cli(*arguments, **options)[0]

    def json(self, *arguments, **options):
        return json.loads(self.text(*arguments, "--format", "json", **options))

    def refused(self, *arguments, stdin=""):
        """The message for bad input."""
        output, message = self.run_cli(*arguments, stdin=stdin, status=2)
        self.assertEqual(output, "")
        return message


def main():
    unittest.main()
