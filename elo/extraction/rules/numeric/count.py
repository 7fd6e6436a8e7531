"""The `count` rule: one whole number, be it of seats, of people or of miles."""

from decimal import Decimal
from typing import Any

from pydantic import Field

from elo.domain.facts.entities import Doubt, Found, Unsure
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.grammar.lengths import COUNTED
from elo.extraction.rules.numeric.party import may_add_up_to, party_in
from elo.extraction.rules.numeric.sentence import Sentence
from elo.extraction.rules.numeric.whole import is_whole, judged

_NOUN_REACH = 6


class CountRule(Rule):
    field: str = Field("value", description="The field for the number.")
    nouns: tuple[str, ...] = Field(
        (), description="What is counted, as it follows the number: `seat*`, `miles`."
    )
    cues: tuple[str, ...] = Field((), description="Words that the number follows: `mileage`.")
    people: bool = Field(
        False, description="Also read parties: `me and my wife`, `2 adults and a child`, `for two`."
    )
    min: int = Field(0, description="A smaller number with no noun or cue is about something else.")
    max: int | None = Field(None, description="Likewise for a larger number.")
    unprompted: bool = Field(
        False, description="Take any number from `min` to `max` unasked, as for a car's year."
    )

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.field,)

    def read(self, reading: Reading) -> Findings:
        sentence = Sentence(reading)
        places = [place for place in sentence.places("number") if not sentence.is_denied(place)]
        nouns, cues = sentence.marked(self.nouns), sentence.marked(self.cues)
        named = [place for place in places if _is_named(sentence, place, nouns, cues)]
        party = party_in(sentence, named, self.field) if self.people else None
        if party:
            return {self.field: party}
        named = [place for place in named if not sentence.is_checking(place)]
        chosen = named or [place for place in places if self._is_answer(sentence, place)]
        return {self.field: _finding(sentence, chosen[-1])} if chosen else {}

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        if type(value) not in (int, float) or not float(value).is_integer():
            return None
        sentence, own = Sentence(reading), reading.by(self).get(field)
        if isinstance(own, Found | Unsure):
            is_borne_out = isinstance(own, Found) and own.value == value
        else:
            free = [
                place
                for place in sentence.places("number")
                if sentence.stands_alone(place) and self._fits(sentence[place]["number"])
            ]
            is_borne_out = any(sentence[place]["number"] == value for place in free)
            is_borne_out |= self.people and may_add_up_to(sentence, int(value))
        words = quote or reading.message.text
        return Found(value=int(value), words=words, by="model") if is_borne_out else None

    def may_hold(self, reading: Reading) -> bool:
        sentence = Sentence(reading)
        if self.people and sentence.places("companion", "members"):
            return True
        return bool(sentence.places("number") and sentence.marked(self.nouns + self.cues))

    def _fits(self, number: Decimal) -> bool:
        return self.min <= number and (self.max is None or number <= self.max)

    def _is_answer(self, sentence: Sentence, place: int) -> bool:
        """Whether a number with no noun is this field's."""
        token, reading = sentence[place], sentence.reading
        fits = self._fits(token["number"])
        if self.unprompted and fits and not sentence[place + 1].has(*COUNTED):
            return True
        if not sentence.stands_alone(place) or ("pair" in token and not sentence.is_bare(place)):
            return False
        if "date" in token and len(reading.message.asked) != 1:  # "10.11"
            return False
        if reading.is_asked(self.field):
            if sentence.is_bare(place):
                return fits or (len(sentence.tokens) == 1 and len(reading.message.asked) == 1)
            return fits and "digits" in token and not sentence[place - 1].has("at", "since")
        return fits and sentence.corrects(self.field) and sentence.is_bare(place)


def _is_named(sentence: Sentence, place: int, nouns: set[int], cues: set[int]) -> bool:
    """As in "4 seats", "three economy class tickets" and "mileage is 80000"."""
    if not cues.isdisjoint(sentence.before(place, 3, "number", "comma")):
        return sentence.stands_alone(place) or place + 1 in nouns
    stops = ("comma", "and", "for", "with", "of", "through", "on", "in", "the", "a", "filler")
    for after in sentence.after(place, _NOUN_REACH, *stops, "amount", "date", "span"):
        if after in nouns:
            return "compound" not in sentence[place + 1]
        if "number" in sentence[after] and "compound" not in sentence[after + 1]:
            break
    return False


def _finding(sentence: Sentence, place: int) -> Found | Unsure | Doubt:
    number, link, other = sentence[place]["number"], sentence[place - 1], sentence[place - 2]
    if link.has("or", "dash") and "number" in other:
        options = (str(int(other["number"])), str(int(number)))
        return Doubt(reason="ambiguous", words=sentence.quote(place - 2, place), options=options)
    if link.text == "-" and link.end == sentence[place].start and "edge" in other:
        return Doubt(reason="invalid", words=sentence.quote(place - 1, place))
    if number != int(number):
        return Doubt(reason="invalid", words=sentence.quote(place))
    return judged(int(number), sentence.quote(place), is_whole(sentence, place, "count"))
