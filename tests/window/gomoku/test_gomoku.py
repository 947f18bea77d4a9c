from window.harness import WindowTest, extents_of, main

LOST = "h8h7j8i8e10j9k10i7k9i6i5j7k7f7g7i10k8i9"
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
        window.expect_spoken(window.find("Gomoku board"), "h8, black stone")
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

        window.paste("f8g8h8/f9g9h7g7/w")
        window.expect("White to move")
        window.press("Defend")
        window.expect("moves hold")
        click_point(window, "a1")
        window.expect("a1 loses to fours (VCF)")
        window.press("Add as Variation")
        window.expect("Black wins")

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

        window.paste(LOST)
        window.expect("Move 18 of 18")
        window.show_tab("Review")
        window.expect("Black lost at move 9, k9")
        window.expect("every other move lost too")
        window.press("Go to the Losing Move")
        window.expect("Move 9 of 18")
        self.text("gomoku", "review", "-", "--threats", "--rule", "renju", "--format", "csv",
                  "--output", "expected.csv", stdin=LOST)
        self.assertEqual(window.export(self.folder / "review.csv"),
                         (self.folder / "expected.csv").read_bytes())

        window.paste("XXXXX\nOOOOO")
        window.expect("Both have five")

    def test_variations_are_kept(self):
        window = self.start(None, self.write("game.sgf", "(;GM[4]XY[z];B[hh];W[hg];B[ig])"))
        window.expect("Opening: Kagetsu, direct opening 4")
        window.keys("alt+Left")
        window.expect("Move 2 of 3")
        click_point(window, "i8")
        window.expect("Variation: move 3 of 3")
        window.set_text("Comment on this move", "<b>rain]")
        window.wait(lambda: ["3", "Black i8 (2/2) – <b>rain]"] in window.rows("Moves"), "the row")
        window.keys("alt+Up")
        window.expect("Kagetsu")
        window.wait(lambda: window.get_text("Comment on this move") == "", "no comment")
        window.keys("alt+Down")
        window.expect("Ugetsu")
        window.menu("Edit the Game", "Make This the Main Line")
        window.expect("Move 3 of 3")
        self.assertEqual(window.close(), 0)
        self.assertIn(b"XY[z]\n;B[hh];W[hg]\n(;B[ih]C[<b>rain\\]])\n(;B[ig]))",
                      self.start("Gomoku").export(self.folder / "saved.sgf"))

    def test_analysis(self):
        window = self.start("Gomoku", size=(360, 720))
        window.show_tab("Analyse")
        window.expect("Black wins with i8")
        window.paste("h8i9")
        window.expect("Black has about")
        window.expect("Estimate")
        window.assert_fits(360)
        window.paste("X..\n.O.\n..X")
        window.press("Let Rows of 3 Win")
        window.expect("− loses. (Rows of 3 win.)")
        window.expect("Perfect play gives a draw")
        self.assertIn(b"c2,draw\r\na1,black", window.export(self.folder / "moves.csv"))
        click_point(window, "a1", size=3)
        window.expect("Black wins with perfect play")
        window.paste("(;GM[4]SZ[9]RU[0])")
        window.press("Solve Outright")
        window.expect("Trying every move")
        window.press("Stop")
        window.expect("The result of perfect play is not decided")
        window.assert_fits(360)

    def test_problems(self):
        problems = self.write("set.sgf", "(;GM[4]AB[fh][gh][hh];B[ih])(;AB[gh][hh][ig][if]RU[0])")
        window = self.start(None, problems, size=(360, 720))
        window.expect("Black to play and win")
        window.assert_fits(360)
        click_point(window, "j8")
        window.expect("The win by fours slipped at move 1, j8")
        window.press("Take Back My Move")
        window.expect("Black to play and win")
        click_point(window, "i8")
        window.expect("the win is still there")
        window.press("Show the Solution")
        window.expect("Solution by fours (VCF)")
        window.press("Next Problem")
        window.expect("Win by threats and fours (VCT)")
        window.show_tab("File")
        window.press("Solve All")
        window.expect("A forced win in 2 of 2")
        window.assert_fits(360)


main()
