"""The game for two, required words, accents and estimates, on the command line."""

import json

from cli.harness import CommandTest, main

FRUIT = "りんご\nごりら\nらっぱ\nぱん\nごま\n"


class Winner(CommandTest):
    def winner(self, *options):
        return self.json("shiritori", "winner", "-", *options, stdin=FRUIT)

    def test_first_words(self):
        self.assertEqual(self.winner(), {"winning": ["らっぱ", "ごま"], "undecided": [],
                                         "losing": ["りんご", "ごりら", "ぱん"], "proven": True})
        self.assertEqual(self.winner("--letters")["winning"], ["コ", "ラ"])
        self.assertIn("ごま,ごま,コ,マ,winning",
                      self.text("shiritori", "winner", "-", "--format", "csv", stdin=FRUIT))

    def test_played(self):
        answer = self.winner("--played", "リンゴ")
        self.assertEqual((answer["winning"], answer["losing"]), (["ごま"], ["ごりら"]))
        for word, winner in [("りんご", "second"), ("ごま", "first"), ("ぱん", "second")]:
            self.assertIn(f"The {winner} player wins",
                          self.text("shiritori", "winner", "-", "--played", word, stdin=FRUIT))

    def test_wrong_words_are_explained(self):
        for words, cause in [("みかん", "not among"), ("りんご らっぱ", "must begin with コ"),
                             ("りんご りんご", "said already"), ("ぱん ごま", "game is over")]:
            options = [part for word in words.split() for part in ("--played", word)]
            _, message = self.run_cli("shiritori", "winner", "-", *options, stdin=FRUIT, status=2)
            self.assertIn(cause, message)

    def test_stop_keeps_what_is_proved(self):
        ring = [chr(0xAC00 + i % 41) + str(i) + chr(0xAC00 + (i + 1 + i * i % 17) % 41)
                for i in range(600)]
        output, _ = self.run_cli("shiritori", "winner", "-", "--format", "json", "--time-limit",
                                 "1", stdin="\n".join([*ring, "end"]), status=1)
        answer = json.loads(output)
        self.assertIn("end", answer["winning"])
        self.assertTrue(answer["undecided"] and not answer["proven"])


class Chains(CommandTest):
    def test_include(self):
        answer = self.json("shiritori", "longest", "-", "--include", "ごま", stdin=FRUIT)
        self.assertEqual((answer["chain"], answer["bound"], answer["proven"]),
                         (["りんご", "ごま"], 2, True))
        self.assertIn("No words lead from “ごま” to “ぱん”, nor the other way",
                      self.text("shiritori", "longest", "-", "--include", "ごま", "--include", "ぱん",
                                stdin=FRUIT))

    def test_accents(self):
        for rule, length in [("keep", 1), ("ignore", 2)]:
            answer = self.json("shiritori", "longest", "-", "--accents", rule,
                               stdin="Bogotá\nAsunción\n")
            self.assertEqual(answer["length"], length)

    def test_estimate(self):
        answer = self.json("shiritori", "count", "--list", "precure", "--estimate", "--seed", "7")
        self.assertAlmostEqual(answer["estimate"], 176, delta=2)
        self.assertTrue(answer["low"] < answer["estimate"] < answer["high"])
        self.assertFalse(answer["proven"])


main()
