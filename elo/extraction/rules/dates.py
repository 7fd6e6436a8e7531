"""The `dates` rule: when something starts and when it ends."""

from datetime import date, timedelta
from typing import Any, Literal, NamedTuple

from pydantic import Field

from elo.domain.entities import Doubt, Found
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.grammar.days import Day, Span
from elo.extraction.rules.grammar.periods import end_of, start_of
from elo.extraction.rules.grounding import as_date, bears_out_date
from elo.extraction.rules.lexicon import has_correction
from elo.extraction.rules.mentions import Sentence

Role = Literal["start", "end"]

_CUE_REACH = 8
_NEAR = 3
_MENTIONS = ("date", "period", "span")
_SMALL_MOVE = timedelta(7)


class DatesRule(Rule):
    start: str = Field("start_date", description="The field for the first day.")
    end: str = Field("end_date", description="The field for the last day.")
    start_words: tuple[str, ...] = Field(
        (), description="Words that mark a date as the start, besides `leave` and the like."
    )
    end_words: tuple[str, ...] = Field(
        (), description="Words that mark a date as the end, besides `return` and the like."
    )

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.start, self.end)

    def read(self, reading: Reading) -> Findings:
        return _Reader(self, reading).findings()

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        day = as_date(value)
        if day is None:
            return None
        own = self.read(reading)
        if isinstance(found := own.get(field), Found):
            return found.model_copy(update={"by": "model"}) if found.value == str(day) else None
        taken = any(isinstance(other, Found) and other.value == str(day) for other in own.values())
        if field in own or taken or not bears_out_date(Sentence(reading), day):
            return None
        return Found(value=str(day), words=quote or reading.message.text, by="model")

    def may_hold(self, reading: Reading) -> bool:
        return bool(Sentence(reading).places("date", "period"))


class _Said(NamedTuple):
    day: Day
    place: int


