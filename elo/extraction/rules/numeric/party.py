"""How many people a message speaks of: "2 adults and a child", "me and my wife", "нас трое"."""

from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from elo.domain.facts.entities import Doubt, Found, Unsure
from elo.extraction.rules.numeric.ages import (
    ages_beside,
    describes_the_counted,
    is_shared,
    is_total,
)
from elo.extraction.rules.numeric.joining import change_in
from elo.extraction.rules.numeric.sentence import Sentence
from elo.extraction.rules.numeric.whole import is_whole, judged

_LARGEST_UNNAMED = 30  # "for 200" is a price
_LIST_LINKS = ("and", "with", "comma", "me", "companion", "members")
_GROWN_UPS = ("adult", "senior", "student")
# Kinds of part. Any other kind is a kind of member, such as "adult".
_ALL, _GUESS, _ALONE, _MORE, _COMPANION = "all", "guess", "alone", "more", "companion"


class _Part(NamedTuple):
    kind: str
    size: Decimal | None  # None when it is not said, as in "with friends"
    first: int
    last: int


def party_in(
    sentence: Sentence, named: Collection[int], field: str | None = None
) -> Found | Unsure | Doubt | None:
    """`named` are the places of numbers that the tenant's own nouns count."""
    is_asked = field is not None and sentence.reading.is_asked(field)
    parts = _standing(sentence, list(_parts(sentence, set(named), is_asked)))
    known = sentence.reading.current(field) if field else None
    change = change_in(sentence) if isinstance(known, int) else None
    if change and known and all(part.last in change.places for part in parts):
        words = sentence.quote(change.places[0], change.places[-1])
        now = known + change.sign * sum(change.people.values())
        return judged(now, words, change.is_sure) if now > 0 else None
    if not parts:
        return None
    first, last = parts[0].first, parts[-1].last
    if sentence[first - 1].has("or", "dash") and "number" in sentence[first - 2]:
        either = (sentence[first - 2]["number"], parts[0].size)
        return _choice(sentence.quote(first - 2, last), *either) if len(parts) == 1 else None
    size = _size(sentence, parts, is_asked)
    if parts[-1].kind == _MORE and isinstance(known, int):
        size = known + (parts[-1].size or Decimal(0))
    if (
        size is None
        and is_asked
        and [part.kind for part in parts] == [_COMPANION]
        and parts[0].size
    ):
        return _choice(sentence.quote(first, last), parts[0].size, parts[0].size + 1)  # "3 friends"
    if size is None or size != int(size):
        return None
    numbers = [place for place in (first, last) if "number" in sentence[place]]
    is_sure = all(is_whole(sentence, place, "count") for place in numbers)
    return judged(int(size), sentence.quote(first, last), is_sure)


def may_add_up_to(sentence: Sentence, value: int) -> bool:
    """Whether the people who are spoken of, with or without the speaker, are that many."""
    sizes = [
        sentence[place - 1].tags.get("number") or _own_size(sentence, place)
        for place in sentence.places("companion", "members", "people")
    ]
    spoken_of = _sum(sizes)
    return bool(spoken_of and value in (spoken_of, spoken_of + 1))


def _choice(words: str, *sizes: Decimal | None) -> Doubt:
    return Doubt(
        reason="ambiguous", words=words, options=tuple(map(str, map(int, filter(None, sizes))))
    )


def _standing(sentence: Sentence, parts: list[_Part]) -> list[_Part]:
    """The parts that no later correction takes back."""
    for index in range(len(parts) - 1, 0, -1):
        if sentence.corrects_between(parts[index - 1].last, parts[index].first):
            if parts[index].kind in (_ALL, _GUESS, _ALONE):
                return parts[index:]
            return [part for part in parts if part.kind != _ALL]
    return parts


def _parts(sentence: Sentence, named: set[int], is_asked: bool) -> Iterator[_Part]:
    previous = None
    for place, token in enumerate(sentence.tokens):
        if previous and place <= previous.last:
            continue
        part = None
        if "whole_party" in token and (token["whole_party"] != "0" or is_asked):
            part = _Part(_ALL, Decimal(token["whole_party"]), place, place)
        elif "alone" in token or ("me" in token and is_asked and len(sentence.tokens) == 1):
            part = _Part(_ALONE, Decimal(1), place, place)
        elif "number" in token:
            part = _counted(sentence, place, place in named)
            part = part or _bare(sentence, place, previous, is_asked)
        elif token.has("companion", "members", "age"):
            part = _uncounted(sentence, place)
        if part and not (sentence.is_denied(part.first) or sentence.is_checking(part.first)):
            previous = part
            yield part


def _counted(sentence: Sentence, place: int, is_named: bool) -> _Part | None:
    last = place + 1 + len(_run(sentence, sentence.after(place, 3), "my", "of", "besides"))
    noun, size = sentence[last], sentence[place]["number"]
    is_more = "besides" in sentence[place - 1] or "besides" in sentence[place + 1]
    if is_more and (speaker := _speaker_before(sentence, place)) is not None:  # "me and 2 more"
        return _Part(
            _COMPANION,
            size,
            speaker + 1,
            last if noun.has("members", "companion", "people") else place,
        )
    if is_more and (is_named or noun.has("members", "companion", "people")):
        return _Part(_MORE, size, place, place if "stop" in noun else last)
    if "age" in noun and not sentence[last + 2].has("word", "members", "companion"):
        return (
            None if describes_the_counted(sentence, last) else _Part(_COMPANION, size, place, last)
        )
    if noun.has("members", "companion"):
        return _Part(noun.tags.get("members", _COMPANION), size, place, last)
    if noun.has("people", "couples"):
        return _Part(_ALL, size * (1 + ("couples" in noun)), place, last)
    return _Part(_ALL, size, place, place) if is_named else None


