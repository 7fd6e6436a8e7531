"""The texts by which a passage can be found: its title, its questions and its sentences."""

import re
from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from elo.domain.catalog.knowledge import Passage
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import Wording, language_of
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.text.phrases import FaqEntry
from elo.knowledge.topics import questions_under

_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\n\s*(?=[\n*•|-]|\d+\.)")
_MOST_SENTENCES = 40


class Sample(NamedTuple):
    source: str
    text: str
    language: str | None  # of its passage; an entry of the `faq` answers in any
    asked: int  # how many sample questions its passage has, built-in ones included


class Hit(NamedTuple):
    score: float  # 0 is nothing in common, and about 1 a sample's own words
    nearest: Sample  # of its passage, to the question

    @property
    def source(self) -> str:
        return self.nearest.source

    @property
    def sample(self) -> str:
        return self.nearest.text


def samples_of(tenant: Tenant) -> list[list[Sample]]:
    """Returns a list for each passage and each entry of the `faq`."""
    entries = tenant.knowledge.by_source.items()
    return [
        _of_faq(source, entry) if isinstance(entry, FaqEntry) else _of_passage(tenant, entry)
        for source, entry in entries
    ]


def questions_to_a_passage(tenant: Tenant) -> float:
    """Returns the mean number of sample questions. A title stands in where there is none."""
    asked = (
        entry.questions if isinstance(entry, Passage) else entry.phrases
        for entry in tenant.knowledge.by_source.values()
    )
    return fmean([max(len(each), 1) for each in asked] or [1])


def language_in(text: str, wordings: Mapping[str, Wording]) -> str:
    return language_of(text, wordings, None) or OWN_LANGUAGE


def _of_faq(source: str, entry: FaqEntry) -> list[Sample]:
    texts = dict.fromkeys([*entry.phrases, *(entry.title or {}).values()])
    return [Sample(source, text, None, len(entry.phrases)) for text in texts]


def _of_passage(tenant: Tenant, passage: Passage) -> list[Sample]:
    language = language_in(f"{passage.title} {passage.text}", tenant.shared.wording)
    questions = passage.questions or questions_under(passage.title, tenant.marks.small_words)
    sentences = _SENTENCE_END.split(passage.text)[:_MOST_SENTENCES]
    return [
        Sample(passage.source, text, language, len(questions))
        for text in dict.fromkeys([passage.title, *questions, *sentences])
        if text
    ]
