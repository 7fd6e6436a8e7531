"""How many people a message speaks of: "2 adults and a child", "me and my wife", "нас трое"."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from elo.domain.entities import Found
from elo.extraction.rules.lexicon import has_correction
from elo.extraction.rules.mentions import Sentence

_LARGEST_UNNAMED = 30  # "for 200" is a price
_LINKS = ("and", "with", "comma", "my", "a", "the", "number", "age", "companion", "members")


class _Part(NamedTuple):
    kind: str  # "all", "guess", "me", "companion", or a kind of member
    size: Decimal | None  # None when it is not said, as in "with friends"
    first: int
    last: int


def party_in(sentence: Sentence, named: Sequence[int]) -> Found | None:
    """`named` are the places of numbers that the tenant's own nouns count."""
    parts = [part for part in _parts(sentence, set(named)) if _is_told(sentence, part)]
    for index in range(len(parts) - 1, 0, -1):
        between = sentence.text[
            sentence[parts[index - 1].last].end : sentence[parts[index].first].start
        ]
        if has_correction(between):
            restates = parts[index].kind in ("all", "guess", "me")
            parts = parts[index:] if restates else [p for p in parts if p.kind != "all"]
            break
    size = _size(sentence, parts)
    if size is None or size != int(size):
        return None
    return Found(value=int(size), words=sentence.quote(parts[0].first, parts[-1].last))


def _is_told(sentence: Sentence, part: _Part) -> bool:
    lead = sentence.before(part.first, 6)
    is_range = sentence[part.first - 1].has("or", "dash") and "number" in sentence[part.first - 2]
    is_asking = any("checking" in sentence[before] for before in lead)
    return not (sentence.is_denied(part.first) or is_asking or is_range)


def _parts(sentence: Sentence, named: set[int]) -> Iterator[_Part]:
    is_asked = bool(sentence.reading.message.asked) and any(
        map(sentence.reading.is_asked, sentence.reading.context_type.properties)
    )
    taken = -1
    for place, token in enumerate(sentence.tokens):
        if place <= taken:
            continue
        part = None
        if "whole_party" in token and (token["whole_party"] != "0" or is_asked):
            part = _Part("all", Decimal(token["whole_party"]), place, place)
        elif "alone" in token:
            part = _Part("alone", Decimal(1), place, place)
        elif "number" in token:
            part = _counted(sentence, place, place in named)
        elif token.has("companion", "members"):
            part = _uncounted(sentence, place)
        elif "me" in token and (is_asked and len(sentence.tokens) == 1):
            part = _Part("alone", Decimal(1), place, place)
        if part:
            taken = part.last
            yield part


def _counted(sentence: Sentence, place: int, is_named: bool) -> _Part | None:
    token, before = sentence[place], sentence[place - 1]
    last = place + 1
    while last < place + 4 and sentence[last].has("my", "of") and "people" not in sentence[last]:
        last += 1
    noun, size = sentence[last], token["number"]
    if "members" in noun:
        return _Part(noun["members"], size, place, last)
    if "companion" in noun:
        return _Part("companion", size, place, last)
    if "couples" in noun:
        return _Part("all", size * 2, place, last)
    if "with" in before and "me" in sentence[place - 2] and sentence.stands_alone(place):
        return _Part("companion", size, place, place)  # "me plus 2"
    if before.has("besides") or noun.has("besides"):
        return None
    if "people" in noun or is_named:
        return _Part("all", size, place, last if "people" in noun else place)
    is_free = sentence.stands_alone(place) or "word" in noun and before.has("group_of")
    if is_free and size <= _LARGEST_UNNAMED and "pair" not in token:
        if before.has("group_of", "we_are"):
            return _Part("all", size, place, place)
        if "for" in before and (before.text.isascii() or "digits" not in token):
            return _Part("guess", size, place, place)
    return None


def _uncounted(sentence: Sentence, place: int) -> _Part | None:
    """A person with no number counts only in a list: "with my wife", "my son and I"."""
    token = sentence[place]
    first = place
    while first > place - 4 and sentence[first - 1].has("my", "a", "the", "age"):
        first -= 1
    before, after = sentence[first - 1], sentence[place + 1]
    in_list = before.has("with") or (
        before.has("and", "comma", *_LINKS, "me") and "edge" not in before
    )
    if not (in_list or after.has("and", "comma")):
        return None
    size = token.tags.get("companion", "1")
    kind = token.tags.get("members", "companion")
    return _Part(kind, None if size == "some" else Decimal(size), first, place)


def _size(sentence: Sentence, parts: Sequence[_Part]) -> Decimal | None:
    totals = [part for part in parts if part.kind == "all"]
    listed = [part for part in parts if part.kind not in ("all", "guess", "alone")]
    if totals:
        total = totals[-1]
        extra = [part for part in listed if part.first > total.last and part.kind != "companion"]
        is_added = extra and sentence[extra[0].first - 1].has("and", "with")
        if not is_added or extra[0].first - total.last > 2:
            return total.size
        return _sum([total, *extra])
    if listed and (size := _size_of_list(sentence, listed)) is not None:
        return size
    rest = [part for part in parts if part.kind == "guess" or (part.kind == "alone" and not listed)]
    return rest[-1].size if rest else None


def _sum(parts: Sequence[_Part]) -> Decimal | None:
    sizes = [part.size for part in parts if part.size is not None]
    return sum(sizes, Decimal(0)) if len(sizes) == len(parts) else None


def _size_of_list(sentence: Sentence, listed: Sequence[_Part]) -> Decimal | None:
    # A kind of member that is counted twice was corrected.
    latest = {
        index if part.kind == "companion" else part.kind: part for index, part in enumerate(listed)
    }
    size = _sum(list(latest.values()))
    if size is None:
        return None
    first, last = listed[0].first, listed[-1].last
    lead = sentence[first - 1]
    names_speaker = (
        (lead.has("and", "comma", "with") and sentence[first - 2].has("me", "alone"))
        or lead.has("me", "alone")
        or any(
            "me" in sentence[place] and sentence[place - 1].has("and", "comma")
            for place in range(first, last + 3)
        )
    )
    if any(part.kind in ("adult", "senior", "student") for part in listed):
        return size + (names_speaker or ("with" in lead and listed[0].kind == "companion"))
    return size + 1 if names_speaker or "with" in lead else None
