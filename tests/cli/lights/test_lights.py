import json

from cli.harness import CommandTest, main
from cli.workbooks import xlsx

ALL_ON = "11111\n" * 5


class Lights(CommandTest):
    def solve(self, board, *options, **expected):
        return self.json("lights", "solve", "-", *options, stdin=board, **expected)

    def test_solve(self):
        self.assertEqual(self.solve("111/111/111"),
                         {"solvable": True, "presses": ["101", "010", "101"], "count": 5,
                          "bound": 5, "proven": True, "solutions": "1"})
        self.assertEqual(self.solve("10"), {"solvable": False, "certificate": ["11"]})
        self.assertEqual(self.solve("1_/02", "--states", 4, "--torus")["presses"][0][1], "_")
        self.assertEqual(self.solve("000/000/000", "--target", self.write("on", "###\n" * 3)),
                         self.solve("000/000/000", "--target", 1))
        self.assertEqual(self.solve("001", "--wiring", "0,1;1,2;2"), self.solve("3x1:cc8,2"))

    def test_csv_and_warning(self):
        output, warning = self.run_cli("lights", "solve", "-", "--format", "csv",
                                       stdin="Level 1\n1_\n10\n")
        self.assertEqual(output, "answer,row,c1,c2\r\nfewest,1,1,_\r\nfewest,2,0,0\r\n")
        self.assertIn("Level 1", warning)

    def test_best_found_is_never_called_fewest(self):
        board = ("1" * 79 + "\n") * 79
        stopped = self.solve(board, "--time-limit", 0.2, status=1)
        self.assertFalse(stopped["proven"])
        self.assertEqual(stopped["solutions"], str(2 ** 64))
        text = self.text("lights", "solve", "-", "--any", stdin=board)
        self.assertIn("best found", text)
        self.assertNotIn("fewest", text)

    def test_analyse(self):
        self.assertEqual(self.json("lights", "analyse", "5x5"),
                         {"quiet_patterns": "4", "rank": 23, "nullity": 2})
        self.assertEqual(self.json("lights", "analyse", "5x5", "--states", 6),
                         {"quiet_patterns": "108"})
        counted = self.json("lights", "analyse", self.write("holed", "0_0"), "--distribution")
        self.assertEqual(counted["by_presses"], {"0": "1", "1": "2", "2": "1"})

    def test_lists(self):
        solutions = self.json("lights", "solutions", "-", stdin=ALL_ON)["solutions"]
        self.assertEqual([solution["count"] for solution in solutions], [15] * 4)
        self.assertEqual(self.text("lights", "solutions", "-", "--format", "csv", stdin="10"),
                         "solution,count\r\n")
        self.assertEqual(self.text("lights", "quiet", "2x1", "--format", "csv"),
                         "pattern,count,r1c1,r1c2\r\n1,2,1,1\r\n")
        large = self.json("lights", "quiet", "19x19")
        self.assertEqual((large["generators"], len(large["patterns"])), (True, 16))

    def test_generate(self):
        rules = ("--states", 4, "--pattern", "box", "--target", 2)
        arguments = ("lights", "generate", "5x4", "--presses", 21, "--seed", 3, *rules)
        board = self.text(*arguments)
        self.assertEqual(self.json(*arguments)["board"], board.split())
        self.assertEqual(self.solve(board, *rules)["count"], 21)
        self.assertEqual(self.solve(self.text(*arguments, "--format", "csv"), *rules)["count"], 21)

    def test_hex_and_same(self):
        self.assertEqual(self.solve("_11/111/_11", "--pattern", "hex")["presses"],
                         ["_00", "010", "_00"])
        self.assertEqual(self.solve("110/100", "--pattern", "hex")["presses"], ["100", "000"])
        same = self.solve("111/112/122", "--states", 3, "--target", "same")
        each = [self.solve("111/112/122", "--states", 3, "--target", state) for state in range(3)]
        self.assertEqual(same["count"], min(answer["count"] for answer in each))
        self.assertEqual(same["presses"], each[same["target"]]["presses"])
        self.assertEqual(same["solutions"], "3")
        self.assertEqual(self.solve("10", "--target", "same"),
                         {"solvable": False, "certificate": ["11"]})
        self.assertNotIn("target", each[0])

    def test_many_boards(self):
        arguments = ("lights", "generate", "5x5", "--seed", 1, "--count", 100, "--presses")
        boards = self.json(*arguments, 15)["boards"]
        self.assertEqual(len({"/".join(board) for board in boards}), 100)
        self.assertEqual(self.solve("/".join(boards[-1]))["count"], 15)
        self.assertEqual(self.text(*arguments, 15).split("\n\n")[3].split(), boards[3])
        output, warning = self.run_cli(*arguments, 1)
        self.assertEqual(len(output.split("\n\n")), 25)
        self.assertIn("Only 25 of the 100", warning)
        rising = self.json("lights", "generate", "3x3", "--presses", 1, "--up-to", 2, "--count", 30)
        self.assertEqual(rising["presses"], [1] * 9 + [2] * 21)

    def test_puzzle_file(self):
        for rules in [("--pattern", "hex", "--torus", "--states", 3, "--target", "same"),
                      ("--wiring", "0,1;1,2;2", "--target", self.write("goal", "1_/01")),
                      ("--states", 5, "--target", 4)]:
            with self.subTest(rules):
                saved = self.text("lights", "save", "-", *rules, stdin="1_/10")
                self.assertEqual(self.solve(saved), self.solve("1_/10", *rules))
                self.assertEqual(self.text("lights", "save", "-", stdin=saved), saved)

    def test_every_export_opens_or_is_called_an_answer(self):
        making = ("lights", "generate", "4x3", "--presses", 2, "--seed", 1)
        self.assertIn("second of 3 boards",
                      self.refused("lights", "save", "-", stdin=self.text(*making, "--count", 3)))
        for format_ in "text", "csv", "json":
            for count in [()] if format_ == "text" else [(), ("--count", 3)]:
                first = self.text(*making, *count).split("\n\n")[0].split()
                output, warning = self.run_cli("lights", "save", "-", stdin=self.text(
                    *making, *count, "--format", format_))
                self.assertEqual(json.loads(output)["board"], first)
                self.assertEqual(bool(warning), bool(count))
            for action, board in [("solve", ALL_ON), ("solve", "10"), ("solutions", ALL_ON),
                                  ("quiet", ALL_ON), ("analyse", ALL_ON)]:
                with self.subTest((action, format_)):
                    answer = self.text("lights", action, "-", "--format", format_, stdin=board)
                    self.assertIn("an answer, not a board",
                                  self.refused("lights", "solve", "-", stdin=answer))

    def test_files_of_other_programs(self):
        for text in ['{"name": "One", "size": 2, "grid": [[1, 1], [0, 1]]}',
                     '{"states": 2, "board": "11/01"}', '{"board": ["##", ".#"]}']:
            self.assertEqual(self.json("lights", "save", "-", stdin=text)["board"], ["11", "01"])
        self.assertIn("“size”", self.refused("lights", "solve", "-",
                                             stdin='{"size": 2, "cells": [1, 1, 0, 1]}'))
        (self.folder / "named.txt").write_bytes("Игра\n11\n01\n".encode("cp1251"))
        _, warning = self.run_cli("lights", "solve", "named.txt", "--encoding", "cp1251")
        self.assertIn("Игра", warning)

    def test_board_drawn_in_the_middle_of_a_sheet(self):
        rows = [["Level 1"], [], [None, "", "", ""], [None, "", "", 1], [None, "", 1, 1]]
        (self.folder / "drawn.xlsx").write_bytes(xlsx({"One": rows}))
        self.assertEqual(self.json("lights", "save", "drawn.xlsx")["board"], ["000", "001", "011"])

    def test_refusals(self):
        bad = self.write("bad.txt", "101\n\n01\n")
        for arguments, stdin, expected in [
            (("solve", bad), "", "bad.txt: line 3"),
            (("solve", "-"), "10\n12\n", "line 2"),
            (("solve", "-"), "1" * 4097, "at most 4096"),
            (("solve", "-", "--states", 11), "1", "--states"),
            (("solve", "-", "--target", 2), "1", "--target"),
            (("solve", "-", "--target", self.write("goal", "11")), "1", "goal: "),
            (("solve", "-", "--wiring", "0;2"), "11", "--wiring"),
            (("solve", "-", "--torus"), "3x1:cc8,2", "its own wiring"),
            (("solutions", "-"), ("0" * 39 + "/") * 39, "too many"),
            (("solve", "-", "--pattern", "hex", "--torus"), "11/11/11", "even height"),
            (("solve", "-"), '{"states": 3, "board": ["13"]}', "too high"),
            (("solve", "-"), '{"patern": "x", "board": ["1"]}', "“patern” is no part"),
            (("solve", "-"), '{"pattern": "y", "board": ["1"]}', "“pattern” must be plus|"),
            (("solve", "-"), '{"target": 2, "board": ["1"]}', "“target” must be"),
            (("solve", "-"), '{"torus": "yes", "board": ["1"]}', "“torus” must be"),
            (("solve", "-", "--states", 3), '{"states": 2, "board": ["1"]}', "its own rules"),
            (("generate", "5x5", "--presses", 3, "--up-to", 5), "", "--count"),
            (("generate", "4096", "--presses", 3, "--count", 9), "", "cells in all"),
            (("analyse", "5by5"), "", "not a size"),
            (("analyse", "9x9", "--distribution"), "", "too many"),
            (("analyse", "2000x2000", "--torus"), "", "too large"),
            (("generate", "5x5", "--presses", 16), "", "more than 15"),
            (("generate", "5x5"), "", "--presses"),
        ]:
            with self.subTest(arguments):
                self.assertIn(expected, self.refused("lights", *arguments, stdin=stdin))


main()
