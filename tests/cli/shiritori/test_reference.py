"""Real name lists, read by tokeru-cli, against their known answers."""

import csv

from cli.harness import CommandTest, main, reference

DATA = reference("data/shiritori")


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
