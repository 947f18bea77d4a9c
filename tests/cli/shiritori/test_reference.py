"""Real name lists, read by tokeru-cli, against their known answers."""

import csv
import json

from cli.harness import CommandTest, main, reference

DATA = reference("data/shiritori")


def first_names(name, count):
    return json.dumps(json.loads((DATA / name).read_text(encoding="utf-8"))[:count])


class RealLists(CommandTest):
    def test_known_answers(self):
        with open(DATA / "answers.tsv", encoding="utf-8") as table:
            rows = [row for row in csv.DictReader(table, delimiter="\t")
                    if (DATA / row["input"]).exists()]
        self.assertGreater(len(rows), 30)
        for row in rows:
            answer = self.json("shiritori", "longest", DATA / row["input"], *row["options"].split())
            self.assertEqual((answer["words"], answer["score"], answer["proven"]),
                             (int(row["words"]), int(row["score"]), True), row)

    def test_known_winners(self):
        with open(DATA / "winners.tsv", encoding="utf-8") as table:
            rows = [row for row in csv.DictReader(table, delimiter="\t")
                    if row["input"] != "ipadic-nouns"]
        self.assertGreater(len(rows), 15)
        for row in rows:
            name, _, count = row["input"].removesuffix(")").partition(" (first ")
            inputs = ["-"] if count else [DATA / name] if name else []
            answer = self.json("shiritori", "winner", *inputs, *row["options"].split(),
                               stdin=first_names(name, int(count)) if count else "")
            self.assertEqual((len(answer["winning"]), len(answer["losing"]), answer["proven"]),
                             (int(row["winning_first_words"]),
                              int(row["words"]) - int(row["winning_first_words"]), True), row)

    def test_estimate(self):
        answer = self.json("shiritori", "count", "-", "--estimate",
                           stdin=first_names("pokemon-ja.json", 110))
        self.assertAlmostEqual(answer["estimate"] / 6117449416, 1, delta=0.1)
        self.assertLess(answer["high"] / answer["low"], 1.1)

    def test_fields_are_guessed(self):
        for name, fields in [("station.csv", "--name name --reading name_kana"),
                             ("localgovjp-utf8.csv", "--name city --reading citykana"),
                             ("localgovjp-sjis.csv", "--name city --reading citykana"),
                             ("rubicure-2020", "--name precure_name"),
                             ("rubicure-2026", "--name precure_name")]:
            guessed, warnings = self.run_cli("shiritori", "words", DATA / name)
            chosen = self.text("shiritori", "words", DATA / name, *fields.split())
            self.assertTrue(guessed == chosen, warnings)
            self.assertNotIn("--encoding", warnings)

    def test_precure_chains(self):
        expected = (DATA / "precure-66.expected.txt").read_text(encoding="utf-8").splitlines()
        self.assertCountEqual(self.text("shiritori", "chains", "--list", "precure").splitlines(),
                              expected)


main()
