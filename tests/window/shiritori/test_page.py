"""The Shiritori tab, in a real window."""

import itertools
import os
import re
import subprocess
import time

from window.harness import WindowTest, main, name_of, role_of

WHEEL_DOWN = 5
FRUIT = "りんご\r\nゴリラ\r\nらっぱ\r\n=1+1\r\n<b>&\r\n"
TOWNS = ("町の一覧,,\n番号,名前,よみ,英語\n1,奈良市,ならし,Nara\n2,羅臼市,らうすし,Rausu\n"
         "3,諏訪市,すわし,Suwa\n4,明石市,あかしし,Akashi\n5,宇部市,うべし,Ube\n6,呉市,くれし,Kure\n")
# Every pair of letters is a word, so counting the chains takes long enough to stop it.
RICH = "\n".join(a + "-" + b for a, b in itertools.product("abcdefghijklmn", repeat=2))
# One path through thousands of letters has as many chains of thousands of words to list.
PATH = "\n".join(chr(letter) + chr(letter + 1) for letter in range(0x4E00, 0x4E00 + 20000))


def expect_row(window, table, *cells):
    """Waits until one of the table's first rows starts with these cells."""
    window.wait(lambda: any(row[:len(cells)] == list(cells) for row in window.rows(table)),
                lambda: f"{cells} among {window.rows(table)}")


def search(window, field, text):
    window.find(field).queryEditableText().setTextContents(text)


def confirm(window, button):
    window.press(button)
    window.wait(lambda: window.root.childCount == 1, "the dialog to close")


def enter(window, text):
    """Into the cell that is being edited."""
    window.set_text("Edit the cell", text)
    window.keys("Return")


def choose_item(window, label):
    window.wait(lambda: next((node for node in window.walk() if "menu item" in role_of(node)
                              and name_of(node) == label), None), label).queryAction().doAction(0)
    window.wait(lambda: not window.has_popup(), "the menu to close")


def pick(window, end, typed, word):
    """Of a menu button, the button inside it is the one that can be pressed."""
    window.find(end, "button", within=window.find(end, "button")).queryAction().doAction(0)
    search(window, "Search for a word", typed)
    window.keys("Return")
    window.wait(lambda: not window.look("Search for a word"), "the search to close")
    window.expect(word)


