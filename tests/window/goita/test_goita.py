import pyatspi

from window.harness import WindowTest, main

DEAL = "12345678,12345678,11112345,11112345,s1"
MIDDLE = DEAL + ",113,2p,3p,431,1p,2p,315"
HANDS = "{p0: 12345678, p1: 12345678, p2: 11112345, p3: 11112345}"
RECORD = f"""log:
 - {{hand: {HANDS}, uchidashi: 0, score: [70, 0], game: [[0, し, 馬], [3, 馬, し]]}}
 - {{hand: {HANDS}, uchidashi: 1, game: [[0, し, 角]]}}
"""


def focus_by_clicking(window, board):
    """The first click after a drop-down has been used is sometimes lost."""
    def has_focus():
        window.click(board, across=0.1, down=0.1)
        return board.getState().contains(pyatspi.STATE_FOCUSED)
    window.wait(has_focus, "the focus on the board")


class Goita(WindowTest):
    def csv_of(self, *arguments):
        self.text("goita", *arguments, "--format", "csv", "--output", "expected.csv")
        return (self.folder / "expected.csv").read_bytes()

    def test_counting_browsing_and_odds(self):
        window = self.start("Goita")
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

        window.click("1", "label")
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
        window.set_text("Type your hand", "ししししししし王")
        odds = self.json("goita", "odds", "--hand", "11111118", "--event", "partner:8>=1",
                         "--given", "partner:1>=1")
        window.expect("exactly " + odds["probability"])

        self.assertEqual(window.close(), 0)
        window = self.start("Goita")
        window.expect("4,126,296 patterns")
        window.show_tab("Odds")
        self.assertEqual(window.get_text("Type your hand"), "11111118")

    def test_playing_and_reviewing(self):
        window = self.start(None, self.write("game.yaml", RECORD))
        window.expect("seats 1 and 3 had 70")
        window.expect("Move 4 of 4")
        window.expect("round 2: Move 1: Seat 1 moves out of turn")
        window.choose("Round", 1)
        window.expect("Move 0 of 0")

        window.set_text("History", MIDDLE + ",461")
        window.expect("Move 8 (461): Seat 4 holds no 角")
        window.set_text("History", MIDDLE)
        window.expect("Seats 2 and 4 can win 20")
        window.wait(lambda: [row[1] for row in window.rows("Moves and their values")] ==
                    ["+20", "+10", "+10", "−10"], "the values")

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
        window.expect("gave points away")
        self.assertEqual(window.export(self.folder / "review.csv"),
                         self.csv_of("review", MIDDLE + ",454"))


main()
