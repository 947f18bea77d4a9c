"""The ways into the window: workbooks, the clipboard's HTML, encodings and other tabs' files."""

from cli.workbooks import xlsx
from window.harness import WindowTest, main, xdotool

BOOK = {"Fruit": [["もも"], ["かき"]],
        "Beasts": [["name", "language"], ["ant", "en"], ["アリ", "ja"], ["toad", "en"]]}


def choose_in_dialog(window, name, index):
    """Places on the screen are known only for the main window, so this goes by the keyboard."""
    row = window.find(name, "combo box")
    for _ in range(20):
        if window.has_focus(row):
            break
        window.keys("Tab")
    window.keys("space")
    window.wait(window.has_popup, f"the list of {name}")
    window.keys("Home", *["Down"] * index, "Return")
    window.wait(lambda: not window.has_popup(), f"the list of {name} to close")


class Opening(WindowTest):
    def test_the_preview_chooses_a_sheet_and_rows(self):
        window = self.start(None, self.write("book.xlsx", xlsx(BOOK)), size=(360, 720))
        window.expect("2 words to import")
        window.wait(lambda: window.has_focus(window.find("Import", "button")), "Enter to import")
        width = xdotool("getactivewindow", "getwindowgeometry", "--shell").split("WIDTH=")[1]
        self.assertLessEqual(int(width.split()[0]), 360 + 2 * 5)  # With its border.
        choose_in_dialog(window, "Sheet", 1)
        window.expect("3 words to import")
        choose_in_dialog(window, "Keep rows by", 2)
        window.set_text("Value to keep", "en")
        window.expect("2 words to import")
        window.press("Import")
        window.find("ant → toad")

    def test_a_table_pastes_from_html_and_other_puzzles_go_to_their_tabs(self):
        window = self.start()
        window.expect("Proved longest")
        window.paste_html("<meta charset='utf-8'><table><tr><td><ruby>狐<rt>きつね</rt></ruby>[1]"
                          "<tr><td>猫（ねこ）<tr><td><ruby>鯉<rt>こい</rt></ruby></table>")
        window.find("狐 → 猫 → 鯉")
        window.paste("2\n2\n10 21\n3\n4 8 17\n")
        window.expect("Proved fewest")
        window.paste("apple\neagle\nearwig\ngoat\n")
        window.find("apple → eagle → earwig → goat")

    def test_bytes_that_do_not_decode_ask_for_their_encoding(self):
        names = self.write("list.txt", "арбуз\nзебра\nаист\n".encode("cp1251"))
        window = self.start(None, names)
        window.expect("Which Encoding Is It In?")
        choose_in_dialog(window, "Encoding", 11)
        window.press("Open")
        window.find("арбуз → зебра → аист")


main()
