from window.harness import WindowTest, extents_of, main

FOURS = "h8i9j8i8i7j6h6k9h7h9j9j7k6k8i6j5i5g7"
MARGIN = 0.6


def click_point(window, name, size=15):
    board = window.find("Gomoku board")
    box = extents_of(board)
    cell = min(box.width, box.height) / (size + 2 * MARGIN)
    column, row = ord(name[0]) - ord("a"), size - int(name[1:])
    window.click(board, across=0.5 + (column - (size - 1) / 2) * cell / box.width,
                 down=0.5 + (row - (size - 1) / 2) * cell / box.height)


class Gomoku(WindowTest):
    def test_playing_and_remembering(self):
        window = self.start("Gomoku")
        window.expect("Black wins in")
        self.assertIsNone(window.look("File", "page tab"))
        window.press("New Game")
        window.expect("Move 0 of 0")
        click_point(window, "g8")
        window.expect("White to move")
        window.keys("Down", "space", "Up", "Right", "Return")
        window.expect("Move 3 of 3")
        window.wait(lambda: window.find("Gomoku board").description == "h8, black stone",
                    "the point to be described")
        window.keys("alt+Left")
        window.expect("Move 2 of 3")
        window.keys("ctrl+c")
        window.wait(lambda: window.get_clipboard() == "g8g7", "the moves")
        window.keys("alt+End")
        window.choose("Computer", 2)
        window.expect("Move 4 of 4")

        self.assertEqual(window.close(), 0)
        window = self.start()
        window.expect("Move 4 of 4")
        click_point(window, "a1")
        window.expect("Move 6 of 6")
        window.keys("ctrl+z")
        window.expect("Move 4 of 4")

    def test_forbidden_points_and_proofs(self):
        window = self.start("Gomoku")
        window.paste("g8h8i9i10//b")
        window.expect("Move 0 of 0")
        click_point(window, "h8")
        window.keys("Right")
        window.expect("i8 is forbidden to Black (double three)")
        window.keys("space")
        window.expect("White wins")
        window.keys("ctrl+z")
        window.press("Find a Win")
        window.expect("Black can win by threats")
        click_point(window, "a1")
        window.expect("Win: step 3")

        window.paste("f8g8h8//w")
        window.expect("White to move")
        window.press("Defend")
        window.expect("2 moves stop the win")

    def test_files(self):
        games = self.write("games.sgf", "(;GM[4]RU[0];B[aa])(;RU[4]PB[<b>]PW[&];B[hh];W[ii])")
        window = self.start(None, games)
        window.expect("2 games")
        window.click(window.find("<b>", "label",
                                 window.find("Games or diagrams of the file", "table")))
        window.show_tab("Board")
        window.expect("<b> (Black) against & (White)")
        window.paste("XXO\nXO\nOOX")
        window.expect("line 2")
        self.assertIn(b"PB[<b>]PW[&]\n;B[hh];W[ii])", window.export(self.folder / "game.sgf"))

        window.paste(FOURS + "a1")
        window.expect("Move 19 of 19")
        window.show_tab("Review")
        window.expect("1 missed win by fours")
        self.text("gomoku", "review", "-", "--rule", "renju", "--format", "csv", "--output",
                  "expected.csv", stdin=FOURS + "a1")
        self.assertEqual(window.export(self.folder / "review.csv"),
                         (self.folder / "expected.csv").read_bytes())

        window.paste("XXXXX\nOOOOO")
        window.expect("Both have five")


main()
