"""Pictures as files, on the clipboard and in print. All tabs share the ways out."""

import struct
import subprocess
from xml.etree import ElementTree

from window.harness import WindowTest, main, xdotool

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
BOARD = "010\n111\n010\n"


def size_of(png):
    return struct.unpack(">II", png[16:24])


def text_of(pdf):
    return subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True,
                          check=True).stdout.decode()


class Pictures(WindowTest):
    def start_with_board(self, **options):
        window = self.start("Lights Out", **options)
        window.paste(BOARD)
        window.find("1 press", "label")
        return window

    def test_the_ending_decides_and_the_picture_is_light(self):
        window = self.start_with_board(dark=True)
        png = window.export(self.folder / "board.PNG")
        self.assertTrue(png.startswith(PNG_SIGNATURE))
        self.assertGreater(min(size_of(png)), 600)

        window.menu("Export", "Picture as PNG…")
        svg = ElementTree.fromstring(window.save_as(self.folder / "board.svg"))
        ground = next(node for part in svg if not part.tag.endswith("defs") for node in part.iter()
                      if "fill:rgb" in node.get("style", "") or "rgb" in node.get("fill", ""))
        self.assertRegex(str(ground.attrib), r"rgb\(100%, ?100%, ?100%\)")

        window.menu("Export", "Picture as PDF…")
        text = text_of(window.save_as(self.folder / "board.pdf"))
        self.assertIn("1 press", text)
        self.assertIn("Proved", text)

        window.keys("ctrl+e")
        window.answer_chooser(self.folder / "board.jpg")
        window.expect("This cannot be saved as .jpg.")
        self.assertFalse((self.folder / "board.jpg").exists())

        window.keys("ctrl+shift+c")
        window.expect("Picture copied")
        self.assertEqual(size_of(window.get_clipboard_as("image/png")), size_of(png))

    def test_printing(self):
        window = self.start_with_board(folder=self.folder)
        window.keys("ctrl+p")
        window.wait(lambda: xdotool("getactivewindow", "getwindowname").strip() == "Print",
                    "the print dialog")
        first_printer = (150, 95)
        xdotool("mousemove", "--window", xdotool("getactivewindow").strip(), *first_printer,
                "click", 1)
        window.press("Print")
        printed = self.folder / "output.pdf"
        window.wait(lambda: printed.exists() and b"%%EOF" in printed.read_bytes(), "the printout")
        self.assertIn("1 press", text_of(printed.read_bytes()))


main()
