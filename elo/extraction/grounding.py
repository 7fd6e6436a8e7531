"""Whether a message bears out a model's value, for fields that no rule knows."""

import re
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from typing import Any

from elo.domain.facts.entities import Found
from elo.domain.text.words import split
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Reading
from elo.extraction.rules.grammar.clock import LOOSE_CLOCKS
from elo.extraction.rules.grammar.forms import Setting
from elo.extraction.rules.grammar.numerals import with_numbers
from elo.extraction.rules.grammar.tokens import scan
from elo.extraction.rules.numeric.grounding import bears_out_date
from elo.extraction.rules.numeric.sentence import Sentence
from elo.llm.strict_schema import choices_of

_LONGEST_BARE_ANSWER = 3  # words
_MINUS = re.compile(r"(?<!\S)[-−](?=\d)")

Span = tuple[int, int]


def as_written(phrase: Any, text: str) -> str | None:
    """The customer's own spelling of a phrase, if it stands in the text."""
    span = next(_places(phrase, text), None) if isinstance(phrase, str) else None
    return text[span[0] : span[1]] if span else None


def vet(reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
    return _Witness(reading, field, quote).vet(value, reading.context_type.properties[field])


class _Witness:
    """One message's evidence for one field."""

    def __init__(self, reading: Reading, field: str, quote: str | None) -> None:
        self.reading, self.text = reading, reading.message.text
        self.words = split(self.text)
        details = reading.context_type.fields.get(field)
        self.names = details.names if details else {}
        self.is_asked = reading.is_asked(field)
        self.is_corrected = reading.just_changed(field) and lexicon.has_correction(self.text)
        self.lasts = reading.context_type.lasts == "dialog"
        self.quote = quote

    def vet(self, value: Any, schema: Any) -> Found | None:
        schema = schema if isinstance(schema, dict) else {}
        if isinstance(value, list):
            return self._list(value, schema)
        if isinstance(value, dict):
            return self._object(value, schema)
        if isinstance(value, bool):
            words = self._yes_or_no(value)
        elif isinstance(value, int | float):
            words = self._first(_numbers(value, self.text))
        elif choices_of(schema):
            words = self._choice(value, choices_of(schema))
        elif schema.get("format") in ("date", "time", "date-time"):
            is_said = _is_moment_in(self.reading, value, schema["format"])
            words = (self.quote or self.text) if is_said else None
        else:
            words = self._first(_places(value, self.text))
        return Found(value=value, words=words, by="model") if words else None

    def _list(self, items: list[Any], schema: dict[str, Any]) -> Found | None:
        distinct = [item for index, item in enumerate(items) if item not in items[:index]]
        if len(distinct) > 1:
            self.quote = None  # one quote would vouch for every choice that there is
        kept = [found for item in distinct if (found := self.vet(item, schema.get("items")))]
        return _joined([found.value for found in kept], kept)

    def _object(self, parts: dict[str, Any], schema: dict[str, Any]) -> Found | None:
        schemas = schema.get("properties", {})
        vetted = {name: self.vet(part, schemas.get(name)) for name, part in parts.items()}
        kept = {name: found for name, found in vetted.items() if found}
        return _joined({name: found.value for name, found in kept.items()}, list(kept.values()))

    def _yes_or_no(self, value: bool) -> str | None:
        """Models say `false` for "not mentioned", so a no needs a negation."""
        words = self._quoted() or (self.text if self.is_asked else "")
        yes, no, unsure = (
            lexicon.says(lexicon.listed("answers", kind), words) for kind in ("yes", "no", "unsure")
        )
        if not value:
            return words if no and not unsure else None
        is_plain_no = no and self.is_asked and self._is_bare()
        return words if (yes or self._quoted()) and not (unsure or is_plain_no) else None

    def _choice(self, value: str, choices: list[Any]) -> str | None:
        """A choice is named, or else is the model's reading of words that name no other."""
        if mentions := self._mentions(value, self.text):
            return self._first(iter(mentions))
        quote = self._quoted()
        if quote and any(self._mentions(str(other), quote) for other in choices):
            return None
        return quote

    def _mentions(self, choice: str, text: str) -> list[Span]:
        names = [choice, *self.names.get(choice, {}).values()]
        return [span for name in names for span in _places(name.replace("_", " "), text)]

    def _quoted(self) -> str | None:
        return self._first(_places(self.quote, self.text)) if self.quote else None

    def _first(self, spans: Iterator[Span]) -> str | None:
        """The first place that is neither denied nor the bare answer to another question."""
        for start, end in spans:
            inside = [
                i for i, word in enumerate(self.words) if start < word.end and word.start < end
            ]
            if inside and lexicon.is_denied(self.words, inside[0]):
                continue
            if (
                len(inside) == len(self.words)
                and self._is_bare()
                and not self._takes_bare_answers()
            ):
                continue
            return self.text[start:end]
        return None

    def _is_bare(self) -> bool:
        return len(self.words) <= _LONGEST_BARE_ANSWER

    def _takes_bare_answers(self) -> bool:
        """Asked for a name, "Olga" is not also a colour and a street."""
        is_due_elsewhere = self.lasts and bool(self.reading.message.asked)
        return self.is_asked or self.is_corrected or not is_due_elsewhere


def _joined(value: Any, parts: list[Found]) -> Found | None:
    words = ", ".join(dict.fromkeys(part.words for part in parts))
    return Found(value=value, words=words, by="model") if parts else None


def _places(phrase: str, text: str) -> Iterator[Span]:
    """Where whole words spell the phrase, whatever their case, spacing or Russian ending."""
    phrase = phrase.strip(' \n"“”«».,!?')
    if not phrase or len(phrase) > 2 * len(text) + 8:
        return
    literal = r"\s+".join(map(re.escape, phrase.split()))
    for match in re.finditer(rf"(?<!\w)(?<!\d[.,]){literal}(?!\w|[.,]\d)", text, re.IGNORECASE):
        yield match.span()
    wanted, words = split(phrase), split(text)
    if not wanted or re.search(r"[^\w\s,'’-]", phrase) or phrase.isdigit():
        return  # in an address or a code, the marks between the words matter
    for start in range(len(words) - len(wanted) + 1):
        if all(
            lexicon.lemmas(word.text) & lexicon.lemmas(words[start + offset].text)
            for offset, word in enumerate(wanted)
        ):
            yield words[start].start, words[start + len(wanted) - 1].end


def _numbers(value: float, text: str) -> Iterator[Span]:
    """In digits or in words. A dash is a minus unless it joins two things, as in "3-5"."""
    minuses = {match.end() for match in _MINUS.finditer(text)}
    for token in with_numbers(scan(text)):
        number = token.tags.get("number", token.tags.get("nth"))
        sign = -1 if token.start in minuses else 1
        if number is not None and sign * number == Decimal(str(value)):
            yield token.start - (sign < 0), token.end
    if isinstance(value, float):  # the grammar stops at two decimals
        yield from _places(str(value), text)


def _is_moment_in(reading: Reading, value: str, kind: str) -> bool:
    """`kind` is the schema's format: a date, a time, or both."""
    sentence = Sentence(reading)
    try:
        moment = datetime.fromisoformat(f"2000-01-01T{value.zfill(5)}" if kind == "time" else value)
    except ValueError:
        return False
    has_day = kind == "time" or bears_out_date(sentence, moment.date())
    return has_day and (kind == "date" or (moment.hour, moment.minute) in _clocks(sentence))


def _clocks(sentence: Sentence) -> Iterator[tuple[int, int]]:
    """Every hour and minute that the message may mean: "at 3" is 03:00 or 15:00."""
    message = sentence.reading.message
    setting = Setting(message.sent_at.date(), message.region)
    for token in LOOSE_CLOCKS.rewrite(sentence.tokens, setting):
        if "clock" in token:
            hour, minute, half = token["clock"]
            if half != "pm" and hour <= 12:
                yield hour % 12, minute
            if half != "am" or hour > 12:
                yield hour % 12 + 12, minute
