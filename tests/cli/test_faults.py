"""Faults from outside. Each gets a clear message, and earlier files stay whole."""

import os
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

from cli.harness import ENVIRONMENT, PROGRAM, CommandTest, command, main

NOBODY = 65534
# Tens of gigabytes, so it is still being written when the fault comes.
ENDLESS = ("goita", "list", "--players", 4, "--limit", 803872134, "--format", "csv")
SHORT = ("halving", "solve", "--numbers", "10 21")


class Faults(CommandTest):
    def setUp(self):
        super().setUp()
        self.target = self.write("export.csv", "earlier")

    def start(self, *arguments, **options):
        return self.enterContext(subprocess.Popen(
            command(*arguments), env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            **options))

    def start_writing(self):
        process = self.start(*ENDLESS, "--output", self.target)
        while "wchar: 0\n" in Path(f"/proc/{process.pid}/io").read_text():
            time.sleep(0.01)
        return process

    def assert_outcome(self, process, status, message):
        self.assertIn(message, process.stderr.read().decode())
        self.assertEqual(process.wait(), status)
        self.assertEqual(self.target.read_text(), "earlier")

    def test_full_device(self):
        self.assertIn("No space left", self.refused(*SHORT, "--output", "/dev/full"))

    def test_disk_fills_during_an_export(self):
        process = self.start(
            *ENDLESS, "--output", self.target,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200000, 200000)))
        self.assert_outcome(process, 2, "Cannot write to export.csv: File too large")
        self.assertEqual(os.listdir(self.folder), ["export.csv"])

    def test_real_disk_fills_during_an_export(self):
        def on_a_small_disk(script, *arguments):
            mount = 'mount -t tmpfs -o size=256k none "$PWD" && cd "$PWD" && '
            return subprocess.run(["unshare", "--map-root-user", "--mount", "sh", "-c",
                                   mount + script, "sh", *arguments], cwd=self.folder,
                                  env=ENVIRONMENT, capture_output=True, text=True)
        if on_a_small_disk("true").returncode != 0:
            self.skipTest("this system lets no user mount a disk")
        done = on_a_small_disk('echo earlier >export.csv; "$@"; echo $?; ls -A; cat export.csv',
                               *command(*ENDLESS, "--output", "export.csv"))
        self.assertIn("Cannot write to export.csv: No space left on device", done.stderr)
        self.assertEqual(done.stdout.split(), ["2", "export.csv", "earlier"])

    def test_read_only_folder(self):
        # Root may write anywhere, and another user may not be able to reach the build.
        program = shutil.copy(PROGRAM, self.folder)
        self.target.chmod(0o666)
        self.folder.chmod(0o555)
        process = self.start(*SHORT, "--output", self.target, executable=program,
                             user=NOBODY if os.geteuid() == 0 else None)
        self.assert_outcome(process, 2, "Cannot write to export.csv: Permission denied")

    def test_closed_pipe(self):
        process = self.start(*ENDLESS)
        process.stdout.read(100)
        process.stdout.close()
        self.assert_outcome(process, 2, "Cannot write to standard output: Broken pipe")

    def test_interrupt_during_an_export(self):
        process = self.start_writing()
        process.send_signal(signal.SIGINT)
        self.assert_outcome(process, 1, "Nothing was written to export.csv")

    def test_kill_during_an_export(self):
        process = self.start_writing()
        process.kill()
        self.assert_outcome(process, -signal.SIGKILL, "")

    def test_interrupt_while_waiting_for_input(self):
        process = self.start("halving", "solve", "-", stdin=subprocess.PIPE)
        # This is more than a pipe holds, so the program is reading by the time that it is written.
        process.stdin.write(b"1 " * 100000)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        self.assert_outcome(process, 1, "standard input: stopped before it was read")

    def test_stopped_search_says_so_beside_its_csv(self):
        deal = "11234568,11123357,11224457,11134568,s1"
        for arguments in (("goita", "check"), ("goita", "solve", deal),
                          ("goita", "review", deal + ",112,2p"), ("gomoku", "vct", "h8i9j8")):
            with self.subTest(arguments[1]):
                self.assertIn("stopped", self.run_cli(*arguments, "--format", "csv", "--time-limit",
                                                      1e-9, status=1)[1].lower())

    def test_file_that_has_vanished(self):
        (self.folder / "link").symlink_to("gone")
        self.assertIn("link: No such file", self.refused("halving", "solve", "link"))
        self.assertIn("No such file", self.refused(*SHORT, "--output", "gone/answer"))

    def test_files_that_are_not_text(self):
        self.assertIn("Is a directory", self.refused("halving", "solve", self.folder))
        self.assertIn("empty", self.refused("halving", "solve", self.write("nothing", "")))
        self.assertIn("binary", self.refused("halving", "solve", PROGRAM))


main()
