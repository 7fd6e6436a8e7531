"""Where a message names a member of staff, a relative or an age."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from elo.domain.catalog.booking_form import form_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.clauses import Mention
from elo.domain.facts.entities import Message
from elo.domain.text.words import Word, find, fold, split
from elo.extraction import languages
from elo.extraction.rules import lexicon
from elo.extraction.rules.grammar import parse
from elo.extraction.rules.people.names import uninflected

_FOND = "(?:[ую]ш|еньк|[ое]чк)"  # "к Настюше"
_ENDINGS = re.compile(f"{_FOND}?.{{0,2}}")  # "к Анне", "Иванову"
_ENDINGS_OF_SHORT_NAMES = re.compile(f"[яеию]|ей|{_FOND}.{{1,2}}")  # "к Юле"
_SHORTEST_STEM = 3
_SHORTEST_RESPELLING = 5
_OLDEST = 110


def staff_in(tenant: Tenant, message: Message) -> Iterator[Mention]:
    """A name with no "with" or title before it is unsure, since it may be the customer's own."""
    words, cues = split(message.text), tenant.booking_words
    titles, names_by_code = _titles_and_names(tenant)
    for code, names in names_by_code.items():
        places = [at for at in range(len(words)) if _is_called(tenant, message, at, names, titles)]
        for first in (at for at in places if at - 1 not in places):
            last = next(at for at in range(first, len(words)) if at + 1 not in places)
            before = words[max(first - 2, 0) : first]
            is_led = any(
                each.stop == len(before) for each in find((*cues.before_staff, *titles), before)
            )
            if is_led or words[first].text not in tenant.marks.fillers:
                start, end = words[first].start, words[last].end
                yield Mention(kind="staff", start=start, end=end, code=code, is_sure=is_led)


@lru_cache(maxsize=256)
def _titles_and_names(tenant: Tenant) -> tuple[set[str], dict[str, set[str]]]:
    """Returns titles such as "Dr", and the words by which each member of staff is called."""
    form, titles, called = form_of(tenant), set(map(fold, tenant.booking_words.titles)), {}
    for code, resource in form.staff.items() if form else ():
        names = {word.text for name in resource.names.values() for word in split(name)} - titles
        called[code] = names | {short for name in names for short in _short_forms().get(name, ())}
    return titles, called


@cache
def _short_forms() -> dict[str, list[str]]:
    every = (own.get("short_forms", {}) for own in languages.data("person").values())
    return {name: forms for own in every for name, forms in own.items()}


def relatives_in(tenant: Tenant, message: Message) -> Iterator[Mention]:
    words, cues, reached = split(message.text), tenant.booking_words, 0
    ages = list(_ages_in(tenant, message))
    for place in sorted(find(cues.relatives, words), key=lambda each: (each.start, -each.stop)):
        start, end = words[place.start].start, words[place[-1]].end
        start = next(
            (age.start for age in ages if 0 <= start - age.end <= 1), start
        )  # "7 year old"
        if start >= reached:
            said = [
                word._replace(text=lexicon.lemma(word.text))
                for word in words[place.start : place.stop]
            ]
            code = "child" if any(find(cues.children, said)) else None
            reached = end
            name = _name_after(message.text, words[place.stop - 1 :])
            yield Mention(kind="who", start=start, end=end, code=code, name=name)
    yield from ages


def _name_after(text: str, words: Sequence[Word]) -> str | None:
    """The given name that follows the first of the words, as its owner writes it."""
    relative, *later = words
    links = lexicon.listed("person", "before_a_relatives_name")
    word = next((each for each in later if each.text not in links), None)
    is_set_off = word and text[relative.end : word.start] == ", " and text[word.end :][:1] == ","
    typed = (
        text[word.start : word.end]
        if word and (word.clause == relative.clause or is_set_off)
        else ""
    )
    if not (word and typed.istitle() and typed.isalpha()):
        return None
    return (
        typed if lexicon.is_name(word.text) else next(iter(uninflected([typed], None) or ()), None)
    )


def _ages_in(tenant: Tenant, message: Message) -> Iterator[Mention]:
    words, cues = split(message.text), tenant.booking_words
    ends = {words[place[-1]].end for place in find(cues.aged, words)}
    starts = {words[place.start].start for place in find(cues.years_old, words)}
    if not (ends or starts):
        return
    for token in parse(message):
        first = next((word for word in words if word.start >= token.start), None)
        months = token["span"].months if "span" in token else token.tags.get("age", 0)
        number = token.tags.get("number") or months // 12
        inner = [start for start in starts if token.start < start <= token.end + 1]
        is_marked = inner or (
            "number" in token and token.start - 1 in ends and _stands_last(words, token.end)
        )
        if first and is_marked and 0 < number <= _OLDEST:
            end = min(inner) - 1 if inner else token.end
            yield Mention(kind="age", start=token.start, end=end, number=int(number))


def _stands_last(words: Sequence[Word], offset: int) -> bool:
    """Whether a number counts nothing: "she is 7 and needs a trim", but not "it is 7 miles"."""
    after = next((word for word in words if word.start >= offset), None)
    before = next(word for word in reversed(words) if word.end <= offset)
    small = lexicon.listed("wording", "fillers") | lexicon.listed("wording", "small_words")
    return (
        not after
        or after.clause != before.clause
        or after.text in small
        or not after.text.isascii()
    )


def _is_called(
    tenant: Tenant, message: Message, at: int, names: set[str], titles: set[str]
) -> bool:
    """In any case of a Russian name, with an English "'s", or spelled another way."""
    words = split(message.text)
    word = words[at].text
    if len(word) == 1:  # "Dr C"
        is_titled = at > 0 and words[at - 1].text in titles
        is_last = all(each.clause != words[at].clause for each in words[at + 1 : at + 2])
        is_plain = (
            is_last or message.text[words[at].start].isupper() or word not in tenant.marks.fillers
        )
        return word in names and is_titled and is_plain
    return any(_is_a_form_of(name, word) for name in names if len(name) > 1)


def _is_a_form_of(name: str, word: str) -> bool:
    if word in (name, f"{name}s") or word[0] != name[0]:
        return word[0] == name[0]
    if not name.isascii():
        stem = name[:-1] if name[-1] in "аяйьое" else name
        endings = _ENDINGS if len(stem) >= _SHORTEST_STEM else _ENDINGS_OF_SHORT_NAMES
        has_an_ending = word.startswith(stem) and endings.fullmatch(word, len(stem))
        return bool(has_an_ending) or name in lexicon.lemmas(word)  # "к Павлу" loses a vowel
    sounds = [each.replace("ph", "f").replace("y", "i") for each in (name, word)]
    is_a_slip = len(name) >= _SHORTEST_RESPELLING and not (
        lexicon.is_known(word) or lexicon.is_name(word)
    )
    return OSA.distance(*sounds) <= is_a_slip
