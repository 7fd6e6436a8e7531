"""The `moment` rule: the day and the time of an appointment."""

import re
from datetime import date, datetime, time, timedelta
from typing import Any

from pydantic import Field

from elo.domain.facts.entities import Doubt, Found
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.grammar.clock import LOOSE_CLOCKS, Clock
from elo.extraction.rules.grammar.days import Day
from elo.extraction.rules.grammar.forms import Setting
from elo.extraction.rules.grammar.tokens import Token
from elo.extraction.rules.lexicon import has_correction
from elo.extraction.rules.numeric.grounding import as_date, bears_out_date
from elo.extraction.rules.numeric.plan import choice_between
from elo.extraction.rules.numeric.sentence import Sentence

_REACH = 8
_MILITARY = re.compile(r"[012]?\d[0-5][05]")


class MomentRule(Rule):
    date: str = Field("date", description="The field for the day.")
    time: str = Field("time", description="The field for the time, as HH:MM.")
    earliest_hour: int = Field(
        8, ge=0, le=12, description="An hour below this one, with no am or pm, is after noon."
    )
    cues: tuple[str, ...] = Field(
        (), description="Words that announce an appointment, besides `book` and the like."
    )

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.date, self.time)

    def read(self, reading: Reading) -> Findings:
        return _Reader(self, reading).findings()

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        reader = _Reader(self, reading)
        canonical = _as_time(value) if field == self.time else as_date(value)
        if canonical is None:
            return None
        written = f"{canonical:%H:%M}" if isinstance(canonical, time) else str(canonical)
        own = reader.findings().get(field)
        if not (
            isinstance(own, Found) and own.value == written if own else reader.bears(canonical)
        ):
            return None
        return Found(value=written, words=quote or reading.message.text, by="model")

    def may_hold(self, reading: Reading) -> bool:
        return bool(Sentence(reading).places("clock"))


def _as_time(value: Any) -> time | None:
    try:
        return time.fromisoformat(value.zfill(5))
    except (AttributeError, ValueError):
        return None


