"""Who Wins and Play, in a real window."""

import re

from window.harness import WindowTest, main

FRUIT = "りんご\nごりら\nらっぱ\nぱん\nごま\nまくら\n"


class Game(WindowTest):
    def start_on_fruit(self, view):
        window = self.start()
        window.expect("Proved longest")
        window.paste(FRUIT)
        window.expect("of the 6 words")
        window.show_tab(view)
        return window

    def test_verdicts_are_explained(self):
        window = self.start_on_fruit("Who Wins")
        window.expect("With best play, 2 words win and 4 words lose.")
        self.assertIn("らっぱ,らっぱ,ラ,ハ,winning".encode(), window.export(self.folder / "wins.csv"))
        window.click(window.find("りんご", "label", within=window.find("Verdicts", "table")))
        window.expect("“りんご” loses")
        window.click(window.find("ごりら", "label", within=window.find("Verdicts", "table")))
        window.expect("“ごりら” loses")
        window.press("Back to the chart")
        window.find("Chart of the letters")
        window.click(window.find("ごま", "label", within=window.find("Verdicts", "table")))
        window.click(re.compile("^Loses to “らっぱ”"), "label")
        window.expect("ごま → まくら → らっぱ")
        window.press("Back along the line")
        window.expect("“ごま” wins")

    def test_a_game(self):
        window = self.start_on_fruit("Play")
        window.choose("Opponent", 1)
        window.set_text("Your word", "みかん")
        window.press("Say")
        window.expect("“みかん” is not among the words in play.")
        window.set_text("Your word", "リン")
        window.press("Say")
        window.expect("After “ごま” comes a word that begins with マ.")
        window.press("Hint")
        window.expect("Every word loses against best play. Try “まくら”")
        window.press("Say")
        window.expect("After “らっぱ”")
        window.set_text("Your word", "ぱん")
        window.press("Say")
        window.expect("The computer wins")
        window.expect("You lost the game with “りんご”.")
        window.press("Take Back")
        window.expect("After “らっぱ”")
        window.press("New Game")
        window.expect("Any word of the list may come first.")


main()
