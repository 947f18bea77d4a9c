from cli.harness import CommandTest, main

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
            (("analyse", "5by5"), "", "not a size"),
            (("analyse", "9x9", "--distribution"), "", "too many"),
            (("analyse", "2000x2000", "--torus"), "", "too large"),
            (("generate", "5x5", "--presses", 16), "", "more than 15"),
            (("generate", "5x5"), "", "--presses"),
        ]:
            with self.subTest(arguments):
                self.assertIn(expected, self.refused("lights", *arguments, stdin=stdin))


main()
