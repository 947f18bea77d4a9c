from cli.harness import CommandTest, main


class Halving(CommandTest):
    def test_numbers(self):
        self.assertEqual(self.json("halving", "solve", "--numbers", "１０、21"),
                         {"cases": [{"moves": 2, "sequence": "HR", "bound": 2, "proven": True}]})
        self.assertEqual(self.text("halving", "solve", "--numbers", ""), "0\n")

    def test_other_rules(self):
        answer = self.json("halving", "solve", "--numbers", "22", "--divisor", 3, "--modulus", 7)
        self.assertEqual(answer["cases"][0]["sequence"], "HR")
        self.assertIn("--divisor", self.refused("halving", "solve", "-", "--divisor", 1))

    def test_layouts(self):
        quiz = "2\r\n2\r\n10 21\r\n3\r\n0 9 9\r\n"
        self.assertEqual(self.text("halving", "solve", "-", stdin=quiz), "2\n5\n")
        self.assertEqual(self.text("halving", "solve", "-", "--input", "plain", stdin=quiz),
                         "3\n3\n2\n3\n5\n")

    def test_title_is_skipped_with_a_notice(self):
        output, notice = self.run_cli("halving", "solve", "-", stdin="Cases\n10 21\n")
        self.assertEqual(output, "2\n")
        self.assertIn("title: “Cases”", notice)

    def test_csv(self):
        self.assertEqual(self.text("halving", "solve", "--numbers", "10 21", "--format", "csv"),
                         "case,numbers,moves,sequence,bound,proven\r\n1,10 21,2,HR,2,true\r\n")

    def test_error_names_file_line_and_text(self):
        message = self.refused("halving", "solve", self.write("bad.txt", "1 2\n3 -4\n"))
        self.assertIn("bad.txt: line 2: “-4” is negative", message)

    def test_why(self):
        self.assertEqual(
            self.text("halving", "why", "--numbers", f"5 {2 ** 19}"),
            "21 moves: halve 20 times, remove\nThe number 524288 first becomes a multiple of 5 "
            "after 20 halvings. Removing it is one more move. So no play is shorter than 21 "
            "moves.\n")
        numbers = "825 979 1332 2626 3253 3279 3446 4732"
        why = self.json("halving", "why", "--numbers", numbers)
        self.assertLess(set(why["numbers"]), set(numbers.split()))
        self.assertEqual(self.text("halving", "solve", "--numbers", " ".join(why["numbers"])),
                         self.text("halving", "solve", "--numbers", numbers))
        self.assertIn("--case", self.refused("halving", "why", "-", stdin="10 21\n5\n"))
        second = self.json("halving", "why", "-", "--case", 2, stdin="10 21\n5\n")
        self.assertEqual(second["moves"], 1)

    def test_generate(self):
        made = self.text("halving", "generate", "--moves", 7, "--seed", 1)
        self.assertEqual(self.text("halving", "solve", "-", stdin=made), "7\n")
        self.assertEqual(self.text("halving", "generate", "--moves", 7, "--seed", 1), made)
        self.assertIn("--moves", self.refused("halving", "generate", "--moves", 1))

    def test_stop_gives_the_best_found(self):
        case, = self.json("halving", "solve", "--numbers", "10 21", "--time-limit", "1e-9",
                          status=1)["cases"]
        self.assertFalse(case["proven"])
        self.assertLessEqual(case["bound"], 2)
        self.assertGreaterEqual(case["moves"], 2)


main()
