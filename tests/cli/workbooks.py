"""Writes the least .xlsx and .ods files that spreadsheets accept. A sheet is a list of rows."""

import io
import zipfile
from xml.sax.saxutils import escape

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def package(parts):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()


def relations(targets):
    return ('<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
            + "".join(f'<Relationship Id="r{i}" Type="{RELATIONS}/{kind}" Target="{target}"/>'
                      for i, (kind, target) in enumerate(targets)) + "</Relationships>")


def xlsx_parts(sheets):
    """A cell is a number, a text, None, or (text, [(start, end, reading), ...])."""
    strings = []

    def cell(value, place):
        if not isinstance(value, (str, tuple)):
            return "" if value is None else f'<c r="{place}"><v>{value}</v></c>'
        text, runs = (value, []) if isinstance(value, str) else value
        strings.append(f"<si><t>{escape(text)}</t>" + "".join(
            f'<rPh sb="{start}" eb="{end}"><t>{reading}</t></rPh>'
            for start, end, reading in runs) + "</si>")
        return f'<c r="{place}" t="s"><v>{len(strings) - 1}</v></c>'

    def row(values, number):
        cells = (cell(value, f"{chr(ord('A') + i)}{number}") for i, value in enumerate(values))
        return f'<row r="{number}">{"".join(cells)}</row>'

    # The files are numbered backwards, so only the relations tell which sheet is which.
    files = [f"worksheets/sheet{len(sheets) - i}.xml" for i in range(len(sheets))]
    parts = {f"xl/{file}": f'<worksheet xmlns="{MAIN}"><sheetData>' + "".join(
        row(values, i + 1) for i, values in enumerate(rows)) + "</sheetData></worksheet>"
        for file, rows in zip(files, sheets.values())}
    return {
        "_rels/.rels": relations([("officeDocument", "xl/workbook.xml")]),
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>' + "".join(
            f'<sheet name="{name}" sheetId="{i + 1}" r:id="r{i}"/>'
            for i, name in enumerate(sheets)) + "</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": relations(
            [("worksheet", file) for file in files] + [("sharedStrings", "sharedStrings.xml")]),
        "xl/sharedStrings.xml": f'<sst xmlns="{MAIN}">{"".join(strings)}</sst>', **parts}


def xlsx(sheets):
    return package(xlsx_parts(sheets))


def ods_parts(sheets):
    def cell(value):
        text = "" if value is None else f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell>{text}</table:table-cell>"

    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    tables = "".join(
        f'<table:table table:name="{name}">' + "".join(
            f"<table:table-row>{''.join(map(cell, row))}{padding}</table:table-row>"
            for row in rows)
        + f'<table:table-row table:number-rows-repeated="1048000">{padding}</table:table-row>'
        + "</table:table>" for name, rows in sheets.items())
    spaces = " ".join(f'xmlns:{name}="{OPEN_DOCUMENT}:{name}:1.0"'
                      for name in ("office", "table", "text"))
    return {"mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
                           f"{tables}</office:spreadsheet></office:body></office:document-content>"}


def ods(sheets):
    return package(ods_parts(sheets))
