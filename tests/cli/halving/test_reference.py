from cli.harness import CommandTest, main, reference


class Reference(CommandTest):
    def test_every_answer_file(self):
        inputs = sorted(reference("data/halving").glob("*.in"))
        self.assertTrue(inputs)
        for path in inputs:
            with self.subTest(path.name):
                answers = self.json("halving", "solve", path)["cases"]
                self.assertEqual([answer["moves"] for answer in answers],
                                 list(map(int, path.with_suffix(".ans").read_text().split())))
                for answer, line in zip(answers, path.read_text().splitlines()[2::2], strict=True):
                    numbers = list(map(int, line.split()))
                    for move in answer["sequence"]:
                        numbers = ([number // 2 for number in numbers] if move == "H" else
                                   [number for number in numbers if number % 5])
                    self.assertEqual((numbers, len(answer["sequence"])), ([], answer["moves"]))


main()
