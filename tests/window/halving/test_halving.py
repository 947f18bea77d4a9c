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
        window.press("Halve")
        window.expect("1 move to go")
        window.press("Remove")
        window.expect("Cleared in 2 moves. Nothing is shorter.")

        self.assertEqual(window.close(), 0)
        window = self.start()
        window.expect("to clear 2 numbers")
        self.assertEqual(window.get_text("Numbers to clear"), "10 21")

    def test_quiz_file(self):
        quiz = self.write("quiz.in", "3\n3\n0 9 9\n2\n10 21\n1\n5\n")
        window = self.start(None, quiz)
        window.expect("of case 1")
        self.text("halving", "solve", quiz, "--format", "csv", "--output", "expected.csv")
        self.assertEqual(window.export(self.folder / "all.csv"),
                         (self.folder / "expected.csv").read_bytes())

        window.sort("Cases", "Moves")
        window.wait(lambda: [row[0] for row in window.rows("Cases")] == ["3", "2", "1"], "the sort")
        window.click(window.find("HR", "label", within=window.find("Cases", "table")))
        window.expect("of case 2")
        window.press("Export Answer File…")
        self.assertEqual(window.save_as(self.folder / "answers.txt"), b"5\n2\n1\n")

        window.open(self.write("bad.in", "1\n3\n10 21\n"))
        window.expect("bad.in: line 2")
        window.expect("of case 2")

        window.set_text("Numbers to clear", "5 10 15")
        window.expect("the 3 numbers of case 2")
        window.wait(lambda: len(window.rows("Cases")) == 3, "all the cases")
        window.press("Export Answer File…")
        self.assertEqual(window.save_as(self.folder / "typed.txt"), b"5\n1\n1\n")
        window.press("Clear the numbers")
        window.expect("to clear 0 numbers")


main()