def _speaker_before(sentence: Sentence, place: int) -> int | None:
    links = _run(sentence, sentence.before(place, 3), "and", "with", "besides")
    speaker = place - len(links) - 1
    return speaker if links and "me" in sentence[speaker] else None


def _bare(sentence: Sentence, place: int, previous: _Part | None, is_asked: bool) -> _Part | None:
    """A number with no noun, which the words before it make a number of people."""
    token, before, size = sentence[place], sentence[place - 1], sentence[place]["number"]
    opens_clause = sentence[place - 2].has("stop", "comma")  # unlike "у нас двое собак"
    is_headcount = opens_clause and "we_are" in before and "headcount" in token
    counts_people = "group_of" in before or is_headcount
    is_free = sentence.stands_alone(place) or ("word" in sentence[place + 1] and counts_people)
    if not is_free or size > _LARGEST_UNNAMED or token.has("pair", "date"):
        return None
    if before.has("group_of", "we_are") or ((previous or is_asked) and is_total(sentence, place)):
        return _Part(_ALL, size, place, place)
    adds_speaker = "plus" in sentence[place + 1] and "me" in sentence[place + 2]
    if adds_speaker or ("with" in before and "me" in sentence[place - 2]):
        return _Part(_ALL, size + 1, place, place)  # "me plus 2"
    if is_asked and "plus" in before and "number" in sentence[place - 2]:
        return _Part(_ALL, size + sentence[place - 2]["number"], place - 2, place)
    # "на 2" is as often a date or a time, so there only "на двоих" counts.
    if "for" in before and not ("on" in before and "digits" in token):
        return _Part(_GUESS, size, place, place)
    corrects = previous and previous.kind in (_ALL, _GUESS) and sentence.is_bare(place)
    if (
        previous
        and corrects
        and place - previous.last < 6
        and sentence.corrects_between(previous.last, place)
    ):
        return _Part(_ALL, size, place, place)
    return None


def _run(sentence: Sentence, places: Sequence[int], *tags: str) -> Sequence[int]:
    """The first of the places, for as long as they have one of the tags."""
    misses = (count for count, place in enumerate(places) if not sentence[place].has(*tags))
    return places[: next(misses, len(places))]


def _own_size(sentence: Sentence, place: int) -> Decimal | None:
    size = sentence[place].tags.get("companion", "1")
    if size == "some":  # "kids aged 5 and 9" are two
        ages = ages_beside(sentence, place)
        return (
            Decimal(2 if len(ages) == 1 and is_shared(sentence, min(ages)) else len(ages)) or None
        )
    return Decimal(size)


def _uncounted(sentence: Sentence, place: int) -> _Part | None:
    """A person with no number counts only in a list: "with my wife", "my son and I"."""
    token, after = sentence[place], sentence[place + 1]
    first = min([place, *ages_beside(sentence, place)])  # "7-летней дочкой"
    first -= len(_run(sentence, sentence.before(first, 4), "my", "a", "the", "age"))
    described = sentence[place + 1 + ("old" in after)]
    if "age" in token and (first == place or described.has("companion", "members")):
        return None  # only "a 5 year old" is somebody
    if "age" in token and describes_the_counted(sentence, place):
        return None
    if not (sentence[first - 1].has(*_LIST_LINKS) or after.has("and", "comma")):
        return None
    kind = token.tags.get("members", _COMPANION)
    return _Part(kind, _own_size(sentence, place), first, place)


def _sum(sizes: Sequence[Decimal | None]) -> Decimal | None:
    return None if None in sizes else sum(filter(None, sizes), Decimal(0))


def _size(sentence: Sentence, parts: Sequence[_Part], is_asked: bool) -> Decimal | None:
    totals = [part for part in parts if part.kind == _ALL]
    listed = [part for part in parts if part.kind not in (_ALL, _GUESS, _ALONE, _MORE)]
    if totals:
        total = totals[-1]
        extra = [part for part in listed if part.first > total.last and part.kind != _COMPANION]
        is_added = extra and extra[0].first == total.last + 2  # "two of us and a baby"
        is_added = is_added and sentence[total.last + 1].has("and", "plus")
        return _sum([part.size for part in (total, *extra)]) if is_added else total.size
    if listed and (size := _size_of_list(sentence, listed, is_asked)) is not None:
        return size
    rest = [part for part in parts if part.kind == _GUESS or (part.kind == _ALONE and not listed)]
    return rest[-1].size if rest else None


def _size_of_list(sentence: Sentence, listed: Sequence[_Part], is_asked: bool) -> Decimal | None:
    # A kind of member that is counted twice was corrected.
    latest = {part.first if part.kind == _COMPANION else part.kind: part for part in listed}
    size = _sum([part.size for part in latest.values()])
    if size is None:
        return None
    first, last = listed[0].first, listed[-1].last
    lead = sentence[first - 1]
    names_speaker = (
        lead.has("me", "alone")
        or (lead.has("and", "comma", "with") and sentence[first - 2].has("me", "alone"))
        or any(
            "me" in sentence[place + 1] and sentence[place].has("and", "comma")
            for place in range(first, last + 2)
        )
    )
    companions = [part for part in listed if part.kind == _COMPANION]
    goes_along = any("with" in sentence[part.first - 1] for part in companions)
    if any(part.kind in _GROWN_UPS for part in listed):
        return size + (names_speaker or (goes_along and listed[0].kind == _COMPANION))
    is_answer = is_asked and any("number" not in sentence[part.first] for part in companions)
    return size + 1 if names_speaker or goes_along or is_answer or "with" in lead else None
