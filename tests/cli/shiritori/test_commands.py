"""The shiritori actions of tokeru-cli."""

import itertools

from cli.harness import CommandTest, main

PRECURE = ("--list", "precure")
FRUIT = "# 果物\nりんご\nゴリラ\nらっぱ\nリンゴ\nー\nポリゴン2\n"
STATIONS = "駅名,よみ\n日本橋,にほんばし\n日本橋,にっぽんばし\n新宿,しんじゅく\n"
# Every pair of six letters is a word: far too many chains to list or count in a moment.
RICH = "\n".join(a + "x" * n + b for a, b in itertools.product("abcdef", repeat=2) for n in (1, 2))


class Answers(CommandTest):
    def test_longest(self):
        answer = self.json("shiritori", "longest", *PRECURE)
        chain = answer.pop("chain")
        self.assertEqual(answer, {"words": 66, "length": 9, "score": 9, "bound": 9, "proven": True})
        self.assertEqual((chain[0], chain[-1]), ("キュアホイップ", "キュアルージュ"))
        text = self.text("shiritori", "longest", *PRECURE)
        self.assertIn("9 words (Proved longest)", text)
        self.assertIn(" → ".join(chain), text)

    def test_each_rule_reaches_the_solver(self):
        for options, score in [("--dakuten strict", 6), ("--long vowel", 8), ("--small drop", 12),
                               ("--small unit", 7), ("--loop", 2), ("--by chars", 69)]:
            answer = self.json("shiritori", "longest", *PRECURE, *options.split())
            self.assertEqual(answer["score"], score, options)
        for name, options, tail in [
                ("ポリゴン2", "--symbols strip", "ン"), ("ポリゴン2", "--read-as 2=ツー", "ツ"),
                ("ふくおか(てんじん)", "--ignore-brackets", "カ"), ("ならし", "--suffix く --suffix し", "ラ")]:
            words = self.json("shiritori", "words", "-", *options.split(), stdin=name)["words"]
            self.assertEqual(words[0]["tail"], tail, options)

    def test_builtin_lists_are_all_playable(self):
        for name, size in [("prefectures", 47), ("elements", 118), ("countries", 193)]:
            output, warnings = self.run_cli("shiritori", "words", "--list", name)
            self.assertEqual(len(output.splitlines()), size)
            self.assertNotIn("remarks", warnings)
        self.assertEqual(self.json("shiritori", "longest", "--list", "prefectures")["length"], 8)

    def test_shortest_and_impossible(self):
        ends = ("--first", "りんご", "--last", "らっぱ")
        answer = self.json("shiritori", "shortest", "-", *ends, stdin=FRUIT)
        self.assertEqual(answer["chain"], ["りんご", "ゴリラ", "らっぱ"])
        answer = self.json("shiritori", "shortest", "-", "--first", "らっぱ", "--last", "りんご",
                           stdin=FRUIT)
        self.assertEqual((answer["length"], answer["proven"]), (0, True))

    def test_chains_and_count_agree(self):
        lines = self.text("shiritori", "chains", *PRECURE).splitlines()
        lengths = [int(line.split(" : ")[0]) for line in lines]
        self.assertEqual(lengths, sorted(lengths, reverse=True))
        count = self.json("shiritori", "count", *PRECURE)
        self.assertEqual(count["total"], "176")
        self.assertEqual(count["by_length"], {str(n): str(lengths.count(n)) for n in range(1, 10)})

    def test_chains_can_be_limited(self):
        answer = self.json("shiritori", "chains", *PRECURE, "--min-length", 8)
        self.assertEqual((len(answer["chains"]), answer["complete"]), (9, True))
        answer = self.json("shiritori", "chains", *PRECURE, "--limit", 3)
        self.assertEqual([len(chain) for chain in answer["chains"]], [9, 9, 8])
        self.assertFalse(answer["complete"])

    def test_a_stopped_listing_is_still_an_answer(self):
        answer = self.json("shiritori", "chains", "-", "--time-limit", 0.1, stdin=RICH, status=1)
        self.assertFalse(answer["complete"])

    def test_words_and_remarks(self):
        answer = self.json("shiritori", "words", "-", stdin=FRUIT)
        self.assertEqual(answer["words"][0],
                         {"name": "りんご", "reading": "りんご", "head": "リ", "tail": "コ"})
        self.assertEqual([(skip["line"], skip["reason"]) for skip in answer["skipped"]],
                         [(1, "comment"), (5, "duplicate"), (6, "no-letter")])
        self.assertEqual(self.text("shiritori", "words", "-", stdin="あり"), "あり\tあり\tア\tリ\n")
        self.assertIn("7\tポリゴン2\tEnds in", self.text("shiritori", "remarks", "-", stdin=FRUIT))

    def test_unused_and_letters(self):
        self.assertEqual(len(self.json("shiritori", "unused", *PRECURE)["unused"]), 57)
        letters = self.json("shiritori", "letters", *PRECURE)["letters"]
        self.assertEqual(sum(row["starts"] for row in letters), 66)
        self.assertEqual(sum(row["used_ends"] for row in letters), 9)

    def test_csv_keeps_formulas_as_text(self):
        self.text("shiritori", "chains", "-", "--format", "csv", "--output", "out.csv",
                  stdin="=1+1")
        self.assertEqual((self.folder / "out.csv").read_bytes().decode(),
                         "\ufefflength,first,last,characters,chain\r\n1,'=1+1,'=1+1,2,'=1+1\r\n")


class Input(CommandTest):
    def test_a_folder_makes_one_list(self):
        self.write("a.txt", "りんご\r\n".encode("utf-16"))
        self.write("b.csv", "name,kana\r\n大猩猩,ゴリラ\r\n".encode("cp932"))
        self.write("picture.png", b"\x89PNG\0\0")
        self.assertEqual(self.json("shiritori", "longest", self.folder)["chain"], ["りんご", "大猩猩"])

    def test_guesses_are_told(self):
        self.assertIn("field “駅名”, and their readings from “よみ”",
                      self.run_cli("shiritori", "words", "-", stdin=STATIONS)[1])
        doubtful = self.write("short.txt", "亜".encode("euc_jp"))
        self.assertIn("--encoding", self.run_cli("shiritori", "words", doubtful)[1])

    def test_refusals_name_the_cause(self):
        stations = self.write("stations.csv", STATIONS)
        for arguments, cause in [
                ([], "files or --list"),
                (["--list", "planets"], "precure"),
                (["missing.txt"], "missing.txt: No such file"),
                ([self.write("empty.txt", "")], "empty.txt: the file is empty"),
                ([self.write("a.xls", b"\xD0\xCF\x11\xE0")], "save it as .xlsx or CSV"),
                ([self.write("two.csv", "ant,fourmi\nbee,abeille\n")],
                 "1 (ant), 2 (fourmi) with --name"),
                ([stations, "--name", "kana"], "the fields are 駅名, よみ"),
                ([stations, "--first", "日本橋"], "にほんばし, にっぽんばし"),
                ([stations, "--last", "渋谷"], "--last: “渋谷” is not in the list"),
                ([stations, "--read-as", "2"], "--read-as")]:
            self.assertIn(cause, self.refused("shiritori", "longest", *arguments))


main()
