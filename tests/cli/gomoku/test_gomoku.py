from cli.harness import CommandTest, main

FOURS = "h8i9j8i8i7j6h6k9h7h9j9j7k6k8i6j5i5g7"


class Files(CommandTest):
    def test_verdicts(self):
        for rows, verdict in [("XXOXO OXOXX OOOOO OXOX. XOXXO", "O"),
                              ("O..XX OOXXO OOXXX XX.OO XOOXO", "X"),
                              ("...XXX XX.... ......", "D"), ("XXXXX OOOOO", "BOTH")]:
            self.assertEqual(self.text("gomoku", "judge", "-", stdin=rows.replace(" ", "\n")),
                             verdict + "\n")
        self.assertEqual(self.text("gomoku", "judge", "-", "--rule", "standard", stdin="XXXXXX"),
                         "D\n")
        self.assertEqual(self.json("gomoku", "judge", "-", "--run", 2, stdin="..O\n.OX"),
                         {"winner": "O", "lines": [{"stone": "O", "from": [1, 3], "to": [2, 2]}]})

    def test_largest_diagram(self):
        rows = ["." * 1000] * 999 + ["." * 995 + "O" * 5]
        self.assertEqual(self.json("gomoku", "judge", "-", stdin="\n".join(rows))["lines"],
                         [{"stone": "O", "from": [1000, 996], "to": [1000, 1000]}])

    def test_many_diagrams(self):
        text = "=Sum\nXXXXX\n\nSecond\nOO\nXX\n"
        self.assertEqual(self.text("gomoku", "judge", "-", "--format", "csv", stdin=text),
                         "diagram,line,title,size,winner\r\n1,2,'=Sum,5x1,X\r\n"
                         "2,5,Second,2x2,D\r\n")
        diagrams = self.json("gomoku", "judge", "-", stdin=text)["diagrams"]
        self.assertEqual([diagram["winner"] for diagram in diagrams], ["X", "D"])

    def test_the_rule_decides_an_overline(self):
        moves = "b10e10f11g9f10h8f8g7f7i10f12q5f9"
        for rule, expected in [("freestyle", ["black", 13, "five"]),
                               ("standard", ["unfinished", 13, None]),
                               ("renju", ["white", 13, "forbidden"])]:
            game, = self.json("gomoku", "replay", "-", "--size", 20, "--rule", rule,
                              stdin=moves)["games"]
            self.assertEqual([game["result"], game["ply"], game["reason"]], expected)

    def test_the_option_beats_the_rule_of_a_record(self):
        for options, rule in [((), "renju"), (("--rule", "standard"), "standard")]:
            answer = self.json("gomoku", "replay", "-", *options, stdin="(;RU[4];B[hh])")
            self.assertEqual(answer["games"][0]["rule"], rule)

    def test_what_is_skipped_is_said(self):
        output, warning = self.run_cli("gomoku", "replay", "-", stdin="a1a2b1b2c1c2d1d2e1e2")
        self.assertEqual(output, "Game 1: Black wins at move 9\n")
        self.assertIn("1 move comes after the end", warning)
        self.assertIn("“Caro”", self.run_cli("gomoku", "replay", "-", stdin="(;RU[Caro])")[1])

    def test_review(self):
        games = "h8i9\n" + FOURS + "a1"
        self.assertIn("--game", self.refused("gomoku", "review", "-", stdin=games))
        answer = self.json("gomoku", "review", "-", "--game", 2, stdin=games)
        last = answer["moves"][-1]
        self.assertEqual([last["ply"], last["mark"], answer["proven"]], [19, "missed", True])
        self.assertEqual(last["line"], self.json("gomoku", "vcf", FOURS)["line"])

    def test_bad_files(self):
        ragged = self.write("ragged.txt", "XXO\nXO\nOOX\n")
        self.assertIn("ragged.txt: line 2", self.refused("gomoku", "judge", ragged))
        self.assertIn("replay", self.refused("gomoku", "judge", "-", stdin="(;B[aa])"))
        self.assertIn("judge", self.refused("gomoku", "replay", "-", stdin="XO\nOX"))


class Positions(CommandTest):
    def test_forbidden(self):
        self.assertEqual(self.json("gomoku", "forbidden", "g8h8i9i10//b"), {"points": {"i8": "33"}})
        self.assertEqual(self.text("gomoku", "forbidden", "a1b1c1e1f1//b"),
                         "d1 6 (a1 b1 c1 d1 e1 f1)\n")

    def test_vcf(self):
        answer = self.json("gomoku", "vcf", FOURS, "--rule", "renju")
        self.assertEqual([answer["found"], answer["length"], answer["proven"]], [True, 5, True])
        game, = self.json("gomoku", "replay", "-", "--rule", "renju",
                          stdin=FOURS + "".join(answer["line"]))["games"]
        self.assertEqual([game["result"], game["ply"]], ["black", 27])
        self.assertEqual(self.json("gomoku", "vcf", "h8"),
                         {"found": False, "length": 0, "line": [], "proven": True})

    def test_every_branch_of_a_vct_ends_in_five(self):
        def games(node, moves):
            moves += node["move"]
            for defence, reply in node["replies"].items():
                yield from games(reply, moves + defence)
            yield moves + (" pass " + "".join(node["otherwise"]) if node["otherwise"] else "")
        answer = self.json("gomoku", "vct", "g8h8i9i10//b", "--threat-fours", 1)
        self.assertEqual(answer["move"], answer["tree"]["move"])
        text = "\n".join(games(answer["tree"], "g8h8i9i10//b/"))
        results = self.json("gomoku", "replay", "-", stdin=text)["games"]
        self.assertEqual({game["result"] for game in results}, {"black"})

    def test_none_and_stopped_differ(self):
        none = self.json("gomoku", "vct", "a1o15", "--threat-fours", 1)
        self.assertEqual([none["found"], none["proven"]], [False, True])
        stopped = self.json("gomoku", "vct", "h8i9j8i8i7g9j6k5j7j9", "--time-limit", "0.000001",
                            status=1)
        self.assertEqual([stopped["found"], stopped["proven"]], [False, False])

    def test_defend(self):
        self.assertEqual(self.json("gomoku", "defend", "f8g8h8//w")["moves"], ["e8", "i8"])
        self.assertIn("No move stops it", self.text("gomoku", "defend", "f8g8h8i8//w"))
        self.assertIn("is threatened", self.text("gomoku", "defend", "h8"))

    def test_move(self):
        lost = "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10"
        self.assertEqual(self.text("gomoku", "move", lost, "--level", 1), "e7\n")
        self.assertRegex(self.json("gomoku", "move", "h8i9", "--time-limit", 0.05)["move"],
                         r"^[a-o]\d+$")
        self.assertEqual(self.text("gomoku", "move", "", "--size", 5, "--level", 3), "c3\n")

    def test_bad_positions(self):
        self.assertIn("move 2", self.refused("gomoku", "vcf", "h8h8"))
        self.assertIn("--size", self.refused("gomoku", "vcf", "h8", "--size", 27))
        self.assertIn("over", self.refused("gomoku", "move", "a1a2a3a4a5//w"))


main()
