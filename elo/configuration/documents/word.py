"""Reads a Word document. Comments, pictures, and deleted, hidden or struck text are left out."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

import mammoth

from elo.configuration import files
from elo.configuration.documents.blocks import SENTENCE_END, Block, with_link
from elo.domain.text.translatable import Translatable

_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1:fresh",
        *(f"p[style-name='toc {level}'] => !" for level in range(1, 10)),
        "strike => !",
    ]
)
_RUN = re.compile(rb"<w:r[ >].*?(?:</w:r>|\Z)", re.DOTALL)
_HIDDEN = re.compile(rb'<w:vanish( w:val="(1|true|on)")? ?/>')
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_LISTS = {"ul", "ol"}
_LONGEST_BOLD_HEADING = 80


def read(file: Path) -> list[Block]:
    with files.refused_unless(file, Translatable("a docx document, or has a password")):
        html = mammoth.convert_to_html(
            _visible(files.read_archive(file)), style_map=_STYLES, convert_image=lambda _: []
        )
        body = fromstring(f"<body>{html.value}</body>")
        paragraphs = [each for element in body for each in _paragraphs(element) if each[0]]
    blocks, line = [], 1
    for text, is_heading in paragraphs:
        blocks.append(Block(line, text, is_heading))
        line += text.count("\n") + 1
    return blocks


def _visible(saved: io.BytesIO) -> io.BytesIO:
    """Copies the document without its hidden text, which mammoth would read like any other."""
    source, copy = ZipFile(saved), io.BytesIO()
    with ZipFile(copy, "w") as archive:
        for name in dict.fromkeys(source.namelist()):
            part = _RUN.sub(
                lambda run: b"" if _HIDDEN.search(run[0]) else run[0], source.read(name)
            )
            archive.writestr(name, part)
    return copy


def _paragraphs(element: Element) -> Iterator[tuple[str, bool]]:
    """Yields each text, and whether it is a heading."""
    if element.tag == "table":
        yield from _table(element)
    elif element.tag in _LISTS and not any(map(_is_bold_heading, element)):
        yield _text(element).strip(), False
    elif element.tag in _LISTS:
        for item in element:
            yield from _paragraphs(item)
    elif element.tag in _HEADINGS or _is_bold_heading(element):
        yield " ".join(_text(element).split()).rstrip(":"), True
    else:
        yield _text(element).strip(), False


def _table(table: Element) -> Iterator[tuple[str, bool]]:
    """Yields a table as a line for each row, or as questions and answers if it holds those."""
    rows = [[" ".join(_text(cell).split()) for cell in row] for row in table.iter("tr")]
    rows = [cells for row in rows if (cells := list(filter(None, row)))]
    if rows[1:] and all(row[1:] and row[-2].endswith("?") for row in rows[1:]):
        for *_, question, answer in (row for row in rows if row[1:] and row[-2].endswith("?")):
            yield from ((question, True), (answer, False))
    else:
        yield "\n".join(" | ".join(row) for row in rows), False


def _is_bold_heading(element: Element) -> bool:
    text = _text(element).strip()
    bold = "".join(map(_text, element.iter("strong"))).strip()
    is_sentence = SENTENCE_END.search(text) and not text.endswith("?")
    is_bold = bold.rstrip(":") == text.rstrip(":")
    return is_bold and 0 < len(text) <= _LONGEST_BOLD_HEADING and not is_sentence


def _text(element: Element) -> str:
    parts = [element.text or ""]
    for number, child in enumerate(element, 1):
        marker = {"ul": "\n- ", "ol": f"\n{number}. "}.get(element.tag, "")
        parts += [marker, _text(child), "\n" * (child.tag in ("br", "p")), child.tail or ""]
    return with_link("".join(parts), element.get("href", ""))
