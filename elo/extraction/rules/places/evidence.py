"""Whether a mention is a place at all. The less a name says, the more its setting must."""

import re
from collections.abc import Sequence
from itertools import pairwise

from elo.domain.text.words import Word, split
from elo.extraction.rules import lexicon
from elo.extraction.rules.places.cues import Part, ends_phrase, vocabulary
from elo.extraction.rules.places.mentions import SURE, Kind, Mention
from elo.extraction.rules.places.namesakes import are_one_place

_LONGEST_BARE_CLAUSE = 6
_DASH = re.compile(r" ?(?:[-–—=]{1,2}>?|[>→]) ?")


def credible(mentions: Sequence[Mention], text: str, awaited: bool) -> list[Mention]:
    """`awaited` means that a place was asked for, or is being corrected."""
    paired = set()
    for first, second in pairwise(m for m in mentions if m.cities and m.kind is not Kind.UNLIKELY):
        if are_linked(first, second, text):
            kinds = {first.kind, second.kind}
            if kinds & SURE or (Kind.EVERYDAY in kinds and first.cue.part is Part.FROM):
                paired |= {first.start, second.start}
    return [m for m in mentions if _is_credible(m, text, awaited, paired=m.start in paired)]


def are_linked(first: Mention, second: Mention, text: str) -> bool:
    """`LA to NYC`, `Nice from Boston`, `Москва - Сочи`, `Nice or Rome`."""
    words = split(text)
    by_cue = second.cue.part in (Part.FROM, Part.TO) and second.cue.start == first.stop
    by_cue = by_cue and words[first.stop - 1].clause == words[first.stop].clause
    return by_cue or are_dashed(first, second, text) or are_joined(first, second, text)


def are_dashed(first: Mention, second: Mention, text: str) -> bool:
    """`Boston - Paris`; and, where both are surely cities and far apart, plain `Boston Paris`."""
    words = split(text)
    gap = text[words[first.stop - 1].end : words[second.start].start]
    if gap == " " and first.cue.part is None and {first.kind, second.kind} <= SURE:
        return not are_one_place(first.cities[0], second.cities[0])
    return bool(_DASH.fullmatch(gap))


def are_joined(first: Mention, second: Mention, text: str) -> bool:
    between = split(text)[first.stop : second.start]
    return " ".join(word.text for word in between) in vocabulary("joiners")


def _is_credible(mention: Mention, text: str, awaited: bool, paired: bool) -> bool:
    words, cue = split(text), mention.cue
    if cue.part is Part.ASIDE or _is_pronoun(mention, text, words):
        return False
    bare = is_bare(mention, words)
    answers = awaited and bare
    whole = ends_phrase(words, mention.stop)
    capital = _is_capitalised(mention, text, words)
    pointed = cue.part is not None and (capital or not _follows_infinitive(mention, words))
    directed = pointed and whole and (cue.part in (Part.FROM, Part.TO) or (cue.moving and capital))
    placed = pointed or paired
    match mention.kind:
        case Kind.CERTAIN:
            return True
        case Kind.PERSONAL:
            return placed or not _follows("introductions", words, mention.start) or answers
        case Kind.EVERYDAY:
            return bare or (placed and (whole or capital)) or (awaited and capital)
        case Kind.OBSCURE:
            return bare or ((placed or awaited) and (whole or capital))
        case Kind.DOUBTFUL:
            return answers or (directed and (awaited or cue.moving or paired))
        case Kind.UNLIKELY:
            return directed and capital and cue.moving and not _is_everyday(mention, words)
        case Kind.AREA:
            return bare or (pointed and whole)
        case Kind.UNKNOWN:
            return (answers and _is_only_clause(mention, words)) or (
                directed and (awaited or cue.moving)
            )


def is_bare(mention: Mention, words: Sequence[Word]) -> bool:
    """Whether its clause holds nothing else of substance: `probably Nice I think`."""
    padding, fillers = vocabulary("padding"), vocabulary("fillers")
    before = words[max(mention.cue.start - _LONGEST_BARE_CLAUSE, 0) : mention.cue.start]
    after = words[mention.stop : mention.stop + _LONGEST_BARE_CLAUSE]
    others = [word for word in before if word.clause == words[mention.start].clause]
    others += [word for word in after if word.clause == words[mention.stop - 1].clause]
    if mention.kind in (Kind.EVERYDAY, Kind.DOUBTFUL):  # `sounds nice`, `nice, thanks`
        return _is_only_clause(mention, words) and all(
            word.text in vocabulary("hedges") for word in others
        )
    return all(word.text in padding or word.text in fillers for word in others)


def _is_only_clause(mention: Mention, words: Sequence[Word]) -> bool:
    """Whether the rest of the message is padding or figures."""
    if len(words) > 2 * _LONGEST_BARE_CLAUSE:
        return False
    rest = [word.text for word in (*words[: mention.cue.start], *words[mention.stop :])]
    idle = (
        vocabulary("padding") | vocabulary("fillers") | lexicon.listed("places/names", "everyday")
    )
    return all(word in idle or word[0].isdigit() for word in rest)


def _is_capitalised(mention: Mention, text: str, words: Sequence[Word]) -> bool:
    """Only in mid-sentence does a capital mean anything."""
    word = words[mention.start]
    if mention.start == 0 or set(text[words[mention.start - 1].end : word.start]) & set(".!?\n"):
        return False
    before = words[mention.start - 1]
    return text[word.start].isupper() and (
        len(before.text) == 1 or not text[before.start : before.end].isupper()
    )


def _is_pronoun(mention: Mention, text: str, words: Sequence[Word]) -> bool:
    word = words[mention.start]
    is_listed = word.text in vocabulary("pronouns") and mention.stop == mention.start + 1
    return (
        is_listed
        and not text[word.start : word.end].isupper()
        and not _follows("articles", words, mention.start)
    )


def _is_everyday(mention: Mention, words: Sequence[Word]) -> bool:
    return words[mention.start].text in lexicon.listed("places/names", "everyday")


def _follows_infinitive(mention: Mention, words: Sequence[Word]) -> bool:
    is_verb = words[mention.start].text in vocabulary("verbs")
    return is_verb and _follows("infinitives", words, mention.start)


def _follows(phrases: str, words: Sequence[Word], index: int) -> bool:
    same_clause = index > 0 and words[index - 1].clause == words[index].clause
    return same_clause and bool(lexicon.stands_at(vocabulary(phrases), words, index - 1))
