"""Every kind of table gives the same rows, and what cannot be read is refused by name."""

import json

from cli.harness import CommandTest, main
from cli.workbooks import ods, package, xlsx, xlsx_parts

NAMES = [["番号", "名前", "よみ"], [1, "狐", "きつね"], [2, "猫", "ねこ"], [3, "仔馬", "こうま"]]
WORDS = [("狐", "きつね"), ("猫", "ねこ"), ("仔馬", "こうま")]


def texts(rows):
    return [["" if cell is None else str(cell) for cell in row] for row in rows]


def in_every_kind(rows, header):
    cells = texts(rows if header else [[None] * len(rows[0]), *rows])
    markdown = ["| " + " | ".join(row) + " |" for row in cells]
    markdown.insert(1, "|---" * len(rows[0]) + "|")
    html = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>"
                   for row in texts(rows))
    return {"a.csv": "".join(",".join(row) + "\r\n" for row in texts(rows)),
            "a.tsv": "".join("\t".join(row) + "\n" for row in texts(rows)),
            "a.xlsx": xlsx({"One": rows}), "a.ods": ods({"One": rows}),
            "a.md": "\n".join(markdown),
            "a.html": f"<html><body><table>{html}</table></body></html>",
            "a.json": json.dumps(rows), "a.txt": repr(texts(rows))}


class Tables(CommandTest):
    def words(self, name, content, *options):
        found = self.json("shiritori", "words", self.write(name, content), *options)
        return [(word["name"], word["reading"]) for word in found["words"]]

    def test_names_in_every_kind_of_table(self):
        for name, content in in_every_kind(NAMES, header=True).items():
            with self.subTest(name):
                self.assertEqual(self.words(name, content), WORDS)

    def test_a_board_keeps_its_empty_cells_in_every_kind_of_table(self):
        expected = self.json("lights", "solve", "-", stdin="101\n010\n001\n")
        for name, content in in_every_kind([[1, None, 1], [None, 1, None], [None, None, 1]],
                                           header=False).items():
            with self.subTest(name):
                self.assertEqual(self.json("lights", "solve", self.write(name, content)), expected)

    def test_excel_keeps_the_reading_that_was_typed(self):
        rows = [[("名前", [(0, 2, "ナマエ")])], [("自由が丘", [(0, 2, "ジユウ"), (3, 4, "オカ")])],
                [("品川（しながわ）", [(0, 2, "シナガワ")])], ["りんご"]]
        self.assertEqual(self.words("a.xlsx", xlsx({"One": rows})),
                         [("自由が丘", "ジユウがオカ"), ("品川", "しながわ"), ("りんご", "りんご")])

    def test_sheets(self):
        sheets = {"Cover": [["My lists"]], "Beasts": NAMES, "Fruit": [["もも"], ["かき"]]}
        for name, content in {"a.xlsx": xlsx(sheets), "a.ods": ods(sheets)}.items():
            self.assertEqual(self.words(name, content), WORDS)
            self.assertIn("Only “Beasts” is read", self.run_cli("shiritori", "words", name)[1])
            for sheet in ("fruit", "3"):
                self.assertEqual(self.words(name, content, "--sheet", sheet),
                                 [("もも", "もも"), ("かき", "かき")])
            self.assertIn("3 “Fruit”", self.refused("shiritori", "words", name, "--sheet", "Fish"))

    def test_a_web_page(self):
        page = """<!DOCTYPE html><title>駅</title><script>var a;</script><table>
            <tr><th>路線<th>駅名<th>距離
            <tr><td rowspan=2>山手
                <td><a href=x><ruby>品川<rp>(<rt>しながわ<rp>)</ruby></a><sup>[1]</sup><td>0
            <tr><td>田町（たまち）※<td>2</table>"""
        self.assertEqual(self.words("a.html", page), [("品川", "しながわ"), ("田町", "たまち")])

    def test_workbooks_that_cannot_be_read(self):
        whole = xlsx({"One": NAMES})
        old = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
        parts = xlsx_parts({"One": NAMES})
        swollen = parts["xl/sharedStrings.xml"].replace("</sst>", " " * (257 << 20) + "</sst>")
        refusals = [(whole[:len(whole) // 2], "damaged"), (old, ".xls"),
                    (old + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
                    (package({"a.txt": "ant"}), "unpack"),
                    (package({**parts, "xl/sharedStrings.xml": swollen}), "limit")]
        for content, cause in refusals:
            with self.subTest(cause):
                self.write("a.xlsx", content)
                self.assertIn(cause, self.refused("shiritori", "words", "a.xlsx"))

    def test_a_row_past_the_limit_of_cells_is_refused(self):
        row = ",".join(f"w{i}" for i in range(17000)) + "\n"
        self.write("a.csv", row * 2)
        self.assertIn("more cells", self.refused("shiritori", "words", "a.csv"))
        self.assertEqual(len(self.words("a.csv", row)), 17000)

    def test_the_likely_fields_are_always_listed(self):
        headings = [f"code {i}" for i in range(40)] + ["name_fr", "name_en"]
        rows = [headings, ["x"] * 40 + ["fourmi", "ant"], ["x"] * 40 + ["chat", "cat"]]
        table = self.write("a.csv", "".join(",".join(row) + "\n" for row in rows))
        self.assertIn("…, name_fr, name_en", self.refused("shiritori", "words", table))

    def test_bytes_that_do_not_decode_call_for_an_encoding(self):
        names = self.write("a.txt", "арбуз\nзебра\nаист\n".encode("cp1251"))
        chain = self.json("shiritori", "longest", names, "--encoding", "cp1251")["chain"]
        self.assertEqual(chain, ["арбуз", "зебра", "аист"])
        for action in (("shiritori", "words"), ("lights", "solve"), ("gomoku", "replay"),
                       ("goita", "replay"), ("halving", "solve")):
            with self.subTest(action):
                self.assertIn("--encoding", self.refused(*action, names, "--encoding", "UTF-8"))


if __name__ == "__main__":
    main()
