"""Reads a PDF's text. It has only lines, so headings and paragraphs are told by their look."""

import io
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LAParams, LTChar, LTCurve, LTFigure, LTItem, LTPage, LTTextLine
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import resolve1
from pdfminer.psparser import LIT

from elo.configuration import files
from elo.configuration.documents.blocks import BULLET, SENTENCE_END, Block, with_link
from elo.configuration.yaml_files import ConfigError, Mistake
from elo.domain.text.translatable import Translatable

_MOST_PAGES = 200
_WHOLE_ROWS = LAParams(char_margin=1000)  # a table's row is one line, however wide its gaps
_MARGIN = 0.1  # of a page's height, where running heads and page numbers stand
_THICKEST_STROKE = 2  # points
_PAGE_NUMBER = re.compile(r"\W*(page|стр\w*\.?)? ?#( ?(of|из|/) ?#)?\W*")
_SCAN = Translatable(
    "is a scan: it has pictures and no text; use the document that it was printed from"
)

_Item = TypeVar("_Item", bound=LTItem)


class _Line(NamedTuple):
    text: str
    page: int
    left: float
    right: float
    bottom: float
    size: float
    is_bold: bool
    is_in_margin: bool


def read(file: Path) -> list[Block]:
    with files.refused_unless(file, Translatable("a PDF, or has a password")):
        lines = _without_running_heads(list(_lines(file)))
    if not lines:
        raise ConfigError(Mistake(file, 0, _SCAN))
    if any("(cid:" in line.text for line in lines):
        cause = Translatable(
            "has a font whose letters cannot be read; use the document that it was made from"
        )
        raise ConfigError(Mistake(file, 0, cause))
    return _blocks(lines)


def _lines(file: Path) -> Iterator[_Line]:
    """Yields lines in the order in which they were written, which keeps columns apart."""
    pages = list(islice(PDFPage.get_pages(io.BytesIO(files.read_bytes(file))), _MOST_PAGES + 1))
    if len(pages) > _MOST_PAGES:
        raise ConfigError(
            Mistake(file, 0, Translatable("has over %(most)s pages", most=_MOST_PAGES))
        )
    device = PDFPageAggregator(resources := PDFResourceManager())
    for number, page in enumerate(pages, 1):
        PDFPageInterpreter(resources, device).process_page(page)
        layout = device.get_result()
        letters = list(_all(LTChar, layout))
        if not letters and number > 1 and any(isinstance(each, LTFigure) for each in layout):
            raise ConfigError(
                Mistake(
                    file, 0, Translatable("page %(number)s %(cause)s", number=number, cause=_SCAN)
                )
            )
        letters = _not_struck_out(letters, _strokes(layout, page))
        for line in layout.group_objects(_WHOLE_ROWS, letters) if letters else ():
            if seen := [each for each in _all(LTChar, line) if each.get_text().strip()]:
                yield _Line(
                    text=_text(line, page),
                    page=number,
                    left=seen[0].x0,
                    right=seen[-1].x1,
                    bottom=line.y0,
                    size=round(min(each.size for each in seen), 1),
                    is_bold=all("bold" in str(each.fontname).lower() for each in seen),
                    is_in_margin=not _MARGIN < line.y0 / layout.height < 1 - _MARGIN,
                )


def _all(kind: type[_Item], items: Iterable[LTItem]) -> Iterator[_Item]:
    for item in items:
        if isinstance(item, kind):
            yield item
        elif isinstance(item, LTFigure):
            yield from _all(kind, item)


def _notes(page: PDFPage) -> Iterator[dict[str, Any]]:
    return map(resolve1, resolve1(page.annots) or ())


def _strokes(layout: LTPage, page: PDFPage) -> Iterator[tuple[float, float, float]]:
    """Yields the height and ends of each level line, drawn or added as a strike-out note."""
    for drawn in _all(LTCurve, layout):
        if drawn.height <= _THICKEST_STROKE < drawn.width:
            yield (drawn.y0 + drawn.y1) / 2, drawn.x0, drawn.x1
    for note in _notes(page):
        if note.get("Subtype") is LIT("StrikeOut"):
            corners = resolve1(note.get("QuadPoints") or note["Rect"])
            for start in range(0, len(corners), 8):
                xs, ys = corners[start : start + 8 : 2], corners[start + 1 : start + 8 : 2]
                yield sum(ys) / len(ys), min(xs), max(xs)


