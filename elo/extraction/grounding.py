"""Whether a message bears out a model's value, for fields that no rule knows."""

import re
from collections.abc import Iterator
from typing import Any

from elo.domain.entities import Found
from elo.domain.strict_schema import choices_of
from elo.domain.words import split
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Reading

_LONGEST_BARE_ANSWER = 3  # words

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
        self.message, self.text = reading.message, reading.message.text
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
            words = self._first(_moments(value, schema["format"], self.message))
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
        return self.is_asked or self.is_corrected or not self.message.asked or not self.lasts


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
    return _places(str(value), text)


def _moments(value: str, kind: str, message: Any) -> Iterator[Span]:
    return _places(value, message.text)
