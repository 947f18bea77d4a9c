import csv
import io
import json
from fractions import Fraction

from cli.harness import CommandTest, main

DEAL = "12345678,12345678,11112345,11112345,s1"
MIDDLE = DEAL + ",113,2p,3p,431,1p,2p,315"
WHOLE = DEAL + ",116,2p,3p,4p,127,2p,3p,4p,134,2p,3p,4p,158"
HANDS = "{p0: し香馬銀金角飛王, p1: し香馬銀金角飛玉, p2: しししし香馬銀金, p3: しししし香馬銀金}"
RECORD = f"""\ufefflog:
 - hand: {HANDS}
   uchidashi: 0
   game: [[0, し, 角], [0, 香, 飛], [0, 馬, 銀], [0, 金, 王]]
 - hand: {HANDS}
   uchidashi: 1
   game: [[0, し, 角]]
 - hand: {HANDS}
   uchidashi: 0
   game: [[0, し, 馬], [3, 馬, し]]
"""


class Counting(CommandTest):
    def test_count(self):
        one = self.json("goita", "count", "--players", 1)
        self.assertEqual((one["patterns"], one["deals"]), ("3699", "10518300"))
        self.assertEqual([one["by_shi"][key] for key in "5678"], ["81", "28", "7", "1"])
        self.assertEqual(self.json("goita", "count")["deals"], "99561092450391000")
        small = self.json("goita", "count", "--deck", "2,2", "--hand-size", 2, "--players", 2)
        self.assertEqual(small, {"patterns": "3", "deals": "6",
                                 "by_shi": {"0": "1", "1": "1", "2": "1"}})

    def test_check(self):
        self.assertEqual(self.json("goita", "check", "--players", 2), {
            "patterns": "4126296", "visited": "4126296", "agree": True, "proven": True})

    def test_list_of_one_hand(self):
        lines = self.text("goita", "list", "--players", 1).splitlines()
        self.assertEqual(lines[0], "0001,王,王,飛,飛,角,角,金,金")
        self.assertEqual(lines[-1], "3699" + ",歩" * 8)
        rows = self.json("goita", "list", "--players", 1)["rows"]
        self.assertEqual(rows[0], {"index": "1", "hands": ["55667788"], "probability": "1/1753050"})
        self.assertEqual(sum(Fraction(row["probability"]) for row in rows), 1)

    def test_probabilities_add_up_where_factorials_are_large(self):
        table = self.text("goita", "list", "--deck", "40,25,3", "--hand-size", 6, "--players", 2,
                          "--format", "csv")
        rows = list(csv.DictReader(io.StringIO(table)))
        self.assertEqual([row["index"] for row in rows], [str(i + 1) for i in range(len(rows))])
        self.assertEqual(sum(Fraction(int(row["numerator"]), int(row["denominator"]))
                             for row in rows), 1)

    def test_index_round_trip(self):
        row, = self.json("goita", "deal", "--seed", 7)["rows"]
        self.assertEqual(self.json("goita", "index", ",".join(row["hands"]))["rows"], [row])
        self.assertEqual(self.json("goita", "list", "--from", row["index"], "--limit", 1)["rows"],
                         [row])
        self.assertEqual(len(self.json("goita", "list", "--from", 803872133)["rows"]), 2)

    def test_odds(self):
        self.assertEqual(self.json("goita", "odds", "--hand", "ししし香馬銀金飛", "--event",
                                   "partner:王>=1", "--given", "everyone:1<=4"),
                         {"probability": "3983/7038"})
        self.assertEqual(self.json("goita", "odds", "--event", "me:8=3"), {"probability": "0/1"})
        self.assertEqual(self.json("goita", "holdings", "--hand", "11123457")["partner"]["8"],
                         ["10/23", "32/69", "7/69"])

    def test_refusals(self):
        odds = ("odds", "--event", "me:1=1")
        for words, arguments in {
            "3 of 王": (*odds, "--hand", "11123889"),
            "this one has 9": (*odds, "--hand", "111234578"),
            "Condition 1 (me:王=3) can never hold.": (*odds, "--given", "me:8=3"),
            "with this hand": (*odds, "--hand", "11123457", "--given", "me:8=1"),
            "Condition 2 (next:王=1) can never hold together": (
                *odds, "--given", "me:8=2", "--given", "next:8=1"),
            "limit of 128 pieces": ("count", "--deck", "100,100"),
            "too small": ("count", "--deck", "4,4"),
            "the last is 3,699": ("list", "--players", 1, "--from", 3700),
        }.items():
            self.assertIn(words, self.refused("goita", *arguments))


