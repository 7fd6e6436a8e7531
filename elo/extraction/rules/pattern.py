"""`use: pattern`: a code with a known shape, such as an order number."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal

from pydantic import Field, field_validator

from elo.domain.facts.entities import Doubt, Found
from elo.domain.text.words import fold, mentions, split
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.options import Spellings, typed
from elo.extraction.rules.spans import Span, meant

_DIGIT = re.compile(r"\d")


@lru_cache(maxsize=1024)
def _compiled(pattern: str) -> re.Pattern[str]:
    re.compile(pattern)  # alone first, so that an error's position is the author's
    return re.compile(rf"(?<!\w)(?:{pattern.removeprefix('(?i)')})(?!\w)", re.IGNORECASE)


class Pattern(Rule):
    in_asides = "compare"

    field: str = Field("value", description="The field to fill.")
    patterns: Spellings = Field(
        (), description="Regular expressions that count anywhere. Group 1, if any, is the value."
    )
    when_asked: Spellings = Field(
        (), description="Regular expressions that count only as an answer or with a cue."
    )
    cues: Spellings = Field((), description="Words that say that the message speaks of the field.")
    case: Literal["upper", "lower", "keep"] = Field("upper", description="The case to store.")
    remove: str = Field(" ", description="Characters to leave out of the stored value.")

    @field_validator("patterns", "when_asked")
    @classmethod
    def _are_regular_expressions(cls, patterns: tuple[str, ...]) -> tuple[str, ...]:
        for pattern in patterns:
            try:
                _compiled(pattern)
            except re.error as error:
                raise ValueError(f"`{pattern}` is not a regular expression: {error}") from None
        return patterns

    def model_post_init(self, context: Any) -> None:
        if not self.patterns and not self.when_asked:
            raise ValueError("needs `patterns` or `when_asked`")

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.field,)

    def read(self, reading: Reading) -> Findings:
        text = reading.message.text
        corrects = reading.just_changed(self.field) and lexicon.has_correction(text)
        expected = reading.is_asked(self.field) or corrects or mentions(self.cues, text)
        spans = self._spans(self.patterns + (self.when_asked if expected else ()), text)
        if span := meant(spans, text):
            value = typed(reading.context_type, self.field, span.value)
            return {self.field: Found(value=value, words=text[span.start : span.end])}
        if not spans and self._is_failed_answer(reading):
            return {self.field: Doubt(reason="invalid", words=text.strip())}
        return {}

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        text, offered = reading.message.text, self._normal(str(value))
        patterns = self.patterns + self.when_asked
        spans = self._spans(patterns, text)
        written = [span for span in spans if span.value == offered]
        if written:
            stands = meant(written, text) is not None
        else:  # typed with spaces or dashes that the patterns do not expect
            fits = any(span.value == offered for span in self._spans(patterns, str(value)))
            loosely = r"\W{0,3}".join(map(re.escape, filter(str.isalnum, fold(offered))))
            stands = fits and bool(re.search(rf"(?<!\w){loosely}(?!\w)", fold(text)))
        if not stands:
            return None
        stored = typed(reading.context_type, field, offered)
        return Found(value=stored, words=quote or str(value), by="model")

    def may_hold(self, reading: Reading) -> bool:
        text = reading.message.text
        return bool(_DIGIT.search(text)) and mentions(self.cues, text)

    def _spans(self, patterns: Iterable[str], text: str) -> list[Span[str]]:
        spans = []
        for pattern in map(_compiled, patterns):
            for match in pattern.finditer(text):
                if value := self._normal(match[min(pattern.groups, 1)] or ""):
                    spans.append(Span(value, *match.span()))
        return spans

    def _normal(self, text: str) -> str:
        text = " ".join(text.split()).translate(str.maketrans("", "", self.remove))
        return {"upper": text.upper(), "lower": text.lower(), "keep": text}[self.case]

    def _is_failed_answer(self, reading: Reading) -> bool:
        """Only this field was asked, and the answer is all code."""
        words = [word.text for word in split(reading.message.text)]
        is_code = any(map(_DIGIT.search, words)) and not any(
            len(word) > 1 and lexicon.is_known(word) for word in words
        )
        return is_code and reading.is_asked(self.field) and len(reading.message.asked) == 1
