"""What customers say for a service when they do not say its name.

They give only its main word ("a massage" for "Sports massage"), or two of its words in other
forms or in kindred ones ("get her claws cut" for "Nail trim").
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple, Self

from elo.domain.text.words import Word, find, mentions, split
from elo.domain.understanding.naming import verbs_of
from elo.extraction import languages
from elo.extraction.rules import lexicon

_ASIDE = re.compile(r"\s*[(,].*")
_AND = re.compile(r"[&+/]")
_MOST_NAMESAKES = 4  # services that one word may stand for, to be asked about


def partial_phrases(
    names: Mapping[str, Sequence[str]], taken: Mapping[str, str | None]
) -> Iterator[tuple[str, str, bool]]:
    """Yields phrases, each with its value and whether it is sure: a "trim" may be of anything.

    `taken` has the phrases that already mean a value, or are to mean none.
    """
    spoken_for = {lexicon.headword(phrase): value for phrase, value in taken.items()}
    parsed = [_Name.of(value, name) for value, own in names.items() for name in own]
    yield from _by_several_words(parsed)
    yield from (each for each in _without_a_shared_end(names) if each[0] not in taken)
    for phrase, value in taken.items():  # the owner's own "first vaccinations" are "first jabs" too
        if value and len(words := phrase.split()) == 2 and any(map(_families_of, words)):
            yield " ".join(map(_slot, words)), value, True
    having: dict[str, dict[str, None]] = defaultdict(dict)
    heads: dict[str, bool] = {}
    for name in parsed:
        for word in name.telling:
            having[word][name.value] = None
        for head in name.heads:
            has_object = any(map(_is_an_object, set(name.telling) - {head}))
            heads[head] = heads.get(head, True) and not has_object
    for word, sharing in _sharing_a_general_word(names).items():
        yield from ((f"a {word}", value, False) for value in sharing)
        pairs = ((value, name.lower().split()) for value in sharing for name in names[value])
        yield from ((f"{own[0]} one", value, True) for value, own in pairs if own[1:] == [word])
    kinship = Counter(family for head in heads for family in _families_of(head))
    for head, is_sure in heads.items():
        key = lexicon.headword(head)
        values = [spoken_for[key]] if key in spoken_for else [*having[head.split()[0]]]
        # A list with both "Spay" and "Castration" tells those two apart.
        kindred = (word for each in _families_of(head) if kinship[each] == 1 for word in each)
        forms = {head, *kindred, *_verbs(head, "verbs")} if len(values) <= _MOST_NAMESAKES else ()
        for form in sorted(each for each in forms if lexicon.headword(each) not in spoken_for):
            yield from ((form, value, is_sure or key in spoken_for) for value in values if value)


def _sharing_a_general_word(names: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """Beside "Full service" and "Interim service", "a service" is one of the two."""
    ending: dict[str, list[str]] = defaultdict(list)
    for value, own in names.items():
        for word in {words[-1].text for name in own if (words := split(name))}:
            ending[word].append(value)
    general = ending.keys() & _listed("general_words")
    return {
        word: ending[word] for word in sorted(general) if 1 < len(ending[word]) <= _MOST_NAMESAKES
    }


def _without_a_shared_end(names: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, str, bool]]:
    """Beside a "Full leg wax", a "Half leg wax" is a "half leg"."""
    every = [(value, split(name)) for value, own in names.items() for name in own]
    long = [(value, [word.text for word in words]) for value, words in every if len(words) > 2]
    ends = Counter(words[-1].text for _, words in every if words)
    beginnings = Counter(tuple(words[:2]) for _, words in long)
    for value, words in long:
        is_own = beginnings[words[0], words[1]] == 1 and _is_telling(words[1])
        if ends[words[-1]] > 1 and is_own:
            yield " ".join(words[:2]), value, True


class _Name(NamedTuple):
    value: str
    telling: tuple[str, ...]
    heads: tuple[str, ...]
    has_general_end: bool

    @classmethod
    def of(cls, value: str, name: str) -> Self:
        words = split(_AND.sub(" and ", _ASIDE.sub("", name)))
        telling = (word.text for word in words if _is_telling(word.text))
        is_general = bool(words) and words[-1].text in _listed("general_words")
        return cls(value, tuple(dict.fromkeys(telling)), tuple(_heads(words)), is_general)


def _by_several_words(names: Sequence[_Name]) -> Iterator[tuple[str, str, bool]]:
    """A main word with any other, unless those two are all of another name; or all its words."""
    whole = {frozenset(each.telling) for each in names}
    for name in names:
        pairs = ((head, e) for head in name.heads for e in name.telling if e not in head.split())
        groups = [e for e in pairs if len(name.telling) == 2 or frozenset(e) not in whole]
        for words in (*groups, name.telling) if len(name.telling) == 3 else groups:
            yield " + ".join(map(_slot, words)), name.value, True
        for other in (each for each in names if _differs_in_a_general_end(name, each)):
            yield " + ".join(map(_slot, name.telling)), other.value, True
        if len(name.telling) == 2:
            yield "".join(name.telling), name.value, True  # "blowdry"


def _differs_in_a_general_end(name: _Name, other: _Name) -> bool:
    """So that "contact lenses" may be a "Contact lens check" or a "Contact lens fitting"."""
    return name.has_general_end and len(name.telling) > 1 and other.telling[:-1] == name.telling


def _heads(words: Sequence[Word]) -> Iterator[str]:
    """The main word on each side of an "and": the first noun in Russian, the last in English."""
    stop = next(find(_listed("before_a_remark"), words[1:]), range(len(words), 0)).start + 1
    joiners = lexicon.listed("several", "joiners")
    for is_joiner, side in groupby(words[:stop], lambda word: word.text in joiners):
        every = [word.text for word in side]
        telling = [] if is_joiner else [each for each in every if _is_telling(each)]
        nouns = (
            each for each in telling if any("NOUN" in tags for tags in lexicon.grammemes(each))
        )
        if telling and (head := next(nouns, telling[-1])):
            particles = [e for e in every[every.index(head) + 1 :][:1] if e in _listed("particles")]
            yield " ".join([head, *particles])  # "follow up"


def _is_telling(word: str) -> bool:
    idle = _listed("small_words") | _listed("general_words") | _listed("particles")
    is_idle = word in idle or lexicon.lemma(word) in idle
    return word.isalpha() and len(word) > 2 and not (is_idle or lexicon.is_an_animal(word))


def _is_an_object(word: str) -> bool:
    """Whether it names what the work is done to."""
    is_genitive = any(tags >= {"NOUN", "gent"} for tags in lexicon.grammemes(word)[:1])
    return is_genitive or word.removesuffix("s") in _listed("objects")


def _slot(word: str) -> str:
    kindred = (each for family in _families_of(word) for each in family)
    forms = [word, *kindred, *_verbs(word, "verbs"), *_verbs(word, "verbs_with_object")]
    return word if " " in word else "|".join(dict.fromkeys(forms))


def _families_of(word: str) -> list[tuple[str, ...]]:
    return [] if " " in word else [each for each in _families() if mentions(each, word)]


def _verbs(word: str, key: str) -> Iterator[str]:
    return verbs_of(word, lexicon.mapped("prices", key))


@cache
def _families() -> list[tuple[str, ...]]:
    sections = languages.data("prices").values()
    return [tuple(family) for each in sections for family in each.get("kindred", ())]


def _listed(key: str) -> frozenset[str]:
    return lexicon.listed("prices", key)