class Play(CommandTest):
    def test_solve(self):
        answer = self.json("goita", "solve", MIDDLE)
        self.assertEqual(answer["moves"], {"51": 10, "52": 10, "54": -10, "p": 20})
        self.assertEqual((answer["value"], answer["line"][0], answer["proven"]), (20, "4p", True))
        played_out = self.json("goita", "replay", "-", stdin=",".join([MIDDLE, *answer["line"]]))
        self.assertEqual(played_out["rounds"][0]["points"], 20)
        self.assertEqual(self.json("goita", "solve", MIDDLE, "--value-only")["value"], 20)
        self.assertIn("all hands are known", self.text("goita", "solve", MIDDLE))

    def test_stop_gives_bounds(self):
        answer = self.json("goita", "solve", DEAL, "--time-limit", "1e-9", status=1)
        self.assertFalse(answer["proven"])
        self.assertLess(answer["value"], answer["bound"])

    def test_king_rule(self):
        history = "11234588,11234567,11123456,11123457,s1,181,2p,3p,4p,128"
        self.assertTrue(self.json("goita", "solve", history)["proven"])
        self.assertIn("Move 5 (128)", self.refused("goita", "solve", history, "--strict-king"))

    def test_after_the_end(self):
        self.assertEqual(self.json("goita", "solve", WHOLE)["value"], -50)
        self.assertIn("has ended", self.refused("goita", "solve", WHOLE + ",2p"))

    def test_replay(self):
        whole, damaged, short = self.json("goita", "replay", self.write("a.yaml", RECORD))["rounds"]
        self.assertEqual(whole, {"history": WHOLE, "finished": True, "seat": 1, "points": 50,
                                 "error": None})
        self.assertIn("line 7, round 2: Move 1: Seat 1 moves out of turn", damaged["error"])
        self.assertEqual((short["history"], short["finished"]), (DEAL + ",113,2p,3p,431", False))
        self.assertIn("b.yaml: ", self.refused("goita", "replay", self.write("b.yaml", "log: [")))

    def test_review(self):
        last = self.json("goita", "review", MIDDLE + ",454")["moves"][-1]
        self.assertEqual(last, {"ply": 8, "seat": 4, "move": "54", "value": -10, "loss": 30,
                                "best": "p"})
        self.assertIn("round 2", self.refused("goita", "review", "-", "--round", 2, stdin=RECORD))


class Files(CommandTest):
    def test_tables(self):
        cells = (DEAL + ",113,2p").split(",")
        markdown = "|".join(["", *"abcdefg", "\n", *["---"] * 7, "\n", *cells, "\n"])
        page = "<table><tr>" + "".join(f"<td>{cell}" for cell in cells) + "</table>"
        for name, text in ("a.md", markdown), ("a.html", page), ("a.json", json.dumps([cells])):
            rounds = self.json("goita", "replay", self.write(name, text))["rounds"]
            self.assertEqual([each["history"] for each in rounds], [",".join(cells)], name)

    def test_encoding(self):
        path = self.write("a.txt", f"{DEAL},1し馬\n".encode("iso-2022-jp"))
        for action in ["replay"], ["summary"], ["review", "--round", 1]:
            self.assertEqual(self.json("goita", *action, path, "--encoding", "ISO-2022-JP"),
                             self.json("goita", *action, "-", stdin=DEAL + ",113"))


