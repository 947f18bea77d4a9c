"""Input past a limit is refused with a message, and within 1 GB of memory."""

import os
import resource
import subprocess

from cli.harness import ENVIRONMENT, CommandTest, command, main

MEGABYTE = 1 << 20


def cap_memory():
    # A sanitizer reserves terabytes of addresses.
    if not os.environ.get("TOKERU_SANITIZED"):
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MEGABYTE, 1024 * MEGABYTE))


class Limits(CommandTest):
    def assert_refused(self, cause, *arguments):
        done = subprocess.run(command(*arguments), env=ENVIRONMENT, preexec_fn=cap_memory,
                              capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assertRegex(done.stderr, cause)

    def test_file_size_for_every_reader(self):
        huge = self.write("huge.txt", "1")
        os.truncate(huge, 4096 * MEGABYTE)
        for words in (("shiritori", "longest"), ("lights", "solve"), ("gomoku", "judge"),
                      ("gomoku", "replay"), ("goita", "replay"), ("halving", "solve")):
            self.assert_refused("256 MB", *words, huge)

    def test_endless_stream(self):
        self.assert_refused("256 MB", "halving", "solve", "/dev/zero")

    def test_name_lists(self):
        aliases = "a0: &a0 [x, x]\n" + "".join(
            f"a{level}: &a{level} [*a{level - 1}, *a{level - 1}]\n" for level in range(1, 40))
        for name, content, cause in (
                ("large.json", "[" + '"a",' * 9 * MEGABYTE + '"a"]', "32 MB"),
                ("deep.json", "[" * 100000, "64"),
                ("deep.yaml", "[" * 100000, "64"),
                ("aliases.yaml", aliases, "3,000,000"),
                ("many.txt", "ab\n" * 3000001, "3,000,000"),
                ("long.txt", "a" * 1001, "1,000")):
            with self.subTest(name):
                self.assert_refused(cause, "shiritori", "longest", self.write(name, content))

    def test_boards(self):
        self.assert_refused("4,?096", "lights", "solve", self.write("wide.txt", "1" * 4097))
        self.assert_refused("4,?096", "lights", "analyse", "99999x99999")
        self.assert_refused("1,?000", "gomoku", "judge", self.write("tall.txt", "X....\n" * 1001))
        self.assert_refused("26", "gomoku", "vcf", "h8", "--size", 27)

    def test_decks_and_numbers(self):
        self.assert_refused("at most|limit", "goita", "count", "--deck", "9999,9999")
        self.assert_refused("1,000,000", "halving", "solve", self.write("many.txt", "1 " * 1000001))


main()
