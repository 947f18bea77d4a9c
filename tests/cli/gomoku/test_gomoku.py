import json

from cli.harness import CommandTest, main

FOURS = "h8i9j8i8i7j6h6k9h7h9j9j7k6k8i6j5i5g7"
LOST = "h8h7j8i8e10j9k10i7k9i6i5j7k7f7g7i10k8i9"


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

    def test_what_a_record_says_is_shown_beside_the_board(self):
        resigned = "(;RU[Renju]RE[W+R];B[hh])"
        game, = self.json("gomoku", "replay", "-", stdin=resigned)["games"]
        self.assertEqual([game["result"], game["recorded"]], ["unfinished", "white"])
        self.assertIn("(recorded: White wins)", self.text("gomoku", "replay", "-", stdin=resigned))
        self.assertIsNone(self.json("gomoku", "replay", "-", stdin="h8")["games"][0]["recorded"])
        self.assertIn("(freestyle assumed)", self.text("gomoku", "replay", "-", stdin="(;B[hh])"))

    def test_encodings(self):
        record = self.folder / "game.sgf"
        record.write_bytes("(;PB[Иван];B[hh])".encode("cp1251"))
        game, = self.json("gomoku", "replay", record, "--encoding", "Windows-1251")["games"]
        self.assertEqual(game["black"], "Иван")
        self.assertFalse(self.json("gomoku", "vcf", record, "--encoding", "Windows-1251")["found"])
        record.write_bytes("(;CA[KOI8-R]PB[Иван];B[hh])".encode("koi8-r"))
        self.assertEqual(self.json("gomoku", "replay", record)["games"][0]["black"], "Иван")

    def test_a_bad_game_costs_only_itself(self):
        games = "(;B[aa])(;GM[3];B[e2e4])(;B[bb];W[cc])"
        output, warning = self.run_cli("gomoku", "replay", "-", "--format", "json", stdin=games)
        self.assertIn("game 2", warning)
        self.assertEqual([game["game"] for game in json.loads(output)["games"]], [1, 3])
        third = self.json("gomoku", "review", "-", "--game", 3, stdin=games)
        self.assertEqual(len(third["moves"]), 2)
        self.assertIn("GM[3]", self.refused("gomoku", "review", "-", "--game", 2, stdin=games))
        self.assertRegex(self.text("gomoku", "convert", "-", stdin=games),
                         r"(?s)B\[aa\].*\(;GM\[3\];B\[e2e4\]\).*W\[cc\]")

    def test_convert(self):
        self.assertEqual(
            self.text("gomoku", "convert", "-",
                      stdin="(;RU[4] XY[a][b];B[hh]C[x\\]](;W[ii])(;W[jj]))"),
            "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[4]XY[a][b]\n;B[hh]C[x\\]]\n(;W[ii])\n(;W[jj]))\n")
        self.assertIn("RU[Renju]\n;B[hh])",
                      self.text("gomoku", "convert", "-", "--rule", "renju", stdin="h8"))
        self.assertIn("SGF", self.refused("gomoku", "convert", "-", "--format", "json", stdin="h8"))

    def test_the_losing_move(self):
        def review(*options, moves=LOST):
            return self.json("gomoku", "review", "-", "--rule", "renju", *options, stdin=moves)
        answer = review("--threats")
        self.assertEqual([answer["losing_ply"], answer["proven"]], [9, True])
        self.assertEqual([answer["moves"][ply]["win"] for ply in (7, 9, 13)],
                         ["none", "vct", "vcf"])
        self.assertNotIn("losing_ply", review())
        self.assertEqual(review("--threats", "--threat-fours", 0)["losing_ply"], 13)
        self.assertIsNone(review("--threats", moves=LOST[:22])["losing_ply"])
        self.assertEqual(review("--threats", moves=LOST[:22] + " 0-1")["losing_ply"], 9)

    def test_problems(self):
        problems = "(;AB[fh][gh][hh];B[ih])(;AB[gh][hh][ig][if])(;AB[aa]AW[oo]PL[W])"
        answer = self.json("gomoku", "problems", "-", "--threat-fours", 1, stdin=problems)
        self.assertEqual(
            [(one["stone"], one["win"], one["first_moves"]) for one in answer["problems"]],
            [("black", "vcf", ["e8", "i8"]), ("black", "vct", []), ("white", "none", [])])
        self.assertRegex(self.text("gomoku", "problems", "-", "--format", "csv", stdin="f8g8h8//b"),
                         "^problem,title,stone,win,length,first_moves,line\r\n1,,black,vcf,2,")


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

    def test_defend_against_threats(self):
        def defend(position, *options):
            return self.json("gomoku", "defend", position, "--rule", "renju", *options)
        position = LOST[:22]
        self.assertEqual(defend(position)["moves"], ["i9", "i5"])
        answer = defend(position, "--threats")
        self.assertEqual([answer["moves"], answer["undecided"], answer["proven"]], [[], [], True])
        answer = defend("g8h8i9i10/a1/w", "--threats", "--threat-fours", 1)
        self.assertEqual(defend("g8h8i9i10/a1/w")["threat"], [])
        self.assertTrue(answer["threat"])

    def test_all_first_moves(self):
        self.assertEqual(self.json("gomoku", "vcf", "f8g8h8//b", "--all")["first_moves"],
                         ["e8", "i8"])
        self.assertEqual(self.json("gomoku", "vcf", "h8", "--all")["first_moves"], [])

    def test_a_win_by_a_forbidden_point_is_called_that(self):
        position = "d12h11e12h9h12i9f11j9g11d8e10g8g10h8i10e6g9i6f6"
        arguments = "gomoku", "vcf", position, "--rule", "renju"
        self.assertIn("forbidden point", self.run_cli(*arguments)[1])
        self.assertEqual(self.json(*arguments)["reason"], "forbidden")

    def test_a_position_may_be_a_file(self):
        three = self.write("three.sgf", "(;RU[4]AB[fh][gh][hh])")
        self.assertEqual(self.json("gomoku", "vcf", three)["length"], 2)
        self.assertEqual(self.json("gomoku", "vcf", "-", stdin="f8g8h8//b")["length"], 2)
        diagram = "XXXX.\nOOO..\nO....\n.....\n....."
        self.assertEqual(self.text("gomoku", "move", "-", stdin=diagram), "e5\n")
        self.assertIn("--game", self.refused("gomoku", "vcf", "-", stdin="(;)(;)"))
        self.assertIn("empty", self.refused("gomoku", "vcf", "-"))
        self.assertNotIn("point", self.refused("gomoku", "vcf", "missing.sgf"))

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