def _not_struck_out(
    letters: Iterable[LTChar], strokes: Iterable[tuple[float, float, float]]
) -> list[LTChar]:
    """Drops the letters that a line crosses at mid-height. An underline passes below that."""
    spans = defaultdict(list)
    for height, left, right in strokes:
        spans[round(height)].append((left, right))

    def is_struck(letter: LTChar) -> bool:
        low, high = (round(letter.y0 + letter.height * share) for share in (0.35, 0.65))
        crossing = (span for height in range(low, high + 1)[:50] for span in spans.get(height, ()))
        return any(left < (letter.x0 + letter.x1) / 2 < right for left, right in crossing)

    return [letter for letter in letters if not is_struck(letter)]


def _text(line: LTTextLine, page: PDFPage) -> str:
    """Returns the line's words, with ligatures undone and the addresses of its links."""
    text = re.sub("[ﬀ-ﬆ]", lambda joined: unicodedata.normalize("NFKC", joined[0]), line.get_text())
    text = " ".join(text.replace("\0", "").split())
    for note in _notes(page):
        if address := resolve1(resolve1(note.get("A", {})).get("URI")):
            left, low, right, high = resolve1(note["Rect"])
            if line.y0 < (low + high) / 2 < line.y1 and line.x0 < (left + right) / 2 < line.x1:
                text = with_link(text, address.decode(errors="replace"))
    return f"- {text[2:]}" if BULLET.match(text) else text


def _without_running_heads(lines: Sequence[_Line]) -> list[_Line]:
    """Drops page numbers, and what stands in the same place in the margin of several pages."""

    def pattern(line: _Line) -> tuple[str, int]:
        return re.sub(r"\d+", "#", line.text.lower()), round(line.bottom)

    counts = Counter(pattern(line) for line in lines)
    pages = lines[-1].page if lines else 0
    return [
        line
        for line in lines
        if not line.is_in_margin
        or not (
            counts[pattern(line)] > max(1, pages / 2) or _PAGE_NUMBER.fullmatch(pattern(line)[0])
        )
    ]


def _blocks(lines: Sequence[_Line]) -> list[Block]:
    """Joins lines into paragraphs. A heading is larger or bolder than most of the text."""
    looks: Counter[tuple[float, bool]] = Counter()
    for line in lines:
        looks[line.size, line.is_bold] += len(line.text)
    [((size, is_bold), _)] = looks.most_common(1)
    edges: dict[int, float] = {}  # how far the lines that begin at one place reach
    for line in lines:
        edges[round(line.left)] = max(line.right, edges.get(round(line.left), 0))
    blocks: list[Block] = []
    for number, line in enumerate(lines):
        above = lines[number - 1]
        is_sentence = SENTENCE_END.search(line.text) and not line.text.endswith("?")
        is_heading = line.size > size + 0.5 or (line.is_bold > is_bold and not is_sentence)
        is_near = above.page != line.page or 0 < above.bottom - line.bottom < 1.7 * line.size
        if (
            not blocks
            or not is_near
            or is_heading != blocks[-1].is_heading
            or above.size != line.size
        ):
            blocks.append(Block(number + 1, line.text, is_heading))
        else:
            joint = " " if is_heading or _wraps(above, line, edges[round(above.left)]) else "\n"
            blocks[-1] = blocks[-1]._replace(text=f"{blocks[-1].text}{joint}{line.text}")
    return blocks


def _wraps(above: _Line, line: _Line, edge: float) -> bool:
    """Says whether a line goes on from above, where its first word would not have fitted."""
    word = (line.right - line.left) * (len(line.text.split()[0]) + 2) / len(line.text)
    is_full = above.right + word > edge and len(above.text.split()) > 5
    return not BULLET.match(line.text) and (line.text[0].islower() or is_full)
