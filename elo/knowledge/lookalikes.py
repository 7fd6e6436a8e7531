"""Tells a question from a sample that only looks like it, whose passage would answer another."""

from collections.abc import Collection, Sequence
from itertools import pairwise, takewhile
from operator import eq

from elo.encoder import plain
from elo.encoder.encoding import Encoder
from elo.knowledge.features import is_alike, words_in
from elo.knowledge.meaning import Meaning
from elo.knowledge.topics import topic_by_question

_SHORTEST_FRAME = 2  # words
_LONGEST_SUBJECT = 2  # words
_SAME_SUBJECT = 0.4  # "puppy" and "dog" are 0.86 alike, and "cat" and "dog" 0.29
_CLEARLY_NEARER = 0.15


class Lookalikes:
    def __init__(
        self, encoder: Encoder, meaning: Meaning, samples: Sequence[str], small: Collection[str]
    ) -> None:
        self._encoder, self._meaning = encoder, meaning
        pairs = {pair for words in meaning.bare_questions for pair in pairwise(words)}
        self._measures = {pair for pair in pairs if not all(word in small for word in pair)}
        self._idle_words = {*small, *(word for words in meaning.bare_questions for word in words)}
        self._built_in = (
            {} if topic_by_question().keys().isdisjoint(samples) else topic_by_question()
        )
        self._vectors = encoder.encode_kept([plain(each) for each in self._built_in])

    def is_one(self, question: str, sample: str, samples: Sequence[str]) -> bool:
        """`samples` are all those of the sample's passage."""
        return (
            self._has_another_subject(question, sample, samples)
            or self._measures_another_thing(question, samples)
            or self._is_of_another_topic(question, sample, samples)
        )

    def _has_another_subject(self, question: str, sample: str, samples: Sequence[str]) -> bool:
        """As "Can I bring my kids?" has, beside "Can I bring my dog?"."""
        asked, listed = words_in(question), words_in(sample)
        frame = len(list(takewhile(bool, map(eq, asked, listed))))
        subject, own = asked[frame:], listed[frame:]
        if frame < _SHORTEST_FRAME or not all(
            0 < len(e) <= _LONGEST_SUBJECT for e in (subject, own)
        ):
            return False
        if _is_named(subject, samples):
            return False
        one, other = self._encoder.encode([" ".join(subject), " ".join(own)])
        return float(one @ other) < _SAME_SUBJECT

    def _measures_another_thing(self, question: str, samples: Sequence[str]) -> bool:
        """As "How long do braces take?" does, beside "How long is the warranty?".

        Any two questions on a price or a time are alike, so the subject is compared without them.
        """
        words = words_in(question)
        subject = [word for word in words if word not in self._idle_words]
        if not subject or self._measures.isdisjoint(pairwise(words)) or _is_named(subject, samples):
            return False
        return not self._meaning.speak_of(samples, " ".join(subject))

    def _is_of_another_topic(self, question: str, sample: str, samples: Sequence[str]) -> bool:
        """A question on vouchers is near the built-in ones on paying, and nearer its own."""
        if sample not in self._built_in:
            return False
        topics = {self._built_in.get(each) for each in samples}
        is_own = [each in topics for each in self._built_in.values()]
        likeness = self._vectors @ self._encoder.encode([plain(question)]).ravel()
        return bool(likeness.max() > likeness[is_own].max() + _CLEARLY_NEARER)


def _is_named(subject: Sequence[str], samples: Sequence[str]) -> bool:
    known = {word for sample in samples for word in words_in(sample)}
    return any(is_alike(word, other) for word in subject for other in known)