class Play(CommandTest):
    def test_nodes_make_a_move_repeatable(self):
        moves = {self.text("gomoku", "move", "h8i9j8", "--nodes", 3000, "--threads", threads)
                 for threads in (1, 2, 4)}
        self.assertEqual(len(moves), 1)

    def test_analyse(self):
        answer = self.json("gomoku", "analyse", FOURS, "--nodes", 20000, "--moves", 2)
        best, second = answer["moves"]
        self.assertEqual([best["chance"], best["proven"], best["line"][0]], [1, True, best["move"]])
        self.assertNotEqual(best["move"], second["move"])
        for move in self.json("gomoku", "analyse", "h8i9", "--time-limit", 0.1)["moves"]:
            self.assertTrue(0 < move["chance"] < 1 and not move["proven"])
        self.assertRegex(self.text("gomoku", "analyse", "h8", "--nodes", 99, "--format", "csv"),
                         "^move,chance,proven,line\r\n")

    def test_solve(self):
        small = "--size", 3, "--run", 3
        answer = self.json("gomoku", "solve", "b2", "--all", *small)
        self.assertEqual([answer["result"], answer["proven"]], ["draw", True])
        self.assertEqual(answer["moves"], {**dict.fromkeys(["a1", "a3", "c1", "c3"], "draw"),
                                           **dict.fromkeys(["a2", "b1", "b3", "c2"], "black")})
        self.assertEqual(self.json("gomoku", "solve", "//b", "--size", "4x3", "--run", 3)["result"],
                         "black")
        self.assertEqual(self.json("gomoku", "solve", "a1b1a2b2a3", *small),
                         {"result": "black", "move": None, "proven": True})
        self.assertIn(self.text("gomoku", "move", "a1b2c3", *small).strip(),
                      ["a2", "b1", "b3", "c2"])
        self.assertIn("--run", self.run_cli("gomoku", "solve", "//b", "--size", 3)[1])

    def test_what_is_not_solved_is_not_decided(self):
        self.assertEqual(self.json("gomoku", "solve", "//b", "--time-limit", 0.05, status=1),
                         {"result": None, "move": None, "proven": False})
        self.assertIn("both", self.refused("gomoku", "solve", "a1a2/b1b2/b", "--run", 2))
        self.assertIn("longer", self.refused("gomoku", "solve", "//b", "--run", 9))

    def engine(self, *commands):
        return self.text("gomoku", "engine", stdin="\r\n".join(commands)).splitlines()

    def test_engine(self):
        four = [f"{column},0,2" for column in range(4)] + ["9,9,1", "9,11,1", "12,3,1"]
        replies = self.engine("START 15", "INFO timeout_turn 20", "BEGIN", "RESTART", "BOARD",
                              *four, "DONE", "TAKEBACK 4,0", "TAKEBACK 3,0", "TURN 3,0", "END",
                              "ABOUT")
        self.assertEqual(replies, ["OK", "7,7", "OK", "4,0", "OK", "OK", "4,0"])

    def test_engine_obeys_the_rule(self):
        six = [f"{x},0,1" for x in (0, 1, 2, 4, 5)] + [f"{x},9,2" for x in (0, 1, 2, 3, 9)]
        for rule, move in [(0, "3,0"), (1, "4,9"), (4, "4,9")]:
            self.assertEqual(self.engine("START 20", f"INFO rule {rule}", "BOARD", *six, "DONE"),
                             ["OK", move])

    def test_engine_refuses_bad_commands(self):
        replies = self.engine("BEGIN", "START 99", "START 15", "TURN 15,0", "TURN x", "DANCE",
                              "TURN 1,1" + " " * 5000 + "1", "TAKEBACK 1,1", "BOARD", "1,1,7",
                              "DONE")
        self.assertEqual([reply.split()[0] for reply in replies],
                         ["ERROR", "ERROR", "OK", "ERROR", "ERROR", "UNKNOWN", "UNKNOWN", "ERROR",
                          "ERROR"])


main()