class _Reader:
    def __init__(self, rule: MomentRule, reading: Reading) -> None:
        self.rule, self.reading = rule, reading
        self.now = reading.message.sent_at
        self.sentence = sentence = Sentence(reading)
        setting = Setting(self.now.date(), reading.message.region)
        sentence.tokens = tuple(LOOSE_CLOCKS.rewrite(sentence.tokens, setting))
        self.cues = sentence.marked(rule.cues) | set(sentence.places("booking_cue"))
        self.is_asked = any(map(reading.is_asked, rule.fills))
        changes = has_correction(sentence.text) or sentence.places("shift")
        self.revises = bool(changes) and any(map(reading.current, rule.fills))
        self.halves = [sentence[place]["daypart"] for place in sentence.places("daypart")]

    def findings(self) -> Findings:
        found: Findings = {}
        previous: dict[str, int] = {}
        for place in self.sentence.places("date", "either", "clock", "minutes", "number"):
            if not self._is_meant(place):
                continue
            words = self.sentence.quote(place)
            if either := self.sentence[place].tags.get("either"):
                found[self.rule.date] = choice_between(either, self.now.date(), words)
                continue
            for field, value in self._values(place).items():
                earlier = found.get(field)
                if value is None:
                    reason = "no_such_date" if field == self.rule.date else "invalid"
                    found[field] = Doubt(reason=reason, words=words)
                elif isinstance(earlier, Found) and "or" in self.sentence[previous[field] + 1]:
                    words = self.sentence.quote(previous[field], place)
                    options = (earlier.value, value)
                    found[field] = Doubt(reason="ambiguous", words=words, options=options)
                else:
                    found[field] = Found(value=value, words=words)
                previous[field] = place
        return found

    def bears(self, value: date | time) -> bool:
        sentence = self.sentence
        if isinstance(value, date):
            places = sentence.places("date")
            is_past = value < self.now.date() or (places and all(map(self._is_bygone, places)))
            return not is_past and bears_out_date(sentence, value)
        clocks = [sentence[place]["clock"] for place in sentence.places("clock")]
        hours = [place for place in sentence.places("hour") if sentence.stands_alone(place)]
        clocks += [Clock(sentence[place]["hour"]) for place in hours if self.is_asked]
        return f"{value:%H:%M}" in map(self._written, clocks)

    def _is_bygone(self, place: int) -> bool:
        """Whether the nearest verb tells what happened, and not what is planned."""
        sentence = self.sentence
        for near in (*sentence.before(place, _REACH, "comma"), *sentence.after(place, 3, "comma")):
            if sentence[near].has("bygone", "opening_cue"):
                return "bygone" in sentence[near] or not self.is_asked
            if near in self.cues:
                return False
        return False

    def _is_meant(self, place: int) -> bool:
        sentence = self.sentence
        if sentence.is_denied(place) or self._is_bygone(place):
            return False
        around = (*sentence.before(place, _REACH), *sentence.after(place, _REACH))
        is_whole = sentence[place].has("date", "clock") and any(
            sentence[near].has("clock" if "date" in sentence[place] else "date")
            for near in (place - 1, place + 1)
        )
        return self.is_asked or self.revises or is_whole or not self.cues.isdisjoint(around)

    def _values(self, place: int) -> dict[str, str | None]:
        """By field; None for a value that cannot be."""
        token, rule = self.sentence[place], self.rule
        if "clock" in token:
            today = {rule.date: str(self.now.date())} if "tonight" in token else {}
            return {rule.time: self._written(token["clock"]), **today}
        if "minutes" in token:
            return self._of_minutes(place)
        return self._of_date(token) if "date" in token else self._of_number(place)

    def _of_minutes(self, place: int) -> dict[str, str | None]:
        """As in "in two hours" and "an hour later"."""
        sentence, rule = self.sentence, self.rule
        step, known = (
            timedelta(minutes=sentence[place]["minutes"]),
            _as_time(self.reading.current(rule.time)),
        )
        if known and "shift" in sentence[place + 1]:
            then = datetime.combine(self.now, known) + step * int(sentence[place + 1]["shift"])
            return {rule.time: f"{then:%H:%M}"}
        then = self.now + step
        return (
            {rule.date: str(then.date()), rule.time: f"{then:%H:%M}"}
            if "hence" in sentence[place - 1]
            else {}
        )

    def _of_date(self, token: Token) -> dict[str, str | None]:
        rule, said = self.rule, token["date"]
        if "dotted" in token and self.reading.is_asked(rule.time) and self._has_day(token):
            return {rule.time: self._written(Clock.of(token["dotted"]))}
        if "faint" in token and not self.is_asked and not self.cues:
            return {}
        day = said.next_from(self.now.date())
        if "or_hour" in token and day != (
            nearest := Day(weekday=said.weekday).next_from(self.now.date())
        ):
            return {rule.date: str(nearest), rule.time: self._written(Clock(token["or_hour"]))}
        if day and day < self.now.date() and not self.is_asked:
            return {}
        return {rule.date: str(day) if day else None}

    def _has_day(self, besides: Token) -> bool:
        others = (token for token in self.sentence.tokens[:_REACH] if token is not besides)
        return not self.reading.is_asked(self.rule.date) or any("date" in token for token in others)

    def _of_number(self, place: int) -> dict[str, str | None]:
        sentence, rule, token = self.sentence, self.rule, self.sentence[place]
        wants_time = self.reading.is_asked(rule.time) or sentence.corrects(rule.time)
        beside_day = "date" in sentence[place - 1] or "or" in sentence[place - 1]
        if not (sentence.is_bare(place) or beside_day) or not sentence.stands_alone(place):
            return {}
        if "dotted" in token and (wants_time or beside_day):
            return {rule.time: self._written(Clock.of(token["dotted"]))}
        if "hour" in token and (wants_time or beside_day):
            return {rule.time: self._written(Clock(token["hour"]))}
        if wants_time and len(sentence.tokens) == 1 and _MILITARY.fullmatch(token.text):
            return {rule.time: self._written(Clock(*divmod(int(token.text), 100)))}
        if "day" in token and self.reading.is_asked(rule.date) and not wants_time:
            day = Day(token["day"]).next_from(self.now.date())
            return {rule.date: str(day) if day else None}
        return {}

    def _written(self, clock: Clock) -> str | None:
        hour, minute, half = clock
        half = half or (self.halves[-1] if self.halves else None)
        if half == "night":
            half = "pm" if 6 <= hour < 12 else "am"
        if half == "am" and hour == 12:
            hour = 0
        elif (half == "pm" and hour < 12) or (not half and 0 < hour < self.rule.earliest_hour):
            hour += 12
        return f"{hour:02}:{minute:02}" if hour < 24 and minute < 60 else None
