"""Gives each date in a message its role, in order, so that a later one replaces an earlier."""

from collections.abc import Mapping

from elo.extraction.rules.grammar.days import Day, Span
from elo.extraction.rules.lexicon import has_correction
from elo.extraction.rules.numeric.date_cues import MENTIONS, REACH, Cues, Role
from elo.extraction.rules.numeric.plan import Plan, Said
from elo.extraction.rules.numeric.whole import day_standing

_NEAR = 3


class DateReader:
    def __init__(self, plan: Plan, cues: Cues, fields: Mapping[Role, str]) -> None:
        self.plan, self.cues, self.sentence = plan, cues, plan.sentence
        reading = self.sentence.reading
        self.asked = {role for role, field in fields.items() if reading.is_asked(field)}
        self.corrected = {role for role, field in fields.items() if self.sentence.corrects(field)}
        self.is_expected = bool(self.asked or self.corrected)
        self.asks_nothing_else = len(reading.message.asked) == len(self.asked)
        self.is_correction = has_correction(self.sentence.text)

    def read(self) -> None:
        for place in self.sentence.places(*MENTIONS, "day"):
            token = self.sentence[place]
            if self.sentence.is_denied(place) or self._is_aside(place):
                continue
            if "period" in token:
                self._take_period(place)
            elif "span" in token:
                self._take_span(place)
            elif token.has("date", "either"):
                self._take_date(place)
            else:
                self._take_number(place)

    def _cue(self, place: int, reach: int = REACH) -> Role | None:
        return self.cues.role_at(place, has_start=self.plan.has_start, reach=reach)

    def _is_aside(self, place: int) -> bool:
        """Whether a mention is about something else, or says only roughly when."""
        sentence = self.sentence
        if self.cues.leads_with(place, "vague", 2):
            return True
        needs_intent = self.plan.known["start"] or "faint" in sentence[place]
        if needs_intent and not self.asked and sentence.is_in_query(place):
            return True
        before = sentence[place - 1]
        is_limit = before.has("before", "after") and not before.has("since", "through")
        if is_limit and "date" in sentence[place] and "span" not in sentence[place - 2]:
            return True  # "after May 5"
        clause = (*sentence.before(place, 4, "comma"), *sentence.after(place, 1))
        return any("aside" in sentence[near] for near in clause) and not self._cue(place, _NEAR)

    def _take_period(self, place: int) -> None:
        token, plan = self.sentence[place], self.plan
        first, last = token["period"]
        if "faint" in token and not self.is_expected:
            return
        if token.tags.get("from") and self.cues.leads_with(place, "move", 4):
            for role, known in plan.known.items():  # "move it from the 10th to the 12th"
                if known and first.next_from(known) == known:
                    plan.said[role] = Said(last, place)
                    plan.moves_whole = self._cue(place) is None
                    return
        plan.said = {"start": Said(first, place), "end": Said(last, place)}

    def _take_span(self, place: int) -> None:
        sentence, plan, token = self.sentence, self.plan, self.sentence[place]
        around = (sentence[near] for near in (*self.cues.lead(place, 4), place + 1))
        longer = token.tags.get("longer_by") or next(
            (near["longer"] for near in around if "longer" in near), None
        )
        is_total = sentence[place - 1].has("through", "bound")  # "extend it to 10 days"
        if "shift" in sentence[place + 1]:
            self._shift(place, int(sentence[place + 1]["shift"]))
        elif longer and not is_total and (end := plan.known["end"]):
            plan.said["end"] = Said(Day.of(token["span"].after(end, int(longer))), place)
        elif "by" in sentence[place - 1] and self.cues.leads_with(place, "move", 4):
            self._shift(place, 1)
        elif self._is_length(place) or (longer and "through" in sentence[place - 1]):
            plan.length = (token["span"], place)
            if "end" in plan.said and sentence.corrects_between(plan.said["end"].place, place):
                del plan.said["end"]

    def _is_length(self, place: int) -> bool:
        token, before, after = (self.sentence[place + step] for step in (0, -1, 1))
        if token["span_unit"] == "year" or before.has("window", "amount", "bound", "aged"):
            return False
        if "for" in before or "stated" in token or "end" in self.asked or "since" in after:
            return True
        if "uncounted" in token and not (self.is_correction and self.sentence.is_bare(place)):
            return self.sentence[place - 1 - ("comma" in before)].has("date", "hence")
        is_with_date = "start" in self.plan.said or any(
            "date" in self.sentence[near] for near in self.sentence.after(place, 2 * REACH)
        )
        is_reply = self.plan.has_start and self.sentence.is_bare(place)
        return token["span_unit"] == "night" or self.is_correction or is_with_date or is_reply

    def _shift(self, place: int, sign: int) -> None:
        plan, span, cue = self.plan, self.sentence[place]["span"], self._cue(place)
        awaits_end = cue != "start" and plan.known["start"] and not plan.known["end"]
        if sign > 0 and ("start" in plan.said or awaits_end):
            plan.length = (span, place)  # "and back a week later"
            return
        role = cue or "start"
        if origin := plan.known[role] or (plan.today if sign > 0 else None):
            plan.said[role] = Said(Day.of(span.after(origin, sign)), place)
            plan.moves_whole = cue is None

    def _take_number(self, place: int) -> None:
        """A bare number is a day only where a start lends it a month."""
        sentence = self.sentence
        if not (self.plan.has_start and sentence.stands_alone(place)):
            return
        is_answer = self.asks_nothing_else and (self.corrected or self.asked == {"end"})
        if place - 1 in self.cues.roles or (is_answer and sentence.is_bare(place)):
            self._place(Day(sentence[place]["day"]), place)

    def _take_date(self, place: int) -> None:
        token = self.sentence[place]
        if "either" in token:
            first, last = token["either"]
            day = first if first.month or not first.day else last._replace(day=first.day)
        else:
            day = token["date"]
        if self._is_meant(place, day):
            self._place(day, place)

    def _place(self, day: Day, place: int) -> None:
        plan, token, cue = self.plan, self.sentence[place], self._cue(place)
        role = cue or self._role_without_cue(place)
        if (earlier := plan.said.get(role)) and day.day and not day.month:  # "June 5, no, the 6th"
            day = day._replace(month=earlier.day.month, year=earlier.day.year)
        if role == "end" and plan.has_start and token.has("in_span", "day_after"):
            plan.length = (token.tags.get("in_span", Span(days=1)), place)  # "back in a week"
            return
        plan.said[role] = Said(day, place)
        plan.moves_whole = cue is None and self.cues.leads_with(place, "move")

    def _is_meant(self, place: int, day: Day) -> bool:
        token, before, cues = self.sentence[place], self.sentence[place - 1], self.cues
        if not day_standing(self.sentence, place):
            return False
        if self.is_expected:
            return True
        if "faint" in token:
            is_pointed_at = "on" in before or cues.leads_with(place, "faint_end_cue", 2)
            return is_pointed_at or bool(self._cue(place, _NEAR))
        if self._cue(place) or self.is_correction or cues.leads_with(place, "move"):
            return True
        if "holiday" in token and not before.has("on", "for"):
            return False
        found = day.next_from(self.plan.today)
        if found is None:
            return True
        days_ahead = (found - self.plan.today).days
        if days_ahead < 0 and cues.leads_with(place, "bygone"):
            return False
        # "Tomorrow" or "Monday" in passing does not move a start that is known.
        return not (self.plan.known["start"] and (day.day is None or days_ahead <= 1))

    def _role_without_cue(self, place: int) -> Role:
        said = self.plan.said
        if said:
            role, latest = max(said.items(), key=lambda item: item[1].place)
            if self.sentence.corrects_between(latest.place, place):
                return role
            return "end" if "start" in said else "start"
        return "end" if (self.corrected or self.asked) == {"end"} else "start"
