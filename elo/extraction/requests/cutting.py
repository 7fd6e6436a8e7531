"""Cuts a message into clauses, at its punctuation and at words such as "but"."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from elo.domain.facts.clauses import Mention
from elo.domain.text.words import Word, find, split
from elo.extraction.rules import lexicon

MOST_CLAUSES = 12  # the last of them holds all the rest

_LONGEST_OBJECT = 4  # words
_PREDICATES = frozenset({"VERB", "INFN", "PRED", "ADJS", "PRTS", "INTJ"})


def spans_of(text: str, mentions: Sequence[Mention]) -> list[tuple[int, int]]:
    """Each clause's start and end. No value is cut in two, and signs go with the clause before."""
    words = split(text)
    if not words:
        return [(0, len(text))] if text.strip() else []
    cuts = {at for at in range(1, len(words)) if _is_a_pause(text, words[at - 1], words[at])}
    joined = {place.stop for place in find(_listed("joining"), words)}
    openers = sorted(find(_listed("openers"), words), key=lambda place: place.start)
    inner = {at for place in openers for at in place[1:]}
    starts = {place.start for place in openers if place.stop < len(words)} - joined - inner
    cuts |= {at for at in starts if not _follows_its_object(words, at)}
    lead = 0
    while stops := [each.stop for each in find(_listed("leading"), words) if each.start == lead]:
        lead = max(stops)
        cuts |= {lead} if len(words) - lead > 1 else set()
    inside = {
        at for at, word in enumerate(words) if any(m.start < word.start < m.end for m in mentions)
    }
    offsets = [words[at].start for at in sorted(cuts - inside - {0})][: MOST_CLAUSES - 1]
    return list(pairwise([0, *offsets, len(text)]))


def _follows_its_object(words: Sequence[Word], at: int) -> bool:
    """Whether a command comes after what it is about, as in "среду отмените"."""
    before = [word for word in words[:at] if word.clause == words[at].clause]
    is_a_command = any("impr" in tags for tags in lexicon.grammemes(words[at].text))
    if not is_a_command or not 0 < len(before) <= _LONGEST_OBJECT:
        return False
    return not any(
        _PREDICATES & tags for word in before for tags in lexicon.grammemes(word.text)[:1]
    )


def _is_a_pause(text: str, before: Word, after: Word) -> bool:
    """The full stop of "Dr. Lee" or of a mail address is none, nor is the comma of "6,760"."""
    if before.clause == after.clause:
        return False
    gap = text[before.end : after.start].strip()
    is_abbreviation = gap == "." and before.text in _listed("abbreviations")
    is_one_figure = before.end + 1 == after.start and (before.text[-1] + after.text[0]).isdigit()
    is_in_an_address = before.end + 1 == after.start and "@" in text[: after.start].split()[-1]
    return not (is_abbreviation or is_one_figure or is_in_an_address)


@cache
def _listed(key: str) -> tuple[str, ...]:
    return tuple(sorted(lexicon.listed("clauses", key)))
