"""`use: phone`: a phone number, stored as E.164."""

import re
from collections.abc import Iterator
from typing import Any

import phonenumbers
from phonenumbers import PhoneNumber, PhoneNumberFormat, PhoneNumberType
from pydantic import Field

from elo.domain.facts.entities import Doubt, Found, Unsure
from elo.domain.text.words import split
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.spans import Span, is_denied, meant, word_at

_RUN = re.compile(r"(?:\+ ?)?\(?\d+(?:(?:[ \xa0()‐-―-]{1,3}|\.)\d+)*")
_DIGITS = re.compile(r"\d+")
_DIGITS_BEFORE = re.compile(r"\d $")
_DIGITS_AFTER = re.compile(r" \d\d? ")
_DATE = re.compile(r"(?<![\d.-])(?:\d\d?([.-])\d\d?\1(?:19|20)\d\d|20\d\d-[01]\d-[0-3]\d)(?![\d-])")
_CURRENCY_SIGNS = frozenset("$€£₽")
_PLAUSIBLE_DIGITS = range(7, 18)
_USUAL_DIGITS = range(10, 13)
_FEWEST_DIGITS_OF_A_TRY = 5
_MOST_DIGITS_OF_A_SUM = 9
_AREA_CODE_DIGITS = 3
_CUE_REACH = 3
_MOBILE = (PhoneNumberType.MOBILE, PhoneNumberType.FIXED_LINE_OR_MOBILE)

Numbers = tuple[str, ...]  # what some digits may be: nothing valid, one number, or several


class Phone(Rule):
    in_asides = "doubt"

    field: str = Field("phone", description="The field to fill.")

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.field,)

    def read(self, reading: Reading) -> Findings:
        text = reading.message.text
        spans = list(_spans(text, reading.message.region))
        span = meant((s for s in spans if s.value or self._is_a_try(reading, s)), text)
        if span and not span.value:
            span = meant((s for s in spans if s.value and s.start > span.start), text) or span
        if span is None:
            return self._spelled_out(reading) if reading.is_asked(self.field) else {}
        words = text[span.start : span.end]
        if len(span.value) == 1:
            kind = Found if _is_whole(text, span) else Unsure
            return {self.field: kind(value=span.value[0], words=words)}
        reason = "ambiguous" if span.value else "invalid_phone"
        return {self.field: Doubt(reason=reason, words=words, options=span.value)}

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        text, region = reading.message.text, reading.message.region
        numbers = _numbers(str(value), region)
        if len(numbers) != 1:
            return None
        if spans := [span for span in _spans(text, region) if span.value]:
            stands = any(
                span.value == numbers and _is_whole(text, span) and not is_denied(span, text)
                for span in spans
            )
        else:  # broken up by commas, slashes or words
            digits = "".join(_DIGITS.findall(quote or text))
            written = _numbers(digits, region) + _numbers(f"+{digits}", region)
            stands = numbers[0] in written and not lexicon.says(_marks("others"), text)
        return Found(value=numbers[0], words=quote or str(value), by="model") if stands else None

    def may_hold(self, reading: Reading) -> bool:
        text = reading.message.text
        has_digits = sum(map(str.isdigit, text)) >= _PLAUSIBLE_DIGITS.start
        return has_digits and lexicon.says(_marks("cues"), text)

    def _spelled_out(self, reading: Reading) -> Findings:
        """As dictated: "four one five…". Voice typing drops words, so it is read back."""
        names = lexicon.mapped("phone", "digits")
        said = [word for word in split(reading.message.text) if word.text in names]
        if len(said) not in _PLAUSIBLE_DIGITS:
            return {}
        numbers = _numbers("".join(names[word.text] for word in said), reading.message.region)
        words = lexicon.quoted(reading.message.text, said)
        if len(numbers) != 1:
            return {self.field: Doubt(reason="invalid_phone", words=words)}
        return {self.field: Unsure(value=numbers[0], words=words)}

    def _is_a_try(self, reading: Reading, span: Span[Numbers]) -> bool:
        """Whether digits that make no valid number were nevertheless meant as one."""
        text = reading.message.text
        digits = sum(map(str.isdigit, text[span.start : span.end]))
        asked = reading.is_asked(self.field)
        if digits < _FEWEST_DIGITS_OF_A_TRY:
            is_all = text.strip() == text[span.start : span.end]
            return asked and is_all and len(reading.message.asked) == 1 and digits > 2
        corrects = reading.just_changed(self.field) and lexicon.has_correction(text)
        cued = digits in _PLAUSIBLE_DIGITS and _marks("cues") & _words_before(text, span.start)
        before = text[: span.start].rstrip(" ,").split()[-1:]
        follows_a_name = digits in _USUAL_DIGITS and any(map(str.istitle, before))
        return asked or corrects or bool(cued) or follows_a_name


def _marks(kind: str) -> frozenset[str]:
    return lexicon.listed("phone", kind)


