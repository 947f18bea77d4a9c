import math
import time

from window.harness import ROWS_READ, WindowTest, extents_of, main, xdotool

BOARD = "Lights Out board"


def point_of_cell(window, row, column):
    """Of a 5x5 board, which is centred in its widget and takes nearly all of the shorter side."""
    node = window.find(BOARD)
    box = extents_of(node)
    cell = min(box.width, box.height) / 5.6
    return window.point_of(node, 0.5 + (column - 2) * cell / box.width,
                           0.5 + (row - 2) * cell / box.height)


def click_cell(window, row, column):
    xdotool("mousemove", *point_of_cell(window, row, column), "sleep", 0.05, "click", 1)


def expect_board(window, rows):
    def is_shown():
        window.keys("ctrl+c")
        return window.get_clipboard().split() == rows.split("/")
    window.wait(is_shown, lambda: f"{rows}, not {window.get_clipboard()!r}")


class Lights(WindowTest):
    def test_playing_and_remembering(self):
        window = self.start()
        window.keys("alt+2")
        window.expect("Your presses: 0")
        window.keys("Right", "space")
        window.expect("Your presses: 1")
        window.click("Ladder")
        window.expect("Your presses: 0 · Best possible: 1")
        window.click(BOARD)
        window.expect("Perfect")
        window.press("Next Level")
        window.expect("Best possible: 2")
        window.paste("01010/10101/10001/01010/00100")
        window.expect("Best possible: 13")
        click_cell(window, 2, 2)
        window.expect("14 more presses")
        window.expect("Your presses: 1 · Best possible: 13")
        window.keys("Up", "Left")
        window.expect_spoken(window.find(BOARD), "Row 2, column 2, off")

        self.assertEqual(window.close(), 0)
        window = self.start()
        window.expect("Your presses: 1 · Best possible: 13")
        window.set_number("Difficulty", 16)
        window.press("New Puzzle")
        window.expect("none needs more than 15")
        window.expect("Best possible: 15")
        window.set_number("Difficulty", 3)
        window.press("New Puzzle")
        window.expect("Best possible: 3")
        window.click("Hint")
        window.keys("space")
        window.expect("2 more presses")
        window.click("Show Solution")
        window.click("Press for Me")
        window.expect("Solved!")
        window.expect("Presses, with help: 3")
        self.assertIsNone(window.look("Perfect"))
        window.keys("ctrl+z")
        window.expect("2 more presses")
        window.click("Ladder")
        window.expect("Your presses: 0 · Best possible: 2")

    def test_editing(self):
        window = self.start("Lights Out")
        window.click("Edit")
        window.press("Clear")
        window.expect("Nothing to press")
        xdotool("mousemove", *point_of_cell(window, 0, 0), "sleep", 0.05, "mousedown", 1,
                "sleep", 0.05, "mousemove", *point_of_cell(window, 0, 3),
                "sleep", 0.1, "mouseup", 1)
        expect_board(window, "11110/00000/00000/00000/00000")
        window.keys("ctrl+z")
        window.click("Holes")
        click_cell(window, 1, 1)
        expect_board(window, "00000/0_000/00000/00000/00000")

        window.click("Wiring")
        click_cell(window, 0, 0)
        click_cell(window, 2, 2)
        window.click("Play")
        click_cell(window, 0, 0)
        expect_board(window, "11000/1_000/00100/00000/00000")
        window.expect("1 more press")

        window.click("Edit")
        window.click(window.find("Goal", within=window.find("What to edit")))
        for row, column in (0, 0), (0, 1), (1, 0), (2, 2):
            click_cell(window, row, column)
        window.expect("Nothing to press")

    def test_files_and_analysis(self):
        board = self.write("board.txt", "■■■■\n" * 4)
        window = self.start(None, board)
        window.expect("4 presses")
        self.check_export(window, "solve", board)
        window.show_tab("Analysis")
        window.expect("(the rank): 12. Spare ones (the nullity): 4.")
        window.show_tab("Solutions")
        window.expect("16 solutions")
        self.check_export(window, "solutions", board)
        window.sort("Solutions", "Presses")
        time.sleep(0.6)  # Sooner would be a double click.
        window.sort("Solutions", "Presses")
        window.wait(lambda: window.rows("Solutions")[0][0] != "1", "the sort")
        lines = window.export(self.folder / "sorted.csv").decode().split()[1:ROWS_READ + 1]
        self.assertEqual([line.split(",")[:2] for line in lines], window.rows("Solutions"))
        window.show_tab("All Boards")
        window.expect("At most 7 presses")

        window.show_tab("Board")
        window.paste("11\n1\n")
        window.expect("line 2")
        window.expect("4 presses")
        window.paste("1000/0000/0000/0000")
        window.expect("an odd number must flip")
        window.paste(("1" * 79 + "\n") * 79)
        window.expect("looking for fewer")
        window.keys("Escape")
        window.expect("Best found")

    def test_shapes_and_puzzle_file(self):
        window = self.start("Lights Out")
        window.click("Ring", "button")
        window.expect("Nothing to press")
        node = window.find(BOARD)
        box = extents_of(node)
        radius = 1.46 * min(min(box.width, box.height) / 4.53, 120)
        for lamp in 1, 2, 3:
            angle = lamp * math.pi / 4
            window.click(node, across=0.5 + radius * math.sin(angle) / box.width,
                         down=0.5 - radius * math.cos(angle) / box.height)
        window.press("Solve")
        window.expect("1 press")
        expect_board(window, "01110000")
        window.click("Hexagon", "button")
        expect_board(window, "_000_/0000_/00000/0000_/_000_")

        window.paste("120")
        window.expect("it was given 3 states")
        window.click("Wiring")
        window.set_clipboard("0;1;2")
        window.press("Paste")
        window.expect("3 presses")
        window.menu("Export", "Save Puzzle…")
        window.save_as(self.folder / "puzzle.json")
        self.assertEqual(self.json("lights", "solve", "puzzle.json")["presses"], ["210"])
        window.press("Clear")
        window.expect("No solution")
        window.open(self.folder / "puzzle.json")
        window.expect("3 presses")
        window.export(self.folder / "answer.csv")
        window.open(self.folder / "answer.csv")
        window.expect("an answer, not a board")

    def test_worksheets_and_narrow_views(self):
        window = self.start("Lights Out")
        window.show_tab("Worksheets")
        window.expect("12 boards to print")
        window.set_number("Presses", 1)
        window.set_number("Number of boards", 30)
        window.expect("Only 25 of the 30 boards")
        window.press("Save as PDF…")
        self.assertTrue(window.save_as(self.folder / "sheets.pdf").startswith(b"%PDF"))
        window.resize(360, 720)
        for view, text in [("Solutions", "4 solutions"), ("Analysis", "4 quiet patterns"),
                           ("Worksheets", "25 boards"), ("Board", "13 presses")]:
            window.show_tab(view)
            window.expect(text)
            window.assert_fits(360)
        window.click("Edit")
        window.click("Wiring")
        window.find("Paste", "button")
        window.assert_fits(360)

    def check_export(self, window, *arguments):
        self.text("lights", *arguments, "--format", "csv", "--output", "expected.csv")
        self.assertEqual(window.export(self.folder / f"{arguments[0]}.csv"),
                         (self.folder / "expected.csv").read_bytes())


main()
