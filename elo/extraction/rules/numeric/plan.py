"""What a message said of a start and an end, and the dates that this comes to."""

from datetime import date, timedelta
from typing import NamedTuple

from elo.domain.facts.entities import Doubt, Found, Unsure
from elo.extraction.rules.grammar.days import Day, Span
from elo.extraction.rules.grammar.periods import Period, end_of, start_of
from elo.extraction.rules.numeric.date_cues import Role
from elo.extraction.rules.numeric.sentence import Sentence
from elo.extraction.rules.numeric.whole import day_standing, is_whole, judged

_SMALL_MOVE = timedelta(7)
_YEAR = timedelta(365)


class Said(NamedTuple):
    day: Day
    place: int


class Plan:
    def __init__(self, sentence: Sentence, start: date | None, end: date | None) -> None:
        self.sentence = sentence
        self.today = sentence.reading.message.sent_at.date()
        self.known: dict[Role, date | None] = {"start": start, "end": end}
        self.said: dict[Role, Said] = {}
        self.length: tuple[Span, int] | None = None
        self.moves_whole = False

    @property
    def has_start(self) -> bool:
        return bool(self.known["start"] or "start" in self.said)

    def findings(self) -> dict[Role, Found | Unsure | Doubt]:
        first, last = self.said.get("start"), self.said.get("end")
        found: dict[Role, Found | Unsure | Doubt] = {}
        start = self.known["start"]
        if first:
            start = start_of(first.day, last.day if last else Day(), self._floor(first.day))
            found["start"] = self._finding(start, first.place, first.day)
            if isinstance(found["start"], Doubt):
                start = None
        if last:
            end = self._end(last, start)
            found["end"] = self._finding(end, last.place, last.day)
            if end and self.length and not self.has_start:  # "a week, until June 17"
                found["start"] = self._finding(self.length[0].after(end, -1), self.length[1])
        elif start and self.length:
            found["end"] = self._finding(self.length[0].after(start), self.length[1])
        elif start and first and (end := self._carried_end(start)):
            found["end"] = self._finding(end, first.place)
        if isinstance(found.get("start"), Unsure) and isinstance(
            end_found := found.get("end"), Found
        ):
            found["end"] = judged(end_found.value, end_found.words, is_sure=False)  # it follows
        return found

    def _floor(self, day: Day) -> date:
        """From when to look for a start: a known one lends its month, and a far one its year."""
        known = self.known["start"]
        if known and day.day and not day.month:
            return max(self.today, known.replace(day=1))
        if known and day.month and known - self.today > _YEAR:
            return known - _YEAR / 2
        return self.today

    def _end(self, last: Said, start: date | None) -> date | None:
        if start is None:
            return last.day.next_from(self.today)
        token = self.sentence[last.place]
        end = end_of(last.day, start, together="period" in token)
        if "next_weekday" in token and end and end <= start:  # "back the following Friday"
            return end_of(Day(weekday=token["next_weekday"]), start, together=False)
        return end

    def _carried_end(self, start: date) -> date | None:
        """A start that moves a little keeps its end; one that moves away takes the end along."""
        old_start, old_end = self.known["start"], self.known["end"]
        if not (old_start and old_end) or start < self.today:
            return None
        is_small = old_start - _SMALL_MOVE <= start < old_end
        return None if is_small and not self.moves_whole else old_end + (start - old_start)

    def _finding(
        self, day: date | None, place: int, said: Day | None = None
    ) -> Found | Unsure | Doubt:
        words, either = self.sentence.quote(place), self.sentence[place].tags.get("either")
        if day is None:
            return Doubt(reason="no_such_date", words=words)
        if either:
            return choice_between(either, day, words)
        return judged(str(day), words, said is None or self._is_sure(day, said, place))

    def _is_sure(self, day: date, said: Day, place: int) -> bool:
        sentence, read = self.sentence, {each.place for each in self.said.values()}
        is_meant = day_standing(sentence, place) == "sure"
        return is_meant and said.fits(day) and is_whole(sentence, place, "date", read)


def choice_between(days: Period, floor: date, words: str) -> Doubt:
    """For "May 4 or 5"."""
    one = start_of(days.first, days.last, floor)
    other = one and end_of(days.last, one, together=True)
    if not (one and other):
        return Doubt(reason="no_such_date", words=words)
    return Doubt(reason="ambiguous", words=words, options=(str(one), str(other)))
