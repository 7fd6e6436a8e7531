"""A document's headings and paragraphs, and how to tell them apart where nothing marks them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

BULLET = re.compile(r"[-*–—•·▪●◦\uf0a7\uf0b7]\s")
SENTENCE_END = re.compile(r"[.!?…][\"”»)*_]*$")

_HEADING = re.compile(r"(?![|>`])[*_]*((?:\d{1,2}[.)\d]*\s+)?+(.{0,79}?[^.,;!*_\s]))[*_]*")
_LONGEST_HEADING = 8  # words, unless it is a question


class Block(NamedTuple):
    line: int  # in Word or PDF, counted through the text as it was read
    text: str
    is_heading: bool = False


class _Line(NamedTuple):
    number: int
    text: str
    block: Block


def with_link(text: str, address: str) -> str:
    """Writes a link's address after its words, since a chat shows plain text."""
    bare = re.sub(r"^(https?://|mailto:|tel:)", "", address).rstrip("/")
    return text if bare in text or address.startswith("#") else f"{text} ({address})"


def with_plain_headings(blocks: Sequence[Block]) -> Iterator[Block]:
    """Makes a heading of each short line that is no sentence and has text below it.

    Word saves text with a paragraph to a line and no empty lines, so such text is also cut at
    each line that ends a sentence.
    """
    lines = [
        _Line(block.line + offset, text, block)
        for block in blocks
        for offset, text in enumerate(block.text.split("\n"))
    ]
    has_no_gaps = lines and lines[-1].number - lines[0].number < len(lines)
    headings: dict[int, str] = {}
    starts: list[int] = []  # for each line, the place of the line that opens its paragraph
    for place, line in enumerate(lines):
        if title := _title_at(place, lines, headings):
            headings[place] = title
        above = lines[place - 1]
        is_cut = has_no_gaps and SENTENCE_END.search(above.text) and not _is_item(line.text)
        opens = not place or title or place - 1 in headings or above.block is not line.block
        starts.append(place if opens or is_cut else starts[-1])
    for start, places in groupby(range(len(lines)), starts.__getitem__):
        text = headings.get(start) or "\n".join(lines[place].text for place in places).strip()
        if text:
            yield Block(lines[start].number, text, start in headings)


def _title_at(place: int, lines: Sequence[_Line], headings: dict[int, str]) -> str | None:
    """Returns the line's title if it has a heading's look, and stands where a heading would."""
    line = lines[place]
    if line.block.is_heading:
        return line.text
    if place + 1 == len(lines) or not (found := _looks_like_heading(line, lines[place + 1])):
        return None
    words, above, below = found[2], lines[place - 1], lines[place + 1].text
    opens_block = not place or above.block is not line.block
    has_figures = bool(re.search(r"\d|: ", words))
    opens_prose = bool(SENTENCE_END.search(below)) or len(below.split()) > 3 * len(words.split())
    if words.endswith("?") and not below.endswith("?") and not above.text.endswith(":"):
        is_heading = True
    elif place - 1 in headings:  # only the document's own title has a heading right below it
        is_heading = place == 1 and (above.block.is_heading or (opens_prose and not has_figures))
    elif words.isupper() and not has_figures and not below.isupper() and len(words) > 4:
        is_heading = True
    elif not opens_prose and (has_figures or (_is_item(line.text) and _is_item(below))):
        is_heading = not place
    elif opens_block and (not place or line.text != line.block.text):
        is_heading = True
    elif above.text.endswith(":") or words[0].islower():
        is_heading = False
    elif words.endswith(":") and not opens_prose:  # it introduces a list
        is_heading = opens_block
    else:
        follows_an_end = bool(SENTENCE_END.search(above.text)) or _is_item(above.text)
        is_heading = follows_an_end or (opens_prose and not has_figures)
    return found[1].rstrip(":") if is_heading else None


def _looks_like_heading(line: _Line, below: _Line) -> re.Match[str] | None:
    found = _HEADING.fullmatch(line.text.strip())
    if not found or BULLET.match(found[0]) or " | " in found[0]:
        return None
    is_wrapped = below.block is line.block and below.text.lstrip()[:1].islower()
    is_long = len(found[2].split()) > _LONGEST_HEADING or re.search(r"\w{3}[.!] ", found[2])
    return None if is_wrapped or (is_long and not found[2].endswith("?")) else found


def _is_item(text: str) -> bool:
    return bool(BULLET.match(text.lstrip()) or re.match(r"\s*\d{1,2}[.)]\s", text))
