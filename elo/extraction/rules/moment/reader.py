"""Reads each day and time of a message in order, so that a later one replaces an earlier."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from elo.domain.facts.entities import Doubt, Found, Unsure
from elo.extraction.rules.base import Findings, Reading
from elo.extraction.rules.grammar import parse_for_times
from elo.extraction.rules.grammar.clock import Clock
from elo.extraction.rules.grammar.days import Day, Span, in_week_of
from elo.extraction.rules.lexicon import has_correction
from elo.extraction.rules.moment.cues import MomentCues
from elo.extraction.rules.moment.zones import in_own_zone, zone_of
from elo.extraction.rules.numeric.grounding import as_time, bears_out_date
from elo.extraction.rules.numeric.plan import choice_between
from elo.extraction.rules.numeric.sentence import Sentence
from elo.extraction.rules.numeric.whole import day_standing, is_whole, judged

MENTIONS = ("date", "either", "clock", "limit", "minutes", "now", "number")
_RIVAL_REACH = 2
_SHORT_ANSWER = 3  # tokens
_SHORT_MESSAGE = 6  # tokens
_MOST_LOOKED_AT = 40  # tokens, for what belongs to a value and stands apart from it


class _Said(NamedTuple):
    field: str
    value: str | Doubt
    is_sure: bool = True
    place: int = 0


class MomentReader:
    def __init__(
        self, reading: Reading, day: str, hour: str, earliest_hour: int, cues: Sequence[str]
    ) -> None:
        self.reading, self.date, self.time, self.earliest_hour = reading, day, hour, earliest_hour
        self.now = reading.message.sent_at
        self.today = self.now.date()
        self.sentence = sentence = Sentence(reading, parse_for_times(reading.message))
        self.is_asked = reading.is_asked(day) or reading.is_asked(hour)
        most = _SHORT_ANSWER if "?" in sentence.text else _SHORT_MESSAGE
        is_short = len(sentence.tokens) <= most
        self.is_invited = is_short and (reading.is_invited(day) or reading.is_invited(hour))
        self.cues = MomentCues(
            sentence, cues, is_asked=self.is_asked, has_day=bool(reading.current(day))
        )
        changes = has_correction(sentence.text) or sentence.places("shift")
        self.revises = bool(reading.current(day) or reading.current(hour)) and (
            bool(changes) or any(map(self.cues.is_refused, sentence.places("date")))
        )
        self._halves = [p for p in sentence.places("daypart") if not self.cues.rule_out(p)]
        self.days = sentence.places("date")
        self.has_clock = bool(sentence.places("clock", "limit"))

    def half_at(self, place: int) -> str | None:
        """The part of the day that is named, unless it belongs to another day than this hour's."""

        def day_of(at: int) -> int | None:
            return min(self.days, key=lambda day: abs(day - at), default=None)

        own = [each for each in self._halves if day_of(each) == day_of(place)]
        return self.sentence[own[-1]]["daypart"] if own else None

    def findings(self) -> Findings:
        chosen: dict[str, _Said] = {}
        for place in filter(self._is_meant, self.sentence.places(*MENTIONS)):
            for said in self.said_at(place):
                chosen[said.field] = self._against(
                    chosen.get(said.field), said._replace(place=place)
                )
        self._skip_a_week_if_past(chosen)
        read = {
            said.place
            for said in chosen.values()
            if "number" not in self.sentence[said.place]
            or (said.is_sure and isinstance(said.value, str))
        }
        found: Findings = {field: self._finding(said, read) for field, said in chosen.items()}
        hour = chosen.get(self.time)
        zone = hour and zone_of(self.sentence, hour.place)
        return (
            found | in_own_zone(self.reading, found, (self.date, self.time), *zone)
            if zone
            else found
        )

    def bears(self, value: date | time) -> bool:
        """Whether a model's value stands in the message, where reading it found none."""
        sentence, rule_out = self.sentence, self.cues.rule_out
        if isinstance(value, date):
            is_past = value < self.today or (self.days and all(map(rule_out, self.days)))
            return not is_past and bears_out_date(sentence, value)
        places = [p for p in sentence.places("clock") if is_whole(sentence, p, "time")]
        places += [p for p in sentence.places("hour") if self.is_asked and sentence.stands_alone(p)]
        tokens = (sentence[place] for place in places if not rule_out(place))
        clocks = (token.tags.get("clock") or Clock(token["hour"]) for token in tokens)
        is_said = any(self._time(clock, 0).value == f"{value:%H:%M}" for clock in clocks)
        return is_said and not sentence.places("zone")

    def is_expected(self, place: int) -> bool:
        is_invited = self.is_invited or self._is_proposed(place)
        is_hour = "hour" in self.sentence[place] and place - 1 in self.days  # "tomorrow 10"
        is_welcome = is_invited and (is_hour or self.sentence[place].has("date", "clock", "limit"))
        return self.is_asked or self.revises or is_welcome or self.cues.announce(place)

    def _is_proposed(self, place: int) -> bool:
        """It ends a question. Where one is chosen already, it is all of it: "…, 6pm?"."""
        sentence, reading = self.sentence, self.reading
        ends_it = sentence.text.rstrip("?! ").endswith(sentence.quote(place))
        is_apart = not reading.current(self.date) or "comma" in sentence[place - 1]
        return reading.is_invited(self.date) and "?" in sentence.text and ends_it and is_apart

    def _skip_a_week_if_past(self, chosen: dict[str, _Said]) -> None:
        """On Monday at noon, "Monday at 9" is most likely the next one."""
        day, hour = chosen.get(self.date), chosen.get(self.time)
        if not (day and hour and self.is_asked and day.value == str(self.today)):
            return
        is_weekday = all(part.has("weekday", "on") for part in self.sentence.parts(day.place))
        if is_weekday and isinstance(hour.value, str) and hour.value < f"{self.now:%H:%M}":
            chosen[self.date] = day._replace(value=str(self.today + timedelta(7)), is_sure=False)

    def _is_meant(self, place: int) -> bool:
        return self.is_expected(place) and not self.cues.rule_out(place)

    def _against(self, earlier: _Said | None, later: _Said) -> _Said:
        """Which of two values of one field stands."""
        sentence = self.sentence
        if not earlier or earlier.value == later.value:
            return earlier if earlier and earlier.is_sure else later
        if not (isinstance(earlier.value, str) and isinstance(later.value, str)):
            return (
                earlier
                if isinstance(earlier.value, str) and "limit" in sentence[later.place]
                else later
            )
        if "or" in sentence[earlier.place + 1]:
            words, options = (
                sentence.quote(earlier.place, later.place),
                (earlier.value, later.value),
            )
            return later._replace(value=Doubt(reason="ambiguous", words=words, options=options))
        if sentence.corrects_between(earlier.place, later.place):
            return later
        if earlier.is_sure and not later.is_sure:
            return earlier
        is_rival = earlier.is_sure and later.place - earlier.place <= _RIVAL_REACH
        return later._replace(is_sure=False) if is_rival else later

    def _finding(self, said: _Said, read: set[int]) -> Found | Unsure | Doubt:
        if isinstance(said.value, Doubt):
            return said.value
        is_day = said.field == self.date and "clock" not in self.sentence[said.place]
        is_sure = said.is_sure and is_whole(
            self.sentence, said.place, "date" if is_day else "time", read
        )
        return judged(said.value, self.sentence.quote(said.place), is_sure)

    def said_at(self, place: int) -> Iterator[_Said]:
        token = self.sentence[place]
        if "clock" in token:
            yield self._time(token["clock"], place)
            yield from [_Said(self.date, str(self.today))] * ("tonight" in token)
        elif "either" in token:
            words = self.sentence.quote(place)
            yield _Said(self.date, choice_between(token["either"], self.today, words))
        elif "limit" in token:
            yield self._of_limit(place)
        elif token.has("minutes", "now"):
            yield from self._of_minutes(place)
        else:
            yield from self._of_date(place) if "date" in token else self._of_number(place)

    def _time(self, clock: Clock, place: int, is_sure: bool = True) -> _Said:
        named = self.half_at(place)
        hour, by_daypart = (
            clock._replace(half=half).hour_of_day(self.earliest_hour)
            for half in (clock.half or named, named or clock.half)
        )
        if hour > 23 or clock.minute > 59:
            return _Said(self.time, Doubt(reason="invalid", words=self.sentence.quote(place)))
        return _Said(self.time, f"{hour:02}:{clock.minute:02}", is_sure and hour == by_daypart)

    def _day(self, said: Day, place: int, is_sure: bool = True) -> _Said:
        day = said._replace(weekday=None if said.day else said.weekday).next_from(self.today)
        if day is None:
            return _Said(self.date, Doubt(reason="no_such_date", words=self.sentence.quote(place)))
        return _Said(self.date, str(day), is_sure and said.fits(day))

    def _of_limit(self, place: int) -> _Said:
        """The earliest that it allows is worth offering. "Move it from 3 to 5" is no limit."""
        sentence = self.sentence
        earliest, latest = sentence[place]["limit"]
        is_move = bool(earliest and latest) and any(
            "move" in sentence[near] for near in sentence.before(place, _MOST_LOOKED_AT)
        )
        if (edge := latest if is_move else earliest) is None:
            field = self.time if isinstance(latest, Clock) else self.date
            return _Said(field, Doubt(reason="inexact", words=sentence.quote(place)), False)
        if isinstance(edge, Clock):
            return self._time(edge, place, is_move)
        return self._day(edge, place, is_move)

    def _of_minutes(self, place: int) -> Iterator[_Said]:
        """As in "in two hours", "an hour later" and "right now"."""
        sentence, token = self.sentence, self.sentence[place]
        step = timedelta(minutes=token.tags.get("minutes", 0))
        known = as_time(self.reading.current(self.time))
        is_now = "now" in token and self.is_asked and len(sentence.tokens) <= _SHORT_ANSWER
        pushes = (sentence[near]["pushing"] for near in sentence.places("pushing"))
        way = sentence[place + 1].tags.get("shift") or next(pushes, None)
        if known and step and way:
            then = datetime.combine(self.now, known) + step * int(way)
            yield _Said(self.time, f"{then:%H:%M}")
        elif "from_now" in token or (is_now and sentence.is_bare(place)):
            then = (self.now.astimezone(UTC) + step).astimezone(self.now.tzinfo)
            yield _Said(self.date, str(then.date()), "homonym" not in token)
            yield _Said(self.time, f"{then:%H:%M}", "homonym" not in token)

    def _of_date(self, place: int) -> Iterator[_Said]:
        token, standing = self.sentence[place], day_standing(self.sentence, place)
        said = self._completed(token["date"])
        if "dotted" in token and self._is_dotted_time(place):
            yield self._time(Clock.of(token["dotted"]), place)
            if said.weekday is not None:  # "Thursday 10.30"
                yield self._day(self._completed(Day(weekday=said.weekday)), place)
            return
        is_called_for = self.is_asked or self.cues.places or self.cues.is_paired(place)
        if not standing or ("faint" in token and not (is_called_for or place in self.cues.wanted)):
            return
        day = self._day(said, place, standing == "sure")
        if "or_hour" in token and not self.has_clock:  # "Friday 3", "Tue 12"
            weekday = self._day(self._completed(Day(weekday=said.weekday)), place)
            if not day.is_sure:
                yield from (weekday, self._time(Clock(token["or_hour"]), place))
                return
            day = day._replace(is_sure=day == weekday)
        if self.is_asked or isinstance(day.value, Doubt) or day.value >= str(self.today):
            yield day

    def _completed(self, said: Day) -> Day:
        """With a week or a month that is named apart: "Tuesday at 3 next week"."""
        sentence = self.sentence
        for place in range(min(len(sentence.tokens), _MOST_LOOKED_AT)) if not said.month else ():
            token, unit = sentence[place], sentence[place + 1].tags.get("unit")
            if not token.has("which", "month") or "homonym" in token or self.cues.rule_out(place):
                continue
            if "month" in token and said.day:
                return said._replace(month=int(token["month"]))
            if "which" in token and unit in ("week", "month") and token["which"] != "-1":
                then = Span.of(int(token["which"]), unit).after(self.today)
                if unit == "month" and said.day:
                    return said._replace(month=then.month, year=then.year)
                if unit == "week" and not said.day and said.weekday is not None:
                    return Day.of(in_week_of(then, said.weekday))
        return said

    def _is_dotted_time(self, place: int) -> bool:
        """Whether "6.15" is a time. Where the month comes first, dates are not dotted."""
        token, is_asked = self.sentence[place], self.reading.is_asked
        hour, _, minute = token["dotted"].partition(".")
        is_month_first = token["date"].day != int(hour) and len(minute) == 2
        has_day = len(self.days) > 1 or not is_asked(self.date)
        is_no_date = (
            token["date"].weekday is not None and not self._day(token["date"], place).is_sure
        )
        return (
            is_month_first
            or (is_no_date and len(minute) == 2)
            or (has_day and (is_asked(self.time) or place - 1 in self.days))
        )

    def _of_number(self, place: int) -> Iterator[_Said]:
        """A number that only its place, or the question, makes a time or a day."""
        sentence, token, before = self.sentence, self.sentence[place], self.sentence[place - 1]
        is_choice = "or" in before or "or" in sentence[place + 1]
        is_moved = "through" in before and bool(self.revises or sentence.places("move"))
        is_target = self.reading.is_invited(self.time) and (is_moved or "offering" in before)
        is_target |= self.reading.is_asked(self.time) and "choosing" in before
        is_pointed_at = (
            is_choice or is_target or "date" in before or ("at" in before and "hour" not in token)
        )
        if not (sentence.is_bare(place) or is_pointed_at) or not sentence.stands_alone(place):
            return
        wants_day = self.reading.is_asked(self.date)
        wants_time = self.reading.is_asked(self.time) or sentence.corrects(self.time)
        is_all = (
            all(
                sentence[near].has("stop", "filler")
                for near in sentence.after(place, _SHORT_ANSWER)
            )
            and not place
        )
        clock = Clock.of(token["dotted"]) if "dotted" in token else Clock.military(token.text)
        clock = clock or (Clock(token["hour"]) if "hour" in token else None)
        if self.has_clock and not (is_choice or sentence.corrects_between(0, place)):
            is_day = not place and "clock" in sentence[1] and "at" in sentence.parts(1)[0]
            if is_day and wants_day and "day" in token and not self.days:  # "12 at 3pm"
                yield self._day(Day(token["day"]), place)
        elif clock and (is_pointed_at or (wants_time and not wants_day)):
            yield self._time(clock, place, self._is_plainly_time(place))
        elif clock and self.is_asked and (self.days or self._halves or "hour" not in token):
            yield self._time(clock, place, "for" not in before and self._is_plainly_time(place))
        elif clock and wants_time and is_all:
            yield self._time(clock, place, is_sure=False)  # it may as well be the day
        elif "day" in token and wants_day and not wants_time and not self.days:
            yield self._day(Day(token["day"]), place, is_all)

    def _is_plainly_time(self, place: int) -> bool:
        """Not the "one" of "I have one", nor what may be a slip in a date: "7 21 April"."""
        sentence, token = self.sentence, self.sentence[place]
        is_pronoun = (
            token["number"] == 1 and "digits" not in token and "filler" in sentence[place - 1]
        )
        beside = (sentence.quote(near) for near in (place - 1, place + 1) if near in self.days)
        return not is_pronoun and not any(map(str.isdigit, "".join(beside)))
