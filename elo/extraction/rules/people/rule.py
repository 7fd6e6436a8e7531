"""`use: person`: the customer's own name."""

from functools import cached_property
from typing import Any

from pydantic import Field

from elo.domain.facts.entities import Found, Unsure
from elo.domain.text.words import fold
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.options import Spellings
from elo.extraction.rules.people.names import marks
from elo.extraction.rules.people.search import Search
from elo.extraction.rules.spans import meant


class Person(Rule):
    in_asides = "doubt"

    field: str = Field("name", description="The field to fill.")
    never: Spellings = Field(
        (), description="Words of the trade that are no names, such as brands."
    )

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.field,)

    def read(self, reading: Reading) -> Findings:
        text = reading.message.text
        search = Search(reading, self.field, self.excluded)
        span = search.in_two_parts() or meant(search.names(), text)
        if span is None:
            return {}
        kind = Unsure if search.is_shaky(span) else Found
        return {self.field: kind(value=span.value, words=text[span.start : span.end])}

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        search = Search(reading, self.field, self.excluded)
        span = search.bearing_out(value) if isinstance(value, str) else None
        if span is None or search.is_shaky(span):
            return None
        return Found(
            value=span.value, words=reading.message.text[span.start : span.end], by="model"
        )

    def may_hold(self, reading: Reading) -> bool:
        return lexicon.says(marks("naming") | marks("labels"), reading.message.text)

    @cached_property
    def excluded(self) -> frozenset[str]:
        return marks("chatter") | {fold(word) for word in self.never}
