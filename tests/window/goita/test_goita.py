import json

from window.harness import WindowTest, main

DEAL = "12345678,12345678,11112345,11112345,s1"
MIDDLE = DEAL + ",113,2p,3p,431,1p,2p,315"
WON = DEAL + ",116,2p,3p,4p,127,2p,3p,4p,134,2p,3p,4p,158"
SEEN = "xxxxxxxx,12345678,xxxxxxxx,xxxxxxxx,s1,1x3"
HANDS = "{p0: 12345678, p1: 12345678, p2: 11112345, p3: 11112345}"
RECORD = f"""log:
 - {{hand: {HANDS}, uchidashi: 0, score: [70, 0], game: [[0, し, 馬], [3, 馬, し]]}}
 - {{hand: {HANDS}, uchidashi: 1, game: [[0, し, 角]]}}
"""


def focus_by_clicking(window, board):
    window.click(board, across=0.1, down=0.1)
    window.wait(lambda: window.has_focus(board), "the focus on the board")


class Goita(WindowTest):
    def csv_of(self, *arguments):
        self.text("goita", *arguments, "--format", "csv", "--output", "expected.csv")
        return (self.folder / "expected.csv").read_bytes()

    def test_counting_browsing_and_odds(self):
        window = self.start("Goita")
        window.show_tab("Counts")
        window.expect("803,872,134 patterns")
        window.click("2", "button")
        window.expect("4,126,296 patterns")
        window.press("Check by Enumeration")
        window.expect("The counts agree")

        window.show_tab("Browse")
        window.set_text("Index", "4126297")
        window.expect("the last is 4,126,296")
        window.set_text("Index", "4,126,000")
        window.expect("From pattern 4,126,000 of")
        window.keys("ctrl+e")
        window.expect("297 rows")
        window.press("Export")
        self.assertEqual(window.save_as(self.folder / "range.csv"),
                         self.csv_of("list", "--players", 2, "--from", 4126000))

        window.click("1", "button")
        window.expect("3,699 rows")
        window.sort("Patterns", "Probability")
        window.wait(lambda: window.rows("Patterns")[0][1] == "1 in 10,518,300", "the sort")
        window.click("2", "button")

        window.show_tab("Odds")
        window.expect("exactly 13/23")
        window.press("Add 王")
        window.expect("this one has 9")
        window.press("Remove 飛")
        window.press("Add 王")
        window.expect("exactly 1/3")
        window.press("Add a condition")
        window.set_text("Your hand", "ししししししし王")
        odds = self.json("goita", "odds", "--hand", "11111118", "--event", "partner:8>=1",
                         "--given", "partner:1>=1")
        window.expect("exactly " + odds["probability"])

        self.assertEqual(window.close(), 0)
        window = self.start("Goita")
        window.show_tab("Counts")
        window.expect("4,126,296 patterns")
        window.show_tab("Odds")
        self.assertEqual(window.get_text("Your hand"), "11111118")

    def test_playing_and_reviewing(self):
        window = self.start(None, self.write("game.yaml", RECORD))
        window.expect("seats 1 and 3 had 70")
        window.expect("Move 4 of 4")
        window.expect("round 2: Move 1: Seat 1 moves out of turn")
        window.choose("Round", 1)
        window.expect("Move 0 of 0")

        window.press("Edit the Deal…")
        window.set_text("History", MIDDLE + ",461")
        window.expect("Move 8 (461): Seat 4 holds no 角")
        window.set_text("History", MIDDLE)
        window.press("Use This Deal")
        window.expect("Seats 2 and 4 can win 20")
        window.wait(lambda: [row[1] for row in window.rows("Moves and their values")] ==
                    ["wins 20", "wins 10", "wins 10", "loses 10"], "the values")

        focus_by_clicking(window, window.find("Goita table", "image"))
        window.keys("4", "5")
        window.expect("now choose the attack")
        window.keys("4")
        window.expect("Seats 1 and 3 can win 10")
        window.keys("ctrl+z")
        window.expect("Seats 2 and 4 can win 20")
        window.keys("ctrl+shift+z", "ctrl+c")
        window.wait(lambda: window.get_clipboard() == MIDDLE + ",454", "the history")

        window.show_tab("Review")
        window.expect("by bad luck")
        self.assertEqual(window.export(self.folder / "review.csv"),
                         self.csv_of("review", MIDDLE + ",454", "--advice"))

    def test_match(self):
        saved = {"at_once": True, "hints": True,
                 "match": {"rounds": [WON, WON, "22227788,11113456,11133445,11134556,s1"]}}
        (self.folder / "data/tokeru").mkdir(parents=True)
        self.write("data/tokeru/goita.json", json.dumps({"format": 1, "state": saved}))
        window = self.start("Goita")
        window.expect("Your side 100, opponents 0")
        window.expect("It wins at least 100 points")
        board = window.find("Goita table", "image")
        self.assertIn("2 · Opponent: 8 pieces", board.description)
        focus_by_clicking(window, board)
        for keys, left in (("22", "王王飛飛香香"), ("22", "王王飛飛"), ("77", "王王")):
            window.expect("Your lead")
            window.keys(*keys)
            window.wait(lambda left=left: f"You: {left}\n" in board.description, "the move")
        window.expect("Your lead")
        window.keys("8", "8")
        window.expect("You win the match, 200 to 0")
        window.export(self.folder / "match.yaml")
        rounds = self.json("goita", "replay", self.folder / "match.yaml")["rounds"]
        self.assertEqual([each["points"] for each in rounds], [50, 50, 100])
        window.press("Review the Match")
        window.expect("Rounds 1 to 3: seats 1 and 3 scored 200")
        window.press("Whole Match")
        window.wait(lambda: len(window.rows("The whole match")) == 4, "the seats")

    def test_declared_five(self):
        window = self.start(None, self.write("seen.txt", f"Club night\n{SEEN}\n"))
        window.expect("Estimated by playing out")
        window.click("Previous opponent", "label")
        window.click("Partner", "label")
        window.expect("in which seat 4 has 5 し")
        window.keys("ctrl+c")
        window.wait(lambda: window.get_clipboard() == "11111" + SEEN[5:], "the history")
        self.assertTrue(window.export(self.folder / "table.svg").startswith(b"<?xml"))

    def test_advice_in_a_narrow_window(self):
        window = self.start("Goita", size=(360, 720))
        window.expect("Your lead")
        window.assert_fits(360)
        window.show_tab("Advice")
        window.press("New Round")
        window.expect("Enter your hand")
        window.set_text("Your hand", "し香馬銀金角飛")
        window.press("Add 飛")
        window.choose("First lead", 3)
        window.expect("What did seat 4 attack with?")
        window.press("Lay 王")
        window.expect("You cannot stop 王")
        window.assert_fits(360)
        window.press("Odds Now")
        window.expect("exactly 0/1")
        window.assert_fits(360)


main()
