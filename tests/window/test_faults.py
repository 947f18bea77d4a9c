"""Faults from outside, in the window. Each gets a clear message, and earlier files stay whole."""

import os
import re
import resource
import signal
import subprocess
import time
from pathlib import Path

from window.harness import Window, WindowTest, main


def fill_disk_after(window, size):
    resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


class Faults(WindowTest):
    def setUp(self):
        super().setUp()
        self.exports = self.folder / "exports"
        self.exports.mkdir()
        self.target = self.exports / "patterns.csv"

    def prepare_endless_export(self, window):
        """Tens of gigabytes, so it is still being written when the fault comes."""
        window.show_tab("Goita")
        window.show_tab("Browse")
        window.expect("From pattern 1 of")
        window.set_text("How many patterns to export", "")

    def export(self, window):
        window.keys("ctrl+e")
        window.press("Export")
        window.answer_chooser(self.target)

    def start_writing(self, window):
        """The earlier file comes after the chooser, which would ask whether to replace it."""
        self.export(window)
        window.expect("Exporting")
        self.target.write_text("earlier")

    def assert_untouched(self):
        self.assertEqual(os.listdir(self.exports), [self.target.name])
        self.assertEqual(self.target.read_text(), "earlier")
        self.target.unlink()

    def test_exports_that_fail_or_are_stopped(self):
        window = self.start()
        self.prepare_endless_export(window)
        self.start_writing(window)
        window.press("Stop")
        window.expect("Stopped. Nothing was written to patterns.csv.")
        self.assert_untouched()

        self.start_writing(window)
        fill_disk_after(window, 1 << 20)
        window.expect("Cannot write to patterns.csv: File too large")
        self.assert_untouched()

        self.target = Path("/proc/patterns.csv")  # Not even root can make a file there.
        self.export(window)
        window.expect("Cannot write to patterns.csv: No such file")
        window.expect("From pattern 1 of")

    def test_interrupt_and_kill_during_an_export(self):
        for number, status in ((signal.SIGINT, 0), (signal.SIGKILL, -signal.SIGKILL)):
            window = Window(self.folder)
            self.addCleanup(window.close)
            self.prepare_endless_export(window)
            self.start_writing(window)
            window.process.send_signal(number)
            self.assertEqual(window.process.wait(), status)
            self.assert_untouched()

    def test_quitting_during_an_export_asks_first(self):
        window = self.start()
        self.prepare_endless_export(window)
        self.start_writing(window)
        window.keys("ctrl+q")
        window.press("Cancel")
        window.expect_gone("If you quit now")
        window.expect("Exporting")
        window.focus_window()
        window.keys("ctrl+q")
        window.press("Quit")
        self.assertEqual(window.process.wait(), 0)
        self.assert_untouched()

    def test_full_disk_keeps_the_last_save(self):
        window = self.start("Halving")
        saved = self.folder / "data/tokeru/halving.json"
        window.set_text("Numbers to clear", "10 21")
        earlier = window.wait(lambda: saved.exists() and saved.read_text(), "the save")
        fill_disk_after(window, 1 << 12)
        window.set_text("Numbers to clear", "1234567 " * 1000)
        window.expect("Your latest changes have not been saved. Cannot write to halving.json")
        self.assertEqual(saved.read_text(), earlier)

        fill_disk_after(window, resource.RLIM_INFINITY)
        window.set_text("Numbers to clear", "77 5")
        window.wait(lambda: "77 5" in saved.read_text(), "saving to go on")
        window.expect_gone("Your latest changes have not been saved")

    def test_quitting_saves_again_and_asks_before_it_loses_changes(self):
        window = self.start("Halving")
        fill_disk_after(window, 16)
        window.set_text("Numbers to clear", "10 21")
        window.expect("Your latest changes have not been saved")
        window.set_text("Numbers to clear", "10 21 35")
        window.show_tab("Gomoku")
        window.expect("Your latest changes have not been saved")
        window.keys("ctrl+q")
        window.find(re.compile("Quit Without Saving"))
        window.press("Cancel")
        window.wait(lambda: not window.look("Cancel"), "the question to go")
        window.focus_window()

        fill_disk_after(window, resource.RLIM_INFINITY)
        window.keys("ctrl+q")
        self.assertEqual(window.process.wait(), 0)
        self.assertIn("10 21 35", (self.folder / "data/tokeru/halving.json").read_text())

    def test_an_export_wider_than_a_spreadsheet_asks_first(self):
        window = self.start("Lights Out", self.write("wide.txt", ("0" * 130 + "\n") * 130))
        window.show_tab("Solutions")
        window.wait(lambda: window.keys("ctrl+e") or window.look("Export?"), "the question")
        window.expect("16,902 columns")

    def test_file_that_has_vanished(self):
        window = self.start("Halving")
        window.set_text("Numbers to clear", "10 21")
        subprocess.run([os.environ["TOKERU"], self.folder / "gone.in"], env=window.environment,
                       check=True)
        window.expect("gone.in: No such file")
        window.show_tab("Halving")
        window.expect("2 moves")

    def test_damaged_saved_work_is_set_aside(self):
        saved = self.folder / "data/tokeru/shiritori.json"
        saved.parent.mkdir(parents=True)
        saved.write_text("{")
        window = self.start()
        window.expect("has been set aside")
        window.expect("13 words")
        self.assertEqual(saved.with_name("shiritori.set-aside-1.json").read_text(), "{")

    def test_saved_work_survives_a_kill(self):
        window = Window(self.folder)
        self.addCleanup(window.close)
        window.show_tab("Halving")
        window.set_text("Numbers to clear", "10 21")
        window.wait((self.folder / "data/tokeru/halving.json").exists, "the save")
        window.set_text("Numbers to clear", "10 21 5")
        time.sleep(0.4)  # About when the next save is due.
        window.process.kill()
        window.process.wait()
        window = self.start("Halving")
        window.wait(lambda: window.get_text("Numbers to clear").startswith("10 21"), "the numbers")


main()
