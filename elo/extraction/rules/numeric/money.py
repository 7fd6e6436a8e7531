"""The `money` rule: an amount and its currency."""

from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any

from babel.numbers import is_currency
from pydantic import Field, StringConstraints

from elo.domain.facts.entities import Doubt, Found, Unsure
from elo.domain.facts.paths import value_at
from elo.domain.text.templates import in_language
from elo.extraction import languages
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.grammar.amounts import UNKNOWN_CURRENCY, Amount
from elo.extraction.rules.grammar.numerals import plain
from elo.extraction.rules.lexicon import is_known
from elo.extraction.rules.numeric.haggling import is_counteroffer, is_turned_down
from elo.extraction.rules.numeric.party import party_in
from elo.extraction.rules.numeric.sentence import Sentence
from elo.extraction.rules.numeric.whole import is_whole, judged

Currency = Annotated[
    str, StringConstraints(strip_whitespace=True, to_upper=True, pattern=r"^\s*[A-Za-z]{3}\s*$")
]

_CUE_REACH = 5
_MILLION = 10**6
_HEAVIEST = 150  # pounds that may be a weight
_LEAST_UNPROMPTED = 50  # below this, a number among other answers is more likely a count


class MoneyRule(Rule):
    in_asides = "doubt"

    field: str = Field("value", description="The field for `{amount, currency}`.")
    currency: dict[str, Currency] = Field(
        default_factory=lambda: dict(languages.trait("currency")),
        min_length=1,
        description="By language, the currency of an amount that names none. Each has a default.",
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
        reader = _Reader(self, reading)
        place = reader.chosen()
        finding = reader.new_currency() if place is None else reader.finding(place)
        return {self.field: finding} if finding else {}

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        if not isinstance(value, dict) or type(value.get("amount")) not in (int, float):
            return None
        reader = _Reader(self, reading)
        currency = str(value.get("currency") or reader.currency).strip().upper()
        for place in filter(reader.may_be_money, reader.places):
            found = reader.finding(place)
            if isinstance(found, Found) and found.value == {
                "amount": value["amount"],
                "currency": currency,
            }:
                return Found(value=found.value, words=quote or found.words, by="model")
        return None

    def may_hold(self, reading: Reading) -> bool:
        reader = _Reader(self, reading)
        return bool(reader.places and (reader.cues or reader.currencies))


class _Reader:
    def __init__(self, rule: MoneyRule, reading: Reading) -> None:
        self.rule, self.reading = rule, reading
        self.sentence = sentence = Sentence(reading)
        self.known: dict[str, Any] = reading.current(rule.field) or {}
        self.is_asked = reading.is_asked(rule.field)
        self.cues = sentence.marked(rule.cues) | set(sentence.places("money_cue", "adjust"))
        places, self.currencies = (
            [place for place in sentence.places(*tags) if not sentence.is_denied(place)]
            for tags in (("amount", "number"), ("currency",))
        )
        self.places = [place for place in places if not is_turned_down(sentence, place)]
        # For a number that names none: the message's, the known one, or the language's.
        named = [sentence[place]["amount"].currency for place in sentence.places("amount")]
        named += [sentence[place]["currency"] for place in self.currencies]
        default = self.known.get("currency") or in_language(rule.currency, reading.message.language)
        self.currency = str(named[-1] if named else default)

    def chosen(self) -> int | None:
        """A later amount wins, unless it is vaguer than an earlier one that it does not correct."""
        chosen = None
        for place in self.places:
            is_near = chosen is not None and place - chosen <= _CUE_REACH
            if chosen is not None and is_near and self.sentence.corrects_between(chosen, place):
                chosen = place if self.may_be_money(place) else chosen
            elif self._is_meant(place) and (
                chosen is None or self._weight(place) >= self._weight(chosen)
            ):
                chosen = place
        return chosen

    def may_be_money(self, place: int) -> bool:
        token = self.sentence[place]
        if "amount" in token:
            lead = self.sentence.before(place, _CUE_REACH, "comma")
            is_pounds = token["amount"].currency == "GBP" and token["amount"].number < _HEAVIEST
            return not (is_pounds and any("weight" in self.sentence[near] for near in lead))
        return bool(token["number"] >= _LEAST_UNPROMPTED and self._is_free(place))

    def _is_free(self, place: int) -> bool:
        """Whether a number counts nothing else. An answer may be followed by any word."""
        after = self.sentence[place + 1]
        is_answer = self.is_asked and "word" in after and "word" not in self.sentence[place - 1]
        return self.sentence.stands_alone(place) or place + 1 in self.cues or is_answer

    def _is_meant(self, place: int) -> bool:
        sentence, token = self.sentence, self.sentence[place]
        if not self.may_be_money(place):
            # A small number is an amount only as the whole answer, for a check to refuse.
            return self.is_asked and len(sentence.tokens) == len(self.reading.message.asked) == 1
        if self.is_asked or self._is_cued(place):
            return True
        if token.has("amount", "scaled"):
            return not (self.known and sentence.is_in_query(place))
        return sentence.corrects(self.rule.field) and sentence.is_bare(place)

    def _is_cued(self, place: int) -> bool:
        lead = self.sentence.before(place, _CUE_REACH, "amount", "number")
        is_named = not self.cues.isdisjoint((*lead, place + 1))
        return is_named or bool(self.known and is_counteroffer(self.sentence, place))

    def _weight(self, place: int) -> tuple[bool, bool, bool]:
        token = self.sentence[place]
        is_top = self.sentence[place - 1].has("dash", "through", "or")
        is_marked = token.has("amount", "scaled")
        return self._per(place) is None, self._is_cued(place) or is_top, is_marked

    def finding(self, place: int) -> Found | Unsure | Doubt:
        sentence, token, after = self.sentence, self.sentence[place], self.sentence[place + 1]
        number, currency = token.tags.get("amount") or Amount(
            token["number"], self._currency_after(place)
        )
        if "amount" not in token:
            number *= Decimal(after.tags.get("slang_scale", 1))
        whole = sentence.quote(place, place + ("stop" not in after))
        if currency == UNKNOWN_CURRENCY:
            return Doubt(
                reason="unknown_currency",
                words=sentence.quote(place) if "amount" in token else whole,
            )
        if per := self._per(place):
            if per != "person" or not (people := self._people):
                return Doubt(reason="invalid", words=whole)
            number *= people
        sign = sentence[place - 1]
        if sign.text == "-" and sign.end == token.start and "edge" in sentence[place - 2]:
            return Doubt(reason="invalid", words=sentence.quote(place - 1, place))
        if direction := self._adjustment(place):
            if currency != self.known["currency"]:
                return Doubt(reason="invalid", words=sentence.quote(place))
            number = Decimal(str(self.known["amount"])) + direction * number
        is_sure = is_whole(sentence, place, "amount") and not self._has_rival(place)
        rest = number % _MILLION if number > _MILLION else 0
        if 0 < rest < 1000 and any("scale" in part for part in sentence.parts(place)):
            number, is_sure = (
                number + rest * 999,
                False,
            )  # "a million two hundred" leaves out "thousand"
        value = {"amount": plain(number), "currency": currency}
        return judged(value, sentence.quote(place), is_sure)

    def _has_rival(self, place: int) -> bool:
        """As in "2000 for flights and 1000 for the hotel", where neither is the whole."""
        lead = self.sentence.before(place, 2 * _CUE_REACH)
        return any(
            near in self.places
            and self._is_meant(near)
            and self._weight(near) == self._weight(place)
            and not self.sentence.corrects_between(near, place)
            and not self.sentence[place - 1].has("dash", "through", "or")
            for near in lead
        )

    def _currency_after(self, place: int) -> str:
        """A rarer currency's code, or a word that is no word, may follow an answer."""
        word = self.sentence[place + 1]
        if "word" not in word or place + 1 in self.cues or is_known(word.text):
            return self.currency
        return word.text.upper() if is_currency(word.text.upper()) else UNKNOWN_CURRENCY

    @cached_property
    def _people(self) -> int | None:
        if self.rule.people is None:
            return None
        party = party_in(self.sentence, ())
        people = (
            party.value
            if isinstance(party, Found)
            else value_at(self.reading.message.context, self.rule.people)
        )
        return people if isinstance(people, int) else None

    def _adjustment(self, place: int) -> int:
        """1 or -1 for "raise it by 500" and "500 less"; 0 for a new amount."""
        sentence = self.sentence
        if not self.known or sentence[place - 1].has("through", "bound"):
            return 0
        for near in (place - 1, place + 1):
            if "longer" in sentence[near]:
                return int(sentence[near]["longer"])
        lead = sentence.before(place, _CUE_REACH) if "by" in sentence[place - 1] else ()
        return next(
            (int(sentence[near]["adjust"]) for near in lead if "adjust" in sentence[near]), 0
        )

    def _per(self, place: int) -> str | None:
        """What the amount is a rate of, "person" or "day", if it is one."""
        sentence, after = self.sentence, self.sentence[place + 1]
        if "slash" in after:
            following = sentence[place + 2]
            return "day" if following.has("unit", "span") else following.tags.get("per_sign")
        if "uncounted" in after:  # "$100 a night"
            return "day"
        stops = ("comma", "amount", "number", "and")
        around = (*sentence.after(place, 2, *stops), *sentence.before(place, 3, *stops))
        rates: set[str] = {sentence[near]["per"] for near in around if "per" in sentence[near]}
        return min(rates, default=None)

    def new_currency(self) -> Found | Doubt | None:
        """As in "sorry, I meant euros"."""
        if not (self.known and self.currencies and self.sentence.corrects(self.rule.field)):
            return None
        words = self.sentence.quote(self.currencies[-1])
        if self.currency == UNKNOWN_CURRENCY:
            return Doubt(reason="unknown_currency", words=words)
        return Found(value={**self.known, "currency": self.currency}, words=words)
