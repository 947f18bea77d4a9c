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
        window.expect("9 names")
        window.find(re.compile("^キュアホイップ → .* → キュアルージュ$"))

        window.open(self.write("fruit.txt", FRUIT.encode("cp932")))
        window.expect("3 names")
        window.show_tab("All Chains")
        window.expect("5 rows")
        window.sort("Chains", "Length")
        window.wait(lambda: window.rows("Chains")[0][0] == "1", "the shortest chain first")
        expect_row(window, "Chains", "1", "<b>&")
        exported = window.export(self.folder / "all.csv").decode()
        self.assertEqual([line[0] for line in exported.splitlines()], list("\ufeff11123"))
        self.assertIn("\r\n1,'=1+1,'=1+1,2,'=1+1\r\n", exported)

        search(window, "Filter by name", "ごりら")
        window.expect("2 of 5 rows")
        self.assertEqual(window.export(self.folder / "some.csv").decode(),
                         "\ufefflength,first,last,characters,chain\r\n"
                         '2,ゴリラ,らっぱ,6,"ゴリラ, らっぱ"\r\n'
                         '3,りんご,らっぱ,9,"りんご, ゴリラ, らっぱ"\r\n')

        window.open(self.write("picture.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1"))
        window.expect("picture.txt: this is a binary file")
        window.expect("3 names")

    def test_goals_counts_and_stop(self):
        window = self.start()
        window.show_tab("Counts")
        window.expect("176 chains in all")
        window.choose("Dakuten", 1)
        window.expect_gone("176 chains in all")
        window.show_tab("Chain")
        window.expect("6 names")
        window.keys("ctrl+z")
        window.show_tab("Letters")
        expect_row(window, "Use of each letter", "ト", "2", "14")

        window.choose("Find", 2)
        window.expect("Choose both ends")
        pick(window, "First word", "きゅあすたー", "キュアスター")
        pick(window, "Last word", "どりーむ", "キュアドリーム")
        window.expect("Proved shortest")
        window.show_tab("Chain")
        window.press("Copy the chain")
        window.expect("Copied")
        self.assertEqual(window.get_clipboard(), "キュアスター → キュアダイヤモンド → キュアドリーム")

        window.keys("ctrl+z", "ctrl+z", "ctrl+z")
        window.expect("9 names")
        window.click("Chain", "page tab")
        window.paste(RICH)
        window.expect("196 names")
        window.show_tab("Counts")
        window.press("Stop")
        window.expect("count was stopped")
        window.show_tab("Chain")
        window.expect("196 names")
        window.paste(PATH)
        window.expect("20,000 names")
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
        window.expect("6 names to import · 1 line skipped")
        expect_row(window, "Names to import", "奈良市", "ならし")
        header_switch = next(node for node in window.walk()
                             if name_of(node) == "Has a header row" and role_of(node) != "label")
        for names, first in [("7 names to import", "名前"), ("6 names to import", "奈良市")]:
            header_switch.queryAction().doAction(0)
            window.expect(names)
            expect_row(window, "Names to import", first)
        confirm(window, "Import")
        window.press(re.compile("Most names end with “"))
        window.expect("3 names")

        window.show_tab("Words")
        window.press("Add…")
        window.set_text("Name", "和光市")
        window.set_text("Reading", "わこうし")
        confirm(window, "Add")
        window.expect("5 names")
        window.press("Switch Off")
        window.expect("3 names")
        window.press("Switch On")
        window.expect("5 names")
        window.press("Fix Reading…")
        window.set_text("Reading", "わこし")
        confirm(window, "Save")
        window.expect("4 names")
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
        window.expect("4 names")
        window.press("Delete the list")
        window.expect("9 names")
        window.keys("ctrl+z")
        window.expect("4 names")

    def test_an_edit_keeps_the_place_in_the_words(self):
        window = self.start("Words")
        table = window.find("Words of the list", "table")
        for _ in range(8):
            window.click(table, button=WHEEL_DOWN)
        time.sleep(1)  # The wheel's scrolling glides.
        window.click(table, down=0.3)
        window.press("Switch Off")
        window.expect("of the 65 words")
        window.find("Switch On")
        window.keys("Down")
        window.find("Switch Off")
        window.click(table, down=0.3)
        window.find("Switch On")


main()
