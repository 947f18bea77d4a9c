"""Readings from the dictionary, on the command line."""

from unittest import mock

from cli.harness import ENVIRONMENT, CommandTest, main

NAMES = "name,reading\n東京,\n上野,\n野田,のだ\nだるま,\n"
GUESS = ("-", "--guess-readings")


class Readings(CommandTest):
    def test_nothing_changes_without_the_option(self):
        output, warnings = self.run_cli("shiritori", "words", "-", stdin=NAMES)
        self.assertTrue(output.startswith("東京\t東京\t東\t京\n"))
        self.assertIn("--guess-readings", warnings)
        self.assertNotIn("guessed", self.json("shiritori", "longest", "-", stdin=NAMES))

    def test_a_machine_without_the_dictionary_says_what_to_install(self):
        with mock.patch.dict(ENVIRONMENT, TOKERU_DICTIONARY_DIR=str(self.folder)):
            self.assertIn("mecab-ipadic-utf8",
                          self.refused("shiritori", "words", *GUESS, stdin=NAMES))


class WithDictionary(CommandTest):
    def guess(self, action, *options, stdin=NAMES):
        return self.json("shiritori", action, *GUESS, *options, stdin=stdin)

    def setUp(self):
        super().setUp()
        if "install" in self.run_cli("shiritori", "words", *GUESS, stdin=NAMES, status=None)[1]:
            self.skipTest("the dictionary is not installed")

    def test_each_word_has_its_source(self):
        words = self.guess("words")["words"]
        self.assertEqual([(word["reading"], word["source"]) for word in words],
                         [("とうきょう", "dictionary"), ("うえの", "guessed"), ("のだ", "given"),
                          ("だるま", "given")])
        answer = self.guess("longest")
        self.assertEqual((answer["length"], answer["guessed"]), (4, 1))
        text = self.text("shiritori", "longest", *GUESS, stdin=NAMES)
        self.assertIn("東京 → 上野(?) → 野田", text)
        self.assertNotIn("Proved", text)

    def test_an_exported_guess_stays_a_guess(self):
        self.text("shiritori", "words", *GUESS, "--format", "csv", "--output", "a.csv", stdin=NAMES)
        self.assertEqual(self.json("shiritori", "longest", "a.csv")["guessed"], 1)

    def test_suffixes_and_brackets_go_before_guessing(self):
        words = self.guess("words", "--suffix", "県", stdin="青森県\n秋田(東北)\n")["words"]
        self.assertEqual([(word["name"], word["tail"]) for word in words],
                         [("青森県", "リ"), ("秋田(東北)", "タ")])
        warnings = self.run_cli("shiritori", "words", "-", "--suffix", "県",
                                stdin="青森県 あおもりけん\n秋田県 あきたけん\n")[1]
        self.assertIn("still hold “けん”", warnings)


main()
