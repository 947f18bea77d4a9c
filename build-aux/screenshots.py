"""Makes the manual's pictures: ./dev desktop build-aux/screenshots.py"""

import subprocess
from pathlib import Path

from cli.harness import japanese_environment
from cli.workbooks import xlsx
from window.harness import Window, start_alone

IMAGES = Path(__file__).resolve().parents[1] / "docs/images"
SIZE = (1000, 700)
STATIONS = [["路線", "駅名"], ["山手線", "東京（とうきょう）"], ["山手線", "上野（うえの）[1]"],
            ["中央線", "荻窪（おぎくぼ）"], ["東横線", "自由が丘（じゆうがおか）※"]]


def take(window: Window, name: str) -> None:
    path = str(IMAGES / f"{name}.png")
    window.screenshot(path, settle=1)
    subprocess.run(["mogrify", "-strip", "-depth", "8", path], check=True)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    window = start_alone(size=SIZE)
    window.show_tab("Lights Out")
    window.click("Show Solution", "label")
    take(window, "lights")
    window.show_tab("Worksheets")
    window.expect("boards to print")
    take(window, "lights-worksheets")
    window.show_tab("Gomoku")
    take(window, "gomoku")
    window.paste("h8h7j8i8e10j9k10i7k9i6i5j7k7f7g7i10k8i9")
    window.show_tab("Review")
    window.press("Go to the Losing Move")
    window.expect("Proved")
    take(window, "gomoku-review")
    window.paste("h8h9i9g7i10j10g8h6")
    window.show_tab("Analyse")
    window.expect("Analysing")
    window.expect_gone("Analysing")
    take(window, "gomoku-analyse")
    window.show_tab("Goita")
    window.press("Hints")
    window.expect("Hint: ")
    take(window, "goita")
    window.show_tab("Advice")
    window.expect("Estimate")
    window.expect_gone("Estimating")
    take(window, "goita-advice")
    window.show_tab("Halving")
    take(window, "halving")
    window.show_tab("Why")
    window.expect("Look only at")
    take(window, "halving-why")
    window.show_tab("Shiritori")
    take(window, "shiritori")
    window.choose("List", 1)
    window.show_tab("Who Wins")
    window.expect("With best play")
    take(window, "shiritori-winner")
    book = Path.home() / "stations.xlsx"
    book.write_bytes(xlsx({"駅": STATIONS, "果物": [["もも"], ["かき"]]}))
    window.open(book)
    window.expect("to import")
    take(window, "import")
    window.close()

    window = start_alone(size=SIZE, environment=japanese_environment(Path.home()))
    window.click("Tokeru", "frame", across=0.15, down=0.02)  # Takes the focus ring away.
    take(window, "shiritori-ja")
    window.close()


if __name__ == "__main__":
    main()