def _words_before(text: str, offset: int) -> set[str]:
    """The few words that lead up to a number, back to the previous number."""
    words = split(text)
    index = word_at(words, offset)
    before: set[str] = set()
    for word in reversed(words[max(index - _CUE_REACH, 0) : index]):
        if word.text.isdigit():
            break
        before.add(word.text)
    return before


def _spans(text: str, region: str) -> Iterator[Span[Numbers]]:
    for run in _RUN.finditer(_DATE.sub(lambda date: "_" * len(date[0]), text)):
        if not _is_something_else(text, *run.span()):
            tries = (
                Span(_numbers(text[a:b], region), a, b) for a, b in _trimmed(text, *run.span())
            )
            yield next((span for span in tries if span.value), Span[Numbers]((), *run.span()))


def _is_something_else(text: str, start: int, end: int) -> bool:
    words = split(text)
    unit = "".join(word.text for word in words[word_at(words, end) :][:1]).lstrip("0123456789")
    if unit in _marks("units") or _CURRENCY_SIGNS & {
        *text[start - 1 : start],
        *text[end : end + 2],
    }:
        return True
    may_be_a_sum = sum(map(str.isdigit, text[start:end])) <= _MOST_DIGITS_OF_A_SUM
    others = _marks("others") | _marks("amounts") if may_be_a_sum else _marks("others")
    return text[start] != "+" and bool(others & _words_before(text, start))


def _trimmed(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The run; then without a short number that belongs to the words on either side of it."""
    groups = text[start:end].split(" ")
    starts, ends = [start], [end]
    if len(groups) > 1 and len(groups[0]) <= 4 and groups[0].isdigit() and start:
        starts.append(start + len(groups[0]) + 1)
    if len(groups) > 1 and len(groups[-1]) <= 2 and text[end : end + 2].strip(" .,!"):
        ends.append(end - len(groups[-1]) - 1)
    yield from ((first, last) for last in ends for first in starts)


def _is_whole(text: str, span: Span[Numbers]) -> bool:
    """Whether digits that were trimmed off are plainly another thing's: "iphone 13", "2 days"."""
    words = split(text)
    first, stop = word_at(words, span.start), word_at(words, span.end)
    if _DIGITS_BEFORE.search(text[max(span.start - 2, 0) : span.start]):
        owner = words[first - 2].text if first > 1 else ""
        if owner in _marks("cues") | lexicon.listed("product", "fillers") | {""}:
            return False
    unit = "".join(word.text for word in words[stop + 1 : stop + 2])
    return not _DIGITS_AFTER.match(text, span.end) or unit in lexicon.listed("product", "units")


def _numbers(written: str, home: str) -> Numbers:
    digits = "".join(_DIGITS.findall(written))
    if len(digits) not in _PLAUSIBLE_DIGITS:
        return ()
    local = _valid(written, home)
    if written.lstrip().startswith("+"):
        return _e164(local)
    regions = sorted(region.upper() for region in _marks("regions") - {home.lower()})
    abroad = [number for region in regions if (number := _valid(written, region))]
    if local:
        rivals = [n for n in abroad if _is_grouped_as(written, n) and _kind(n) in _MOBILE]
        is_sure = _is_grouped_as(written, local) or _kind(local) == PhoneNumberType.MOBILE
        return _e164(local, *([] if is_sure else rivals))
    abroad = [
        number
        for number in abroad
        if len(digits) > len(str(number.national_number))
        or _is_grouped_as(written, number)
        or not _has_area_code_of(digits, home)
    ]
    is_long = len(digits) > len(_example(home)) + 1  # a country code whose plus was left out
    return _e164(*abroad) or _e164(
        _valid(f"+{digits}", home) if is_long and len(digits) < 14 else None
    )


def _valid(written: str, region: str) -> PhoneNumber | None:
    try:
        number = phonenumbers.parse(written, region.upper())
    except phonenumbers.NumberParseException:
        return None
    return number if phonenumbers.is_valid_number(number) else None


def _e164(*numbers: PhoneNumber | None) -> Numbers:
    formatted = (phonenumbers.format_number(n, PhoneNumberFormat.E164) for n in numbers if n)
    return tuple(dict.fromkeys(formatted))


def _kind(number: PhoneNumber) -> int:
    return phonenumbers.number_type(number)


def _is_grouped_as(written: str, number: PhoneNumber) -> bool:
    """Whether the digits are grouped as the number's own country groups them."""
    usual = phonenumbers.format_number(number, PhoneNumberFormat.INTERNATIONAL)
    return _DIGITS.findall(written) == _DIGITS.findall(usual)[1:]


def _example(region: str) -> str:
    example = phonenumbers.example_number(region.upper())
    return str(example.national_number) if example else ""


def _has_area_code_of(digits: str, region: str) -> bool:
    """If so, an invalid number is more likely mistyped than foreign."""
    return bool(_valid(digits[:_AREA_CODE_DIGITS] + _example(region)[_AREA_CODE_DIGITS:], region))