class HiddenHands(CommandTest):
    SEEN = "xxxxxxxx,12345678,xxxxxxxx,xxxxxxxx,s1,1x3"

    def advise(self, history, *options):
        return self.json("goita", "advise", history, "--samples", 200, "--seed", 5, *options)

    def test_advice_sees_one_hand(self):
        advice = self.advise(self.SEEN)
        moves = advice["moves"]
        self.assertEqual(set(moves), {"p", "31", "32", "34", "35", "36", "37", "81", "82", "83",
                                      "84", "85", "86", "87"})
        self.assertEqual(advice["move"], max(moves, key=lambda move: moves[move]["points"]))
        self.assertFalse(advice["proven"])
        self.assertEqual(self.advise(DEAL + ",113"), advice)
        self.assertEqual(self.advise("11112345,12345678,12345678,11112345,s1,153"), advice)
        self.assertIn(self.advise(self.SEEN, "--level", 1)["move"], advice["moves"])

    def test_sure_win(self):
        advice = self.advise("22227788,xxxxxxxx,xxxxxxxx,xxxxxxxx,s1")
        self.assertTrue(advice["proven"])
        best = advice["moves"][advice["move"]]
        self.assertEqual((best["wins"], best["sure_points"], best["points"]), (1, 100, 100))

    def test_time_limit_is_no_failure(self):
        advice = self.json("goita", "advise", self.SEEN, "--samples", 10**9, "--time-limit", 0.05)
        self.assertLess(advice["samples"], 10**9)

    def test_refusals(self):
        self.assertIn("Move 3 (361)", self.refused("goita", "advise", self.SEEN[:-1] + "6,2p,361"))
        self.assertIn("Seat 3 is to move", self.refused("goita", "advise", self.SEEN + ",2p"))
        self.assertIn("--hand", self.refused("goita", "holdings", "--history", self.SEEN,
                                             "--hand", "11123457"))

    def test_odds_follow_the_play(self):
        def odds(history, event):
            return self.json("goita", "odds", "--history", history, "--event", event)["probability"]
        self.assertEqual(odds("11123457,x,x,x,s1", "partner:8>=1"), "13/23")
        self.assertEqual(odds(self.SEEN, "previous:8=1"), "6/23")
        early_king = "x,12345677,x,x,s1,1x8"
        self.assertEqual(odds(early_king, "previous:8=1"), "6/7")
        holdings = self.json("goita", "holdings", "--history", early_king)
        self.assertEqual((holdings["previous"]["8"], holdings["next"]["8"]),
                         (["1/7", "6/7"], ["1/1", "0/1"]))

    def test_declared_five(self):
        declared = "11111xxx,12345678,x,x,s1"
        holdings = self.json("goita", "holdings", "--history", declared + ",1x3")
        # One of its seven unseen pieces is face down.
        self.assertEqual(holdings["previous"]["1"][3:7], ["0/1", "5/7", "2/7", "0/1"])
        self.assertNotEqual(self.advise(declared + ",1x3"), self.advise(self.SEEN))

    def test_mistake_or_bad_luck(self):
        # At the end, seat 1 attacks with a piece that a king stops, though it holds more pawns.
        blunder = ("11112345,12345678,11112345,12345678,s2,216,3p,4p,1p,227,3p,4p,1p,234,3p,4p,"
                   "141,2p,3p,4p,113,2p")
        moves = self.json("goita", "review", blunder, "--advice")["moves"]
        self.assertEqual((moves[-2]["verdict"], moves[-2]["advice"]), ("mistake", "11"))
        self.assertEqual(moves[0]["verdict"], "unlucky")
        for move in moves:
            self.assertEqual(move["verdict"] == "unlucky",
                             move["loss"] > 0 and move["verdict"] != "mistake")
        summary = self.json("goita", "summary", self.write("match.txt", f"Title\n{blunder}\n"))
        mistakes = [move["seat"] for move in moves if move["verdict"] == "mistake"]
        self.assertEqual([seat["mistakes"] for seat in summary["seats"]],
                         [mistakes.count(seat) for seat in (1, 2, 3, 4)])


main()
