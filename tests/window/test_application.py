"""What the window does whichever tab shows."""

import os
import re
import subprocess
import sys
from pathlib import Path

from window.harness import (TABS, VIEWS_MENU, WindowTest, children_of, extents_of, is_selected,
                            main, name_of, role_of, xdotool)

CONTROLS = {"button", "check box", "switch", "combo box", "spin button", "text", "entry", "slider",
            "table"}


def expect_tab(window, title):
    tab = window.find(title, "page tab")
    window.wait(lambda: is_selected(tab), f"the tab {title}")


class Application(WindowTest):
    def test_second_launch_sends_each_file_to_its_tab(self):
        window = self.start()
        for name, content, title in (
                ("board.txt", "101\n010\n101\n", "Lights Out"),
                ("game.sgf", "(;GM[4]SZ[15];B[hh];W[ii])", "Gomoku"),
                ("round.txt", "12345678,12345679,11112345,11112345,s1,113,2p,3p,431", "Goita"),
                ("numbers.txt", "10 21\n", "Halving"),
                ("names.txt", "りんご\nゴリラ\n", "Shiritori")):
            subprocess.run([os.environ["TOKERU"], self.write(name, content)],
                           env=window.environment, check=True)
            expect_tab(window, title)
        window.expect("2 words")
        self.assertEqual(len(children_of(window.root)), 1)

    def test_dropped_file_goes_to_its_tab(self):
        window = self.start(size=(1000, 700))
        source = self.enterContext(subprocess.Popen(
            [sys.executable, Path(__file__).with_name("drag_source.py"),
             self.write("numbers.txt", "10 21\n")], env={**os.environ, "GTK_A11Y": "none"}))
        self.addCleanup(source.terminate)
        source_id = window.wait(
            lambda: xdotool("search", "--onlyvisible", "--name", "^Drag source$").strip(), "it")
        xdotool("windowmove", "--sync", source_id, 0, 0)
        target = window.point_of(window.frame, 0.7, 0.9)

        def drag():
            xdotool("mousemove", 50, 50, "sleep", 0.2, "mousedown", 1)
            for step in range(1, 11):
                point = [50 + (end - 50) * step // 10 for end in target]
                xdotool("sleep", 0.1, "mousemove", *point)
            xdotool("sleep", 0.3, "mouseup", 1, "sleep", 1)
            return window.look("2 moves", "label")
        window.wait(drag, "the drop")

    def test_every_tab_fits_a_small_window_and_names_its_controls(self):
        window = self.start(size=(800, 600))
        for number, title in enumerate(TABS, 1):
            window.keys(f"alt+{number}")
            expect_tab(window, title)
            # GTK 4.8 gives a widget without a name that of its type. The buttons inside drop-downs
            # and spin buttons are GTK's own.
            unnamed = [role_of(node) for node in window.walk()
                       if role_of(node) in CONTROLS and role_of(node.parent) not in CONTROLS
                       and re.fullmatch(r"((Gtk|Adw|Tokeru)\w+)?", name_of(node))]
            self.assertEqual(unnamed, [], title)
            frame = extents_of(window.frame)
            self.assertTrue(frame.width <= 800 and frame.height <= 600, f"{title}: {frame}")

    def test_every_view_fits_a_phone(self):
        window = self.start(size=(360, 720))
        for title in TABS:
            window.show_tab(title)
            views = self.list_views(window)
            for view in views:
                window.show_tab(view, can_move=True)
                window.assert_fits(360)
            window.show_options()
            window.wait(lambda: not window.look(views[0], "page tab") and
                        not window.look(VIEWS_MENU), "the options in place of the views")
            window.assert_fits(360)
            window.show_options()

    def list_views(self, window):
        def read_tabs():
            return [name_of(node) for node in window.walk()
                    if role_of(node) == "page tab" and name_of(node) not in TABS]
        window.wait(lambda: read_tabs() or window.look(VIEWS_MENU), "the views")
        if tabs := read_tabs():
            return tabs
        window.open_menu(VIEWS_MENU)
        views = [name_of(node) for node in window.walk() if "menu item" in role_of(node)]
        window.keys("Escape")
        window.wait(lambda: not window.has_popup(), "the menu to close")
        return views

    def test_options_fold_and_come_back_as_the_window_is_resized(self):
        window = self.start("Halving", size=(1000, 700))
        window.find("Numbers to clear")
        window.resize(360, 700)
        window.wait(lambda: not window.look("Numbers to clear"), "the options to fold")
        window.press("Options")
        window.set_text("Numbers to clear", "10 21")
        window.expect("2 moves")
        window.resize(1000, 700)
        window.wait(lambda: not window.look("Options", "button"), "the wide header")
        window.find("Best Play", "page tab")
        window.keys("ctrl+w")
        self.assertEqual(window.process.wait(), 0)

    def test_help(self):
        window = self.start("Halving")
        window.keys("F1")
        window.expect("Clear all the numbers in the fewest moves")
        window.keys("Escape")
        window.expect_gone("How It Works")
        window.focus_window()
        window.keys("ctrl+question")
        window.expect("Stop the work in progress")

    def test_japanese(self):
        window = self.start(japanese=True)
        window.find("しりとり", "page tab")
        window.expect("最長と証明済み")
        window.keys("ctrl+q")
        self.assertEqual(window.process.wait(), 0)


main()
