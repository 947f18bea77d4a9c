"""What all commands share: help, usage errors and output."""

import re

from cli.harness import CommandTest, main

SOLVE = ("halving", "solve", "--numbers", "10 21")


def listed_under(heading, text):
    return re.findall(r"^  (\S+)", text.split(heading + "\n")[1].split("\n\n")[0], re.MULTILINE)


class Frame(CommandTest):
    def test_help_at_every_level_shows_an_example(self):
        puzzles = listed_under("Puzzles:", self.text("--help"))
        self.assertIn("halving", puzzles)
        for puzzle in puzzles:
            for action in listed_under("Actions:", self.text(puzzle, "--help")):
                self.assertIn(f"Example:\n  tokeru-cli {puzzle} {action}",
                              self.text(puzzle, action, "--help"))

    def test_version_at_every_level(self):
        for words in ((), SOLVE[:1], SOLVE[:2]):
            self.assertRegex(self.text(*words, "--version"), r"^tokeru-cli \d+\.\d+\.\d+\n$")

    def test_bad_usage_gets_one_line(self):
        for words, cause in (
                ((), "halving"), (("chess",), "“chess”"), (("halving",), "solve"),
                (SOLVE[:2], "input is missing"), ((*SOLVE, "--colour"), "--colour"),
                ((*SOLVE, "--format", "xml"), "text|csv|json"), ((*SOLVE, "--threads", 0), "“0”"),
                ((*SOLVE, "--time-limit", "soon"), "“soon”")):
            message = self.refused(*words)
            self.assertIn(cause, message)
            self.assertEqual(message.count("\n"), 1)

    def test_only_a_csv_file_has_a_byte_order_mark(self):
        for form, mark in (("csv", "\ufeff"), ("json", ""), ("text", "")):
            self.text(*SOLVE, "--format", form, "--output", "answer")
            self.assertEqual((self.folder / "answer").read_bytes().decode(),
                             mark + self.text(*SOLVE, "--format", form))

    def test_output_follows_a_link_and_keeps_the_mode(self):
        target = self.write("target", "old")
        target.chmod(0o640)
        (self.folder / "link").symlink_to(target)
        self.text(*SOLVE, "--output", "link")
        self.assertEqual((target.read_text(), target.stat().st_mode & 0o777), ("2\n", 0o640))


main()
