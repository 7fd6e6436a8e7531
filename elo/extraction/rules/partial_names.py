"""What customers say for a service when they do not say its name.

They give only its main word ("a massage" for "Sports massage"), or two of its words in other
forms or in kindred ones ("get her claws cut" for "Nail trim").
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby

from elo.domain.text.words import Word, find, split
from elo.extraction import languages
from elo.extraction.rules import lexicon

_ASIDE = re.compile(r"\s*[(,].*")
_MOST_NAMESAKES = 4  # services that one word may stand for, to be asked about
_SHORTEST_STEM = 4


def partial_phrases(
    names: Mapping[str, Sequence[str]], taken: Mapping[str, str | None]
) -> Iterator[tuple[str, str, bool]]:
    """Yields phrases, each with its value and whether it is sure: a "trim" may be of anything.

    `taken` has the phrases that already mean a value, or are to mean none.
    """
    spoken_for = {lexicon.headword(phrase): value for phrase, value in taken.items()}
    having: dict[str, dict[str, None]] = defaultdict(dict)
    heads: dict[str, bool] = {}
    for value, own in names.items():
        for words in (split(_ASIDE.sub("", name)) for name in own):
            telling = [word.text for word in words if _is_telling(word.text)]
            for word in telling:
                having[word][value] = None
            for head in _heads(words):
                heads[head] = heads.get(head, True) and not any(
                    map(_is_an_object, set(telling) - {head})
                )
                pairs = (f"{_slot(head)} + {_slot(e)}" for e in telling if e not in head.split())
                yield from ((pair, value, True) for pair in pairs)
    for head, is_sure in heads.items():
        forms = [each for each in _forms(head) if lexicon.headword(each) not in spoken_for]
        key = lexicon.headword(head)
        values = [spoken_for[key]] if key in spoken_for else [*having[head.split()[0]]]
        if len(values) <= _MOST_NAMESAKES:
            yield from (
                (form, value, is_sure or key in spoken_for)
                for form in forms
                for value in values
                if value
            )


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
    return word if " " in word else "|".join([*_forms(word), *_verbs(word, "verbs_with_object")])


def _forms(word: str) -> list[str]:
    families = (each for each in _families() if any(find(each, split(word)[:1])))
    kindred = () if " " in word else (other for family in families for other in family)
    return [*dict.fromkeys([word, *kindred, *_verbs(word, "verbs")])]


def _verbs(word: str, key: str) -> Iterator[str]:
    """The verbs that go with a noun, by its ending."""
    for ending, others in lexicon.mapped("prices", key).items():
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= _SHORTEST_STEM - 1:
            yield from (stem + each for each in others)


@cache
def _families() -> list[tuple[str, ...]]:
    sections = languages.data("prices").values()
    return [tuple(family) for each in sections for family in each.get("kindred", ())]


def _listed(key: str) -> frozenset[str]:
    return lexicon.listed("prices", key)
