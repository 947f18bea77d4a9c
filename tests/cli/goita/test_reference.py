"""Legal moves and their values under both king rules, against the reference solver."""

import random
import runpy

from cli.harness import CommandTest, main, reference

SOLVER = runpy.run_path(str(reference("reference/goita_play.py")))
GAMES = 60
PIECES_LEFT = 18


def deal(chance):
    """Half of the deals give the dealer both kings, where the two rules differ."""
    wants_kings = chance.random() < 0.5
    while True:
        pieces = chance.sample("1" * 10 + "2345" * 4 + "678" * 2, 32)
        hands = ["".join(pieces[seat::4]) for seat in range(4)]
        if max(hand.count("1") for hand in hands) < 5 and (
                hands[0].count("8") == 2 or not wants_kings):
            return ",".join(hands) + ",s1"


def play_at_random(chance, strict):
    """A history and the reference's position after it, short of the end."""
    history = deal(chance)
    position = SOLVER["parse"](history)
    if strict:
        position = (*position[:-1], False)
    while sum(map(len, position[0])) > PIECES_LEFT:
        move = chance.choice(SOLVER["legal"](position))
        following, score = SOLVER["step"](position, move)
        if score:
            break
        history += f",{position[1] + 1}{move}"
        position = following
    return history, position


class Reference(CommandTest):
    def test_values(self):
        chance = random.Random(1)
        for strict in [False, True] * (GAMES // 2):
            history, position = play_at_random(chance, strict)
            expected = {move: SOLVER["after"](position, move) for move in SOLVER["legal"](position)}
            answer = self.json("goita", "solve", history, *["--strict-king"] * strict)
            self.assertEqual(answer["moves"], expected, history)


main()
