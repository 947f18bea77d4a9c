"""The command line against the reference solver, which also checks each answer."""

import random
import sys

from cli.harness import CommandTest, main, reference

sys.dont_write_bytecode = True
sys.path.insert(0, str(reference("reference")))
import lights  # noqa: E402 (its folder is only known now)


class Reference(CommandTest):
    def test_random_boards(self):
        chance = random.Random(1)
        for _ in range(150):
            states, width = chance.randint(2, 10), chance.randint(2, 6)
            cells = "_" + "".join(map(str, range(states))) * 3
            board = "/".join("0" + "".join(chance.choices(cells, k=width - 1))
                             for _ in range(chance.randint(2, 5)))
            pattern, torus = chance.choice(list(lights.SHAPES)), chance.random() < 0.4
            target = str(chance.randrange(states))
            puzzle = lights.Puzzle(board, states, pattern, torus, target)
            answer = self.json("lights", "solve", "-", "--states", states, "--pattern", pattern,
                               "--target", target, *["--torus"] * torus, stdin=board)
            with self.subTest(board=board, states=states, pattern=pattern, torus=torus):
                self.check(puzzle, answer)

    def test_new_boards_past_every_sweep(self):
        for presses in 20, 300:
            board = self.text("lights", "generate", "79x79", "--presses", presses, "--seed", 7)
            answer = self.json("lights", "solve", "-", stdin=board)
            self.assertEqual((answer["count"], answer["proven"]), (presses, True))
            puzzle = lights.Puzzle("/".join(board.split()))
            self.assertTrue(lights.verify_presses(puzzle, puzzle.read("/".join(answer["presses"]))))

    def check(self, puzzle, answer):
        if not answer["solvable"]:
            weights = puzzle.read("/".join(answer["certificate"]))
            self.assertTrue(lights.verify_certificate(puzzle, weights))
            return
        self.assertTrue(lights.verify_presses(puzzle, puzzle.read("/".join(answer["presses"]))))
        expected = lights.solve(puzzle)
        self.assertEqual((answer["count"], answer["solutions"], answer["proven"]),
                         (expected["fewest"], str(expected["solutions"]), True))


main()