class _Reader:
    """Gives each mention its role, in order, so that a later one replaces an earlier one."""

    def __init__(self, rule: DatesRule, reading: Reading) -> None:
        self.sentence = Sentence(reading)
        self.today = reading.message.sent_at.date()
        self.fields: dict[Role, str] = {"start": rule.start, "end": rule.end}
        self.asked = {role for role, name in self.fields.items() if reading.is_asked(name)}
        self.corrected = {r for r, name in self.fields.items() if self.sentence.corrects(name)}
        self.known = {role: as_date(reading.current(name)) for role, name in self.fields.items()}
        self.cues: dict[int, Role] = {
            **dict.fromkeys(self.sentence.places("start_cue"), "start"),
            **dict.fromkeys(self.sentence.marked(rule.start_words), "start"),
            **dict.fromkeys(self.sentence.places("end_cue"), "end"),
            **dict.fromkeys(self.sentence.marked(rule.end_words), "end"),
        }
        self.said: dict[Role, _Said] = {}
        self.length: tuple[Span, int] | None = None
        self.choices: dict[Role, Doubt] = {}
        self.moves_whole = False

    def findings(self) -> Findings:
        for place in self.sentence.places(*_MENTIONS, "day"):
            token = self.sentence[place]
            if self.sentence.is_denied(place) or self._is_aside(place):
                continue
            if "period" in token:
                self._take_period(place)
            elif "span" in token:
                self._take_span(place)
            else:
                self._take_day(place)
        found = self._resolved() | self.choices
        return {self.fields[role]: finding for role, finding in found.items()}

    def _lead(self, place: int, reach: int = _CUE_REACH) -> list[int]:
        return list(self.sentence.before(place, reach, *_MENTIONS))

    def _leads_with(self, place: int, tag: str, reach: int = _CUE_REACH) -> bool:
        return any(tag in self.sentence[before] for before in self._lead(place, reach))

    def _is_aside(self, place: int) -> bool:
        clause = (*self.sentence.before(place, 4, "comma"), *self.sentence.after(place, 1))
        is_aside = any("aside" in self.sentence[near] for near in clause)
        return (is_aside and not self._cue(place, _NEAR)) or self._leads_with(place, "vague", 2)

    def _cue(self, place: int, reach: int = _CUE_REACH) -> Role | None:
        sentence = self.sentence
        for distance, before in enumerate(self._lead(place, reach)):
            token = sentence[before]
            if "faint_end_cue" in token and (self.known["start"] or "start" in self.said):
                return "end"
            # A preposition governs only the next word: "from Boston on the 5th".
            if before in self.cues and (distance == 0 or not token.has("since", "through")):
                if self.cues[before] == "start" and self._is_way_back(before):
                    return "end"
                return self.cues[before]
        following = sentence.after(place, 4, "comma", "and")
        if any(
            sentence[after].has(*_MENTIONS) for after in sentence.after(place, _CUE_REACH, "comma")
        ):
            return None
        trailing = (after for after in following if not sentence[after].has("since", "through"))
        return next((self.cues[after] for after in trailing if after in self.cues), None)

    def _is_way_back(self, place: int) -> bool:
        """As in "the return flight leaves" and "обратно вылет"."""
        lead = self.sentence.before(place, 2, "comma", "and", *_MENTIONS)
        return any(self.cues.get(before) == "end" for before in lead)

    def _take_period(self, place: int) -> None:
        token = self.sentence[place]
        first, last = token["period"]
        if "faint" in token and not (self.asked or self.corrected):
            return
        if self._leads_with(place, "move", 4):  # "move it from the 10th to the 12th"
            for role, known in self.known.items():
                if known and first.next_from(known) == known and not self._is_new_end(last, role):
                    self.said[role] = _Said(last, place)
                    return
        self.said = {"start": _Said(first, place), "end": _Said(last, place)}

    def _is_new_end(self, last: Day, role: Role) -> bool:
        end = self.known["end"]
        day = last.next_from(self.known[role] or self.today)
        return role == "start" and bool(end and day and day >= end)

    def _take_span(self, place: int) -> None:
        sentence, token = self.sentence, self.sentence[place]
        before, after = sentence[place - 1], sentence[place + 1]
        longer = (
            token.tags.get("longer_by") or before.tags.get("longer") or after.tags.get("longer")
        )
        if "shift" in after:
            self._shift(place, int(after["shift"]))
        elif longer and (end := self.known["end"]):
            self.said["end"] = _Said(Day.of(token["span"].after(end, int(longer))), place)
        elif self._leads_with(place, "move", 4) and before.text in ("by", "на"):
            self._shift(place, 1)
        elif self._is_length(place):
            self.length = (token["span"], place)
            if "end" in self.said and has_correction(self._since(self.said["end"].place, place)):
                del self.said["end"]

    def _is_length(self, place: int) -> bool:
        token, before = self.sentence[place], self.sentence[place - 1]
        if token["span_unit"] == "year" or before.has("window", "amount", "longer", "aged"):
            return False
        if "uncounted" in token and "for" not in before and not self.asked:
            return False
        is_plain = "for" in before or token["span_unit"] == "night" or "end" in self.asked
        return is_plain or has_correction(self.sentence.text) or bool(self.sentence.places("date"))

    def _shift(self, place: int, sign: int) -> None:
        span, cue = self.sentence[place]["span"], self._cue(place)
        if "start" in self.said or (
            cue != "start" and self.known["start"] and not self.known["end"]
        ):
            self.length = (span, place)  # "and back a week later"
            return
        role = cue or "start"
        origin = self.known[role] or (self.today if role == "start" and sign > 0 else None)
        if origin:
            self.said[role] = _Said(Day.of(span.after(origin, sign)), place)
            self.moves_whole = cue is None

    def _since(self, earlier: int, place: int) -> str:
        return self.sentence.text[self.sentence[earlier].end : self.sentence[place].start]

    def _take_day(self, place: int) -> None:
        token, cue = self.sentence[place], self._cue(place)
        if not self._is_meant(place, cue):
            return
        day = token["date"] if "date" in token else Day(token["day"])
        role = cue or self._role_without_cue(place)
        earlier = self.said.get(role)
        if earlier and self._is_alternative(earlier.place, place):
            self._offer(role, earlier, _Said(day, place))
        elif earlier and not day.month and day.day:  # "June 5, no, the 6th"
            day = day._replace(month=earlier.day.month, year=earlier.day.year)
        if role == "end" and ("start" in self.said or self.known["start"]):
            if "hence" in token or "day_after" in token:  # "back in a week"
                self.length = (token.tags.get("hence", Span(days=1)), place)
                return
        self.said[role] = _Said(day, place)
        self.moves_whole = cue is None and self._leads_with(place, "move")

    def _is_meant(self, place: int, cue: Role | None) -> bool:
        """Whether a mention is about these dates at all."""
        sentence, token = self.sentence, self.sentence[place]
        expected = bool(self.asked or self.corrected)
        if "date" not in token:  # a bare number is a day only beside a month that is known
            is_cued = place - 1 in self.cues or self.corrected or self.asked == {"end"}
            has_month = self.known["start"] or "start" in self.said
            return bool(
                is_cued
                and has_month
                and sentence.is_bare(place)
                or has_month
                and place - 1 in self.cues
                and sentence.stands_alone(place)
            )
        if "faint" in token:
            return expected or bool(self._cue(place, _NEAR)) or self._is_pointed_at(place)
        if "holiday" in token and not (expected or cue or sentence[place - 1].has("on", "for")):
            return False
        day = token["date"].next_from(self.today)
        if expected or cue or has_correction(sentence.text):
            return True
        if day and day < self.today and self._leads_with(place, "bygone"):
            return False
        is_passing = token["date"].day is None or (day and (day - self.today).days <= 1)
        return not (self.known["start"] and is_passing and not self._leads_with(place, "move"))

    def _is_pointed_at(self, place: int) -> bool:
        return "on" in self.sentence[place - 1] or self._leads_with(place, "faint_end_cue", 2)

    def _role_without_cue(self, place: int) -> Role:
        if self.said:
            role, latest = max(self.said.items(), key=lambda item: item[1].place)
            replaces = has_correction(self._since(latest.place, place))
            if replaces or self._is_alternative(latest.place, place):
                return role
            return "start" if "start" not in self.said else "end"
        for roles in (self.corrected, self.asked):
            if roles:
                return "end" if roles == {"end"} else "start"
        return (
            "end" if self._leads_with(place, "faint_end_cue") and self.known["start"] else "start"
        )

    def _is_alternative(self, earlier: int, place: int) -> bool:
        return place - earlier <= _NEAR and "or" in self.sentence[earlier + 1]

    def _offer(self, role: Role, first: _Said, second: _Said) -> None:
        one = start_of(first.day, second.day, self._floor(first.day))
        other = one and end_of(second.day, one, together=True)
        if one and other:
            words = self.sentence.quote(first.place, second.place)
            options = (str(one), str(other))
            self.choices[role] = Doubt(reason="ambiguous", words=words, options=options)

    def _floor(self, day: Day) -> date:
        """From when to look for a start: a known one lends its month, and a far one its year."""
        known = self.known["start"]
        if known and day.day and not day.month:
            return max(self.today, known.replace(day=1))
        if known and day.month and known - self.today > timedelta(365):
            return known - timedelta(182)
        return self.today

    def _resolved(self) -> dict[Role, Found | Doubt]:
        first, last = self.said.get("start"), self.said.get("end")
        found: dict[Role, Found | Doubt] = {}
        start = self.known["start"]
        if first:
            start = start_of(first.day, last.day if last else Day(), self._floor(first.day))
            found["start"] = self._finding(start, first.place)
        if last:
            together = bool(first and first.place == last.place)
            end = end_of(last.day, start, together=together) if start else None
            found["end"] = self._finding(
                end if start else last.day.next_from(self.today), last.place
            )
        elif start and self.length:
            found["end"] = self._finding(self.length[0].after(start), self.length[1])
        elif start and first and (end := self._carried_end(start)):
            found["end"] = self._finding(end, first.place)
        return found

    def _carried_end(self, start: date) -> date | None:
        """A start that moves a little keeps its end; one that moves away takes the end along."""
        old_start, old_end = self.known["start"], self.known["end"]
        if not (old_start and old_end) or start < self.today or "start" in self.choices:
            return None
        is_small = old_start - _SMALL_MOVE <= start < old_end
        return None if is_small and not self.moves_whole else old_end + (start - old_start)

    def _finding(self, day: date | None, place: int) -> Found | Doubt:
        words = self.sentence.quote(place)
        return (
            Found(value=str(day), words=words) if day else Doubt(reason="no_such_date", words=words)
        )
