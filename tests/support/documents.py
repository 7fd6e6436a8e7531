"""Builds small Word, PDF and Excel files."""

import io
from zipfile import ZipFile

import openpyxl

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style="Normal"):
    written = "".join(each if each.startswith("<") else run(each) for each in runs)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{written}</w:p>'


def word_table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def docx(*parts):
    with ZipFile(saved := io.BytesIO(), "w") as archive:
        body = f'<w:document xmlns:w="{WORD}"><w:body>{"".join(parts)}</w:body></w:document>'
        archive.writestr("word/document.xml", body)
    return saved.getvalue()


def pdf(*pages, drawing="", notes=""):
    """A page is a list of lines, each (text, size, height above the page's foot)."""
    font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] >>"]
    for lines in pages:
        drawn = "\n".join(f"BT /F {size} Tf 72 {y} Td ({text}) Tj ET" for text, size, y in lines)
        drawn = (
            drawn + drawing or "BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"
        )  # a picture, as a scanner makes
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources {font}"
            f" /Annots [{notes}] /Contents {len(objects) + 2} 0 R >>",
            f"<< /Length {len(drawn) + 1} >>\nstream\n{drawn}\n\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R >>\n%%EOF\n".encode()


def workbook(*rows):
    """Returns the sheet. A cell that is a pair is a value and its format."""
    sheet = openpyxl.Workbook().active
    for number, row in enumerate(rows, 1):
        for column, cell in enumerate(row, 1):
            value, number_format = cell if isinstance(cell, tuple) else (cell, None)
            written = sheet.cell(number, column, value)
            written.number_format = number_format or written.number_format
    return sheet