class Shiritori(WindowTest):
    def test_open_sort_filter_and_export(self):
        window = self.start()
        window.expect("Proved longest")
        window.expect("13 words")
        window.find(re.compile("^Utah → .* → South Dakota$"))
        self.assertIsNone(window.look("Voicing marks"))

        window.open(self.write("fruit.txt", FRUIT.encode("cp932")))
        window.expect("3 words")
        window.show_tab("All Chains")
        window.expect("5 rows")
        window.sort("Chains", "Length")
        window.wait(lambda: window.rows("Chains")[0][0] == "1", "the shortest chain first")
        expect_row(window, "Chains", "1", "<b>&")
        exported = window.export(self.folder / "all.csv").decode()
        self.assertEqual([line[0] for line in exported.splitlines()], list("\ufeff11123"))
        self.assertIn("\r\n1,'=1+1,'=1+1,2,'=1+1\r\n", exported)

        search(window, "Filter by word", "ごりら")
        window.expect("2 of 5 rows")
        self.assertEqual(window.export(self.folder / "some.csv").decode(),
                         "\ufefflength,first,last,characters,chain\r\n"
                         '2,ゴリラ,らっぱ,6,"ゴリラ, らっぱ"\r\n'
                         '3,りんご,らっぱ,9,"りんご, ゴリラ, らっぱ"\r\n')

        window.open(self.write("picture.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1"))
        window.expect("picture.txt: this is a binary file")
        window.expect("3 words")

    def test_goals_counts_and_stop(self):
        window = self.start()
        window.choose("List", 0)
        window.show_tab("Counts")
        window.expect("176 chains in all")
        window.choose("Voicing marks", 1)
        window.expect_gone("176 chains in all")
        window.show_tab("Chain")
        window.expect("6 words")
        window.keys("ctrl+z")
        window.show_tab("Letters")
        expect_row(window, "Use of each letter", "ト", "2", "14")

        window.choose("Find", 2)
        window.expect("Choose both ends")
        pick(window, "First word", "きゅあすたー", "キュアスター")
        pick(window, "Last word", "どりーむ", "キュアドリーム")
        window.expect("Proved shortest")
        window.show_tab("Chain")
        window.menu("Export", "Copy Chain")
        window.expect("Copied")
        self.assertEqual(window.get_clipboard(), "キュアスター → キュアダイヤモンド → キュアドリーム")

        window.keys("ctrl+z", "ctrl+z", "ctrl+z")
        window.expect("9 words")
        window.click("Chain", "page tab")
        window.paste(RICH)
        window.expect("196 words")
        window.show_tab("Counts")
        window.press("Stop")
        window.expect("count was stopped")
        window.show_tab("Chain")
        window.expect("196 words")
        window.paste(PATH)
        window.expect("20,000 words")
        window.show_tab("All Chains")
        window.press("Stop")
        window.expect("Stopped after the longest")
        window.press("Try Again")
        window.expect_gone("Stopped after the longest")
        window.find("Stop", "button")

    def test_import_edit_and_remember(self):
        window = self.start()
        towns = self.write("towns.csv", TOWNS.encode("euc_jp"))
        subprocess.run([os.environ["TOKERU"], towns], env=window.environment, check=True)
        window.expect("6 words to import · 1 line skipped")
        expect_row(window, "Words to import", "奈良市", "ならし")
        header_switch = next(node for node in window.walk()
                             if name_of(node) == "Has a header row"
                             and role_of(node) in ("check box", "switch"))
        for names, first in [("7 words to import", "名前"), ("6 words to import", "奈良市")]:
            header_switch.queryAction().doAction(0)
            window.expect(names)
            expect_row(window, "Words to import", first)
        confirm(window, "Import")
        window.expect("Most words end with “")
        window.press("Ignore It")
        window.expect("3 words")

        window.show_tab("Words")
        window.press("Add a word")
        window.set_text("Word", "和光市")
        window.set_text("Reading", "わこうし")
        confirm(window, "Add")
        window.expect("5 words")
        window.press("Leave Out")
        window.expect("3 words")
        window.press("Put Back")
        window.expect("5 words")
        window.keys("Return")
        enter(window, "わこし")
        window.expect("4 words")
        window.press("1 line skipped")
        expect_row(window, "Words of the list", "towns.csv", "1", "町の一覧")
        window.press("Rename the list")
        window.set_text("List name", "<i>Towns")
        confirm(window, "Rename")
        window.expect("<i>Towns (7)")
        self.assertEqual(window.close(), 0)

        towns.unlink()
        window = self.start()
        window.expect("<i>Towns (7)")
        window.expect("4 words")
        window.press("Delete the list")
        window.expect("13 words")
        window.keys("ctrl+z")
        window.expect("4 words")

    def test_an_edit_keeps_the_place_in_the_words(self):
        window = self.start("Words")
        table = window.find("Words of the list", "table")
        for _ in range(8):
            window.click(table, button=WHEEL_DOWN)
        time.sleep(1)  # The wheel's scrolling glides.
        window.click(table, down=0.3)
        window.press("Leave Out")
        window.expect("of the 49 words")
        window.find("Put Back")
        window.keys("Down")
        window.find("Leave Out")
        window.click(table, down=0.3)
        window.find("Put Back")

    def test_a_typed_list_its_word_menu_and_its_post(self):
        window = self.start()
        window.keys("ctrl+n")
        window.set_text("List name", "St. <Zoo>")
        window.set_text("Words of the new list", "tiger\nrabbit\nturtle\neagle\n")
        confirm(window, "Create List")
        window.expect("St. <Zoo> (4)")
        window.focus_window()
        window.click("tiger → rabbit → turtle → eagle", across=0.01, down=0.01)
        window.keys("Right", "Return")
        choose_item(window, "Start Here")
        window.find("rabbit → turtle → eagle")
        window.menu("Export", "Copy Text to Post")
        window.expect("Copied")
        self.assertEqual(window.get_clipboard(),
                         "Shiritori with St. <Zoo>: 3 words\n\nrabbit → turtle → eagle\n\n"
                         "Proved longest · The chain uses 3 of the 4 words.\n"
                         "No word is used twice · First word: rabbit\n")

        window.paste("\n".join(f"Room {number}" for number in range(100, 200)))
        window.expect("This may not be a list of words")
        window.press("Delete the List")
        window.expect("St. <Zoo> (4)")

    def test_accents_and_words_to_include(self):
        window = self.start()
        window.paste("Bogotá\nAnkara\nAthens\nSofia\nLima\nOslo\n")
        window.expect("Only an accent keeps “Bogotá” from linking to")
        pick(window, "Must include", "bog", "Bogotá")
        window.expect("1 word")
        window.press("Ignore It")
        window.find(re.compile("^Bogotá → A"))
        pick(window, "Must include", "oslo", "Oslo")
        window.expect("No chain")
        window.press("No longer require “Bogotá”")
        window.expect("1 word")

    def test_readings_are_guessed_and_checked_from_the_keyboard(self):
        window = self.start(size=(360, 720))
        window.paste("大和\n東山\n上手\nとびら\nらっこ\n")
        window.expect("3 words have no reading")
        window.press("Guess Readings")
        window.wait(lambda: window.look("Check Readings") or window.look(re.compile("install")),
                    "the guesses")
        if not window.look("Check Readings"):
            self.skipTest("the dictionary is not installed")
        window.expect("Longest with these readings")
        window.press("Check Readings")
        window.expect("3 rows")
        window.assert_fits(360)
        window.keys("1")
        window.expect("2 in the list")
        window.keys("Return")
        enter(window, "こやま")
        window.expect("1 in the list")
        window.keys("ctrl+a", "ctrl+Return")
        window.expect("Proved longest")
        window.keys("ctrl+z")
        window.expect("1 in the list")

    def test_guessing_says_what_to_install(self):
        window = self.start(environment={"TOKERU_DICTIONARY_DIR": str(self.folder)})
        window.paste("青森県\n秋田県\n岩手県\n山形県\n宮城県\n福島県\n")
        window.press("Guess Readings")
        window.expect("mecab-ipadic-utf8")
        window.expect("Most words end with “県”")
        window.press("Keep It")
        window.expect_gone("Most words end with")


main()
