"""Input at a limit is read, and input past it is refused with a message, within 1 GB of memory."""

import os
import resource
import subprocess

from cli.harness import ENVIRONMENT, CommandTest, command, main

MEGABYTE = 1 << 20

# The cheapest action of each reader.
WORDS = ("shiritori", "words")
BOARD = ("lights", "solve", "--any")
DIAGRAMS = ("gomoku", "judge")
GAMES = ("gomoku", "replay")
ROUNDS = ("goita", "replay")
CASES = ("halving", "solve")

HISTORY = "12345678,12345679,11112345,11112345,s1"


def cap_memory():
    # A sanitizer reserves terabytes of addresses.
    if not os.environ.get("TOKERU_SANITIZED"):
        resource.setrlimit(resource.RLIMIT_AS, (1024 * MEGABYTE, 1024 * MEGABYTE))


def grid(width, height, cell="0"):
    return (cell * width + "\n") * height


class Limits(CommandTest):
    def run_capped(self, status, *arguments):
        done = subprocess.run(command(*arguments), env=ENVIRONMENT, preexec_fn=cap_memory,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def assert_refused(self, cause, *arguments):
        self.assertRegex(self.run_capped(2, *arguments), cause)

    def assert_file_refused(self, cause, action, content, name="input.txt"):
        self.assert_refused(cause, *action, self.write(name, content))

    def assert_limit(self, limit, cause, action, make, name="input.txt"):
        """`make` gives a file's content for a size."""
        with self.subTest(cause):
            self.run_capped(0, *action, self.write(name, make(limit)))
            self.assert_file_refused(cause, action, make(limit + 1), name)

    def assert_size_limit(self, megabytes, action, start, name="input.txt"):
        self.assert_limit(megabytes * MEGABYTE, f"limit of {megabytes} MB", action, start.ljust,
                          name)

    def test_any_file(self):
        huge = self.write("huge.txt", "1")
        os.truncate(huge, 256 * MEGABYTE + 1)
        for action in (WORDS, BOARD, DIAGRAMS, GAMES, ROUNDS, CASES):
            self.assert_refused("256 MB", *action, huge)
        self.assert_refused("256 MB", *CASES, "/dev/zero")
        self.assert_limit(10_000_000, "more lines.*10,000,000", CASES, lambda n: "5" + "\n" * n)
        self.assert_file_refused("not UTF-8.*64 MB", CASES, b"\xff\xfe" + b"1\0" * 32 * MEGABYTE)

    def test_folder(self):
        for number in range(10_000):
            self.write(f"{number}.txt", "a")
        self.run_capped(0, *WORDS, self.folder)
        self.write("more.txt", "a")
        self.assert_refused("10,?000 files", *WORDS, self.folder)

    def test_name_lists(self):
        self.assert_file_refused("64 MB", WORDS, "a".ljust(64 * MEGABYTE + 1))
        self.assert_limit(3_000_000, "more words.*3,000,000", WORDS, lambda n: "ア\n" * n)
        self.assert_file_refused("no name.*3,000,000", WORDS, "#\n" * 3_000_001)
        self.assert_limit(1000, "characters.*1,000", WORDS, lambda n: "ア" * n)
        self.assert_limit(16_384, "cells.*16,384", (*WORDS, "--layout", "table", "--name", 1),
                          lambda n: "a,b\n" * 9 + ",".join("a" * n))

    def test_text_that_grows_when_decoded(self):
        self.assert_file_refused("more text.*64 MB", (*WORDS, "--encoding", "CP932"),
                                 grid(1000, 23_000, "ｱ").encode("cp932"))

    def test_trees(self):
        for name in ("list.json", "list.yaml"):
            self.assert_size_limit(32, WORDS, '["a"]', name)
            self.assert_limit(64, "64 levels", WORDS,
                              lambda n: '["a",' + "[" * (n - 1) + "]" * n, name)
        # Objects are the dearest values to json-glib.
        self.assert_limit(3_000_000, "values.*3,000,000", WORDS,
                          lambda n: "[" + "{}," * (n - 2) + '"a"]', "list.json")

    def test_aliases(self):
        doubling = "a0: &a0 [x, x]\n" + "".join(
            f"a{level}: &a{level} [*a{level - 1}, *a{level - 1}]\n" for level in range(1, 40))
        self.assert_file_refused("values.*3,000,000", WORDS, doubling, "list.yaml")
        self.assert_file_refused("aliases.*32 MB", WORDS,
                                 "- &a " + "a" * MEGABYTE + "\n- *a" * 32, "list.yaml")

    def test_boards(self):
        self.assert_limit(4096, "4,?096 rows", BOARD, lambda n: grid(1, n))
        self.assert_limit(4096, "4,?096 columns", BOARD, lambda n: grid(n, 1))
        self.assert_refused("4,?096", "lights", "analyse", "99999x99999")
        self.assert_file_refused("64 MB", BOARD, "0".ljust(64 * MEGABYTE + 1))

    def test_other_games_of_lights(self):
        self.assert_file_refused("too large for its rules", (*BOARD, "--torus"), grid(1024, 1025))
        self.assert_file_refused("wiring.*4,?096", (*BOARD, "--wiring", "0"), grid(241, 17))
        self.assert_limit(64, "Flip.*4,?096", BOARD,
                          lambda n: f"64x{n}:{'0' * 4 * MEGABYTE},{'0' * 1024}")
        self.assert_file_refused("too many solutions", ("lights", "solutions"), grid(39, 39))
        self.assert_refused("too many boards", "lights", "analyse", "9x9", "--distribution")

    def test_diagrams(self):
        self.assert_size_limit(32, DIAGRAMS, "X.\n")
        self.assert_limit(1000, "1001x1001", DIAGRAMS, lambda n: grid(n, n, "."))
        self.assert_limit(100_000, "100,000 diagrams", DIAGRAMS, lambda n: "X.\n.O\n\n" * n)
        rows = (grid(1, 1000, ".") + "\n") * 2000
        self.assert_limit(0, "2,000,000 rows", DIAGRAMS, lambda n: rows + "." * n)

    def test_games(self):
        self.assert_limit(100_000, "100,000 games", GAMES, lambda n: "(;B[hh])" * n)
        self.assert_limit(2000, "2,000 moves", GAMES, lambda n: "(" + ";B[]" * n + ")")
        self.assert_limit(26, "26x26", GAMES, lambda n: f"(;SZ[{n}])")
        self.run_capped(0, *GAMES, self.write("deep.sgf", "(;" * MEGABYTE + ")" * MEGABYTE))

    def test_decks_and_questions(self):
        count = ("goita", "count", "--players", 1)
        self.run_capped(0, *count, "--deck", ",".join(["16"] * 8), "--hand-size", 32)
        self.assert_refused("8 kinds", *count, "--deck", ",".join("1" * 9))
        self.assert_refused("128 pieces", *count, "--deck", "64,65")
        self.assert_refused("32", *count, "--deck", "64,64", "--hand-size", 33)
        odds = ("goita", "odds", *("--event", "me:1>=0", "--given", "me:2>=0") * 64)
        self.run_capped(0, *odds)
        self.assert_refused("64 events", *odds, "--event", "me:1>=0")
        self.assert_refused("64 events", *odds, "--given", "me:1>=0")

    def test_records(self):
        self.assert_size_limit(8, ROUNDS, HISTORY + "\n")
        self.assert_limit(10_000, "10,000 rounds", ROUNDS, lambda n: f"{HISTORY}\n" * n)
        self.assert_limit(4096, "4,?096 bytes", ROUNDS, HISTORY.ljust)

    def test_numbers(self):
        self.assert_limit(2**64 - 1, "past the largest number", CASES, str)
        self.assert_limit(1_000_000, "case.*1,000,000 numbers", CASES, lambda n: "5 " * n)
        self.assert_limit(1_000_000, "1,000,000 cases", CASES, lambda n: "5\n" * n)
        self.assert_refused("--divisor", *CASES, "--numbers", 1, "--divisor", 2**64)

    def test_numbers_in_a_file(self):
        full_case = "5 " * 1_000_000 + "\n"
        self.run_capped(0, *CASES, self.write("quiz.txt", "12\n" + f"1000000\n{full_case}" * 12))
        self.assert_file_refused("12,000,000 numbers", CASES, full_case * 12 + "5")


main()
