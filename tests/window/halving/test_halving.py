from window.harness import WindowTest, main


class Halving(WindowTest):
    def test_typing_trying_and_remembering(self):
        window = self.start("Halving")
        window.expect("Proved fewest")
        window.set_text("Numbers to clear", "10 21")
        window.expect("2 moves")
        window.set_text("Numbers to clear", "10 1,000")
        window.expect("could be one number or several")
        window.set_text("Numbers to clear", "10 21")

        window.show_tab("Try It Yourself")
        window.press("Remove")
        window.expect("out of reach")
        window.keys("ctrl+z")
        window.expect("Can you match the best?")
        window.click("Hint")
        window.expect("Hint: choose Halve next.")
        window.keys("h")
        window.expect("1 move to go")
        window.keys("r")
        window.expect("Cleared in 2 moves. Nothing is shorter.")

        self.assertEqual(window.close(), 0)
        window = self.start()
        window.expect("clear 2 numbers")
        self.assertEqual(window.get_text("Numbers to clear"), "10 21")

    def test_quiz_file(self):
        quiz = self.write("quiz.in", "3\n3\n0 9 9\n2\n10 21\n1\n5\n")
        window = self.start(None, quiz)
        window.expect("of case 1")
        window.expect("quiz.in · 3 cases")
        self.text("halving", "solve", quiz, "--format", "csv", "--output", "expected.csv")
        self.assertEqual(window.export(self.folder / "all.csv"),
                         (self.folder / "expected.csv").read_bytes())

        window.sort("Cases", "Moves")
        window.wait(lambda: [row[0] for row in window.rows("Cases")] == ["3", "2", "1"], "the sort")
        window.click(window.find("halve, remove", "label", within=window.find("Cases", "table")))
        window.expect("of case 2")
        window.menu("Export", "Export Answer File…")
        self.assertEqual(window.save_as(self.folder / "answers.txt"), b"5\n2\n1\n")

        window.open(self.write("bad.in", "1\n3\n10 21\n"))
        window.expect("bad.in: line 2")
        window.expect("of case 2")

        window.set_text("Numbers to clear", "5 10 15")
        window.expect("the 3 numbers of case 2")
        window.wait(lambda: len(window.rows("Cases")) == 3, "all the cases")
        window.menu("Export", "Export Answer File…")
        window.expect("1 case has been changed")
        window.press("Export")
        self.assertEqual(window.save_as(self.folder / "typed.txt"), b"5\n1\n1\n")
        window.expect("quiz.in · 3 cases · 1 changed")
        window.press("Put Back")
        window.expect("the 2 numbers of case 2")
        window.show_tab("Try It Yourself")
        window.press("Next Case")
        window.expect("the 1 number of case 3")
        window.press("Clear the numbers")
        window.expect("No numbers yet")

    def test_table_with_labels(self):
        window = self.start(None, self.write("table.csv", "case,a,b\n1,10,21\n2,5,15\n"))
        window.expect("the 2 numbers of case 1")
        window.expect("Skipped the labels")
        window.press("That’s Right")
        window.expect_gone("Skipped the labels")

    def test_why_and_a_new_puzzle(self):
        window = self.start("Halving")
        window.show_tab("Why")
        window.expect("Look only at 825, 3279 and 4732.")
        self.assertTrue(window.export(self.folder / "why.png").startswith(b"\x89PNG"))
        window.resize(360, 720)
        for view in "Best Play", "Why", "Try It Yourself":
            window.show_tab(view)
            window.assert_fits(360)
        window.set_number("Moves of a new puzzle", 6)
        window.press("New Puzzle")
        window.expect("6 moves")


main()
