"""The `money` rule: an amount and its currency."""

from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from elo.domain.entities import Doubt, Found
from elo.domain.paths import value_at
from elo.domain.templates import in_language
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.grammar.amounts import UNKNOWN_CURRENCY, Amount
from elo.extraction.rules.grammar.numerals import plain
from elo.extraction.rules.lexicon import has_correction
from elo.extraction.rules.mentions import Sentence

Currency = Annotated[
    str, StringConstraints(strip_whitespace=True, to_upper=True, pattern=r"^\s*[A-Za-z]{3}\s*$")
]

_CUE_REACH = 5
_LEAST_UNPROMPTED = 50  # below this, a number among other answers is more likely a count


class MoneyRule(Rule):
    field: str = Field("value", description="The field for `{amount, currency}`.")
    currency: dict[str, Currency] = Field(
        {"en": "USD", "ru": "RUB"},
        min_length=1,
        description="By language, the currency of an amount that names none.",
    )
    cues: tuple[str, ...] = Field(
        (), description="Words after which a plain number is this amount, such as `budget`."
    )
    people: str | None = Field(
        None, description="The path of the count by which an amount per person is multiplied."
    )

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.field,)

    def read(self, reading: Reading) -> Findings:
        sentence = Sentence(reading)
        cues = self._cues(sentence)
        places = [
            place
            for place in sentence.places("amount", "number")
            if not sentence.is_denied(place) and self._is_meant(sentence, place, cues)
        ]
        if not places:
            return self._new_currency(sentence)
        return {self.field: self._finding(sentence, self._chosen(sentence, places, cues))}

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        if not isinstance(value, dict) or type(value.get("amount")) not in (int, float):
            return None
        sentence, number = Sentence(reading), Decimal(str(value["amount"]))
        currency = str(value.get("currency") or self._currency(sentence)).strip().upper()
        for place in sentence.places("amount", "number"):
            is_free = "amount" in sentence[place] or sentence.stands_alone(place)
            if is_free and not sentence.is_denied(place):
                found = self._finding(sentence, place)
                if isinstance(found, Found) and found.value == _json(number, currency):
                    return Found(value=found.value, words=quote or found.words, by="model")
        return None

    def may_hold(self, reading: Reading) -> bool:
        sentence = Sentence(reading)
        return bool(
            sentence.places("number") and (self._cues(sentence) or sentence.places("currency"))
        )

    def _cues(self, sentence: Sentence) -> set[int]:
        return sentence.marked(self.cues) | set(sentence.places("money_cue"))

    def _is_meant(self, sentence: Sentence, place: int, cues: set[int]) -> bool:
        token, reading = sentence[place], sentence.reading
        if "amount" in token:
            return True
        if "pair" in token and token["number"] == 2:
            return False
        if not (
            sentence.stands_alone(place) or place + 1 in cues or self._is_slang(sentence, place)
        ):
            return False
        is_large = token["number"] >= _LEAST_UNPROMPTED
        if is_large and ("scaled" in token or _is_cued(sentence, place, cues)):
            return True
        if reading.is_asked(self.field):
            is_whole_answer = len(reading.message.asked) == 1 and sentence.is_bare(place)
            is_count = sentence[place - 1].has("for", "we_are", "group_of")
            return is_large or (
                is_whole_answer and not is_count and not has_correction(sentence.text)
            )
        return is_large and sentence.corrects(self.field) and "year" not in sentence[place - 1]

    def _is_slang(self, sentence: Sentence, place: int) -> bool:
        return "slang_scale" in sentence[place + 1]

    def _chosen(self, sentence: Sentence, places: list[int], cues: set[int]) -> int:
        """A later amount wins, unless it is vaguer than an earlier one that it does not correct."""

        def weight(place: int) -> tuple[bool, bool, bool]:
            is_total = _per(sentence, place) is None
            return is_total, _is_cued(sentence, place, cues), "amount" in sentence[place]

        chosen = places[0]
        for previous, place in zip(places, places[1:], strict=False):
            between = sentence.text[sentence[previous].end : sentence[place].start]
            if has_correction(between) or place - previous <= 2 or weight(place) >= weight(chosen):
                chosen = place
        return chosen

    def _finding(self, sentence: Sentence, place: int) -> Found | Doubt:
        token, words = sentence[place], sentence.quote(place)
        number, currency = token.tags.get("amount") or Amount(token["number"], None)
        number *= Decimal(sentence[place + 1].tags.get("slang_scale", 1))
        currency = currency or self._currency(sentence)
        if currency == UNKNOWN_CURRENCY:
            return Doubt(reason="unknown_currency", words=words)
        if per := _per(sentence, place):
            context = sentence.reading.message.context
            people = value_at(context, self.people) if self.people and per == "person" else None
            if not isinstance(people, int):
                return Doubt(
                    reason="invalid",
                    words=sentence.quote(place, min(place + 1, len(sentence.tokens) - 1)),
                )
            number *= people
        is_negative = sentence[place - 1].text == "-" and sentence[place - 1].end == token.start
        if is_negative and not sentence[place - 2].has("number", "amount", "word"):
            return Doubt(reason="invalid", words=sentence.quote(place - 1, place))
        return Found(value=_json(number, currency), words=words)

    def _currency(self, sentence: Sentence) -> str:
        """For a number that names none: the message's, the known one, or the language's."""
        named = [sentence[place]["amount"].currency for place in sentence.places("amount")]
        named += [sentence[place]["currency"] for place in _currency_places(sentence)]
        known = sentence.reading.current(self.field) or {}
        default = in_language(self.currency, sentence.reading.message.language)
        return str(named[-1] if named else known.get("currency") or default)

    def _new_currency(self, sentence: Sentence) -> Findings:
        """As in "sorry, I meant euros"."""
        known, places = sentence.reading.current(self.field), _currency_places(sentence)
        if not (known and places and sentence.corrects(self.field)):
            return {}
        currency, words = sentence[places[-1]]["currency"], sentence.quote(places[-1])
        if currency == UNKNOWN_CURRENCY:
            return {self.field: Doubt(reason="unknown_currency", words=words)}
        return {self.field: Found(value={**known, "currency": currency}, words=words)}


def _json(number: Decimal, currency: str) -> dict[str, Any]:
    return {"amount": plain(number) if number.is_finite() else None, "currency": currency}


def _currency_places(sentence: Sentence) -> list[int]:
    return [place for place in sentence.places("currency") if not sentence.is_denied(place)]


def _is_cued(sentence: Sentence, place: int, cues: set[int]) -> bool:
    return not cues.isdisjoint((*sentence.before(place, _CUE_REACH, "amount"), place + 1))


def _per(sentence: Sentence, place: int) -> str | None:
    """ "person" or "day", if the amount is a rate."""
    if "slash" in sentence[place + 1]:
        following = sentence[place + 2]
        if following.has("unit", "span"):
            return "day"
        return following.tags.get("per_sign") or following.tags.get("per")
    stops = ("comma", "amount", "number", "and")
    around = (*sentence.after(place, 2, *stops), *sentence.before(place, 3, *stops))
    rates = {sentence[near]["per"] for near in around if "per" in sentence[near]}
    return min(rates, default=None)
