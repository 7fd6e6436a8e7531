"""Every day, time and bound that a message speaks of, each as a constraint with its place."""

from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any

from elo.domain.facts.clauses import Mention
from elo.domain.facts.entities import Doubt
from elo.domain.facts.when import Day, Hours, When
from elo.extraction.rules.grammar.clock import Clock
from elo.extraction.rules.grammar.days import Day as PartialDay
from elo.extraction.rules.moment.reader import MomentReader
from elo.extraction.rules.numeric.grounding import as_date, as_time
from elo.extraction.rules.numeric.sentence import GLUE

_KINDS = ("date", "either", "clock", "limit", "minutes", "span", "number", "weekdays")
_QUARTERS = (".00", ".15", ".30", ".45")
_MOST_MENTIONS = 16
_MOST_HOURS = 4  # that "на 2 часа" may be a length of


def mentions_in(reader: MomentReader) -> Iterator[Mention]:
    sentence = reader.sentence
    swapped = _swapped_numbers(reader)
    for place in sentence.places(*_KINDS)[:_MOST_MENTIONS]:
        start, end = sentence[place].start, sentence[place].end
        if shift := _shift(reader, place):
            is_followed = "shift" in sentence[place + 1]
            end = sentence[place + 1].end if is_followed else end
            yield Mention(kind="when", start=start, end=end, when=shift)
        elif ends := _ends_of_a_move(reader, place):
            yield from ends
        elif when := swapped.get(place) or _when(reader, place):
            if "limit" in sentence[place] and "since" in sentence[place - 1]:
                start = sentence[place - 1].start  # "from the 18th onwards" gives up nothing
            is_bare = "number" in sentence[place] or "faint" in sentence[place]
            yield Mention(kind="when", start=start, end=end, when=when, is_sure=not is_bare)
        if minutes := _minutes(reader, place):
            yield Mention(kind="minutes", start=start, end=end, number=minutes)


def _when(reader: MomentReader, place: int) -> When | None:
    token = reader.sentence[place]
    if "weekdays" in token:
        return When(days=_days(reader, PartialDay(weekday=int(token["weekdays"]))))
    if "either" in token:
        return When(days=_days(reader, *token["either"]))
    if "limit" in token and not _is_a_move(reader, place):
        return _limit(reader, place)
    if "day_after" in token:
        return When(days_on=1)
    if "span" in token or ("minutes" in token and "from_now" not in token):
        return None
    read: dict[str, Any] = {each.field: each.value for each in reader.said_at(place)}
    if not read and (guess := _in_its_place(reader, place)):
        return guess
    if reader.sentence.places("zone") and "clock" in token:
        read = {field: getattr(each, "value", None) for field, each in reader.findings().items()}
    day, hour = (
        None if isinstance(v, Doubt) else v for v in map(read.get, (reader.date, reader.time))
    )
    when = When(
        days=(_as_said(reader, place, date.fromisoformat(day)),) if day else (),
        times=(time.fromisoformat(hour),) if hour else (),
    )
    is_of_the_past = "date" in token and not token.has("everyday", "faint")
    return when if day or hour or is_of_the_past else None


def _in_its_place(reader: MomentReader, place: int) -> When | None:
    """What only its place makes a day or an hour: "wed after 4", or "12" among offered times."""
    sentence, token = reader.sentence, reader.sentence[place]
    is_of_a_move = "faint" in token and reader.reading.current(reader.date)
    has_an_hour = sentence[place + 1].has("limit", "clock", "daypart", "meridiem")
    has_an_hour |= "at" in sentence[place + 1] and bool(Clock.military(sentence[place + 2].text))
    if "date" in token and (is_of_a_move or has_an_hour):
        return When(days=_days(reader, token["date"]))
    if (clock := Clock.military(token.text)) and reader.reading.is_invited(reader.time):
        named = _value(reader, place, clock) if not place and "stop" in sentence[1] else None
        return When(times=(named,)) if isinstance(named, time) else None  # "930. Ben"
    opens_clause = not place or sentence[place - 1].has("comma", "stop")
    if (
        "hour" in token
        and opens_clause
        and "on" in sentence[place + 1]
        and "date" in sentence[place + 2]
    ):
        named = _value(reader, place, Clock(token["hour"]))  # "11 on Wednesday"
        return When(times=(named,)) if isinstance(named, time) and "digits" in token else None
    is_a_round_time = str(token.tags.get("dotted")).endswith(_QUARTERS) and (
        reader.reading.is_invited(reader.time) or reader.reading.current(reader.time)
    )
    if "dotted" in token and ("date" in sentence[place - 1] or is_a_round_time):  # "tomorrow 9.30"
        named = _value(reader, place, Clock.of(token["dotted"]))
        return When(times=(named,)) if isinstance(named, time) else None
    is_an_hour = "hour" in token and "digits" in token and sentence.stands_alone(place)
    is_an_hour |= (
        "hour" in token and "since" in sentence[place - 1] and sentence.stands_alone(place)
    )
    is_a_bound = "since" in sentence[place - 1]
    is_asked = reader.reading.is_asked(reader.time) or reader.reading.is_asked(reader.date)
    is_correcting = reader.has_clock and sentence.corrects_between(0, place)
    is_choosing = is_correcting or (is_asked and (is_a_bound or not reader.has_clock))
    hour = _value(reader, place, Clock(token["hour"])) if is_an_hour and is_choosing else None
    if not isinstance(hour, time):
        return None
    return (
        When(hours=(Hours(start=hour),)) if "since" in sentence[place - 1] else When(times=(hour,))
    )


def _as_said(reader: MomentReader, place: int, day: date) -> Day:
    """A weekday or a number that stands alone is left for the conversation to place."""
    sentence = reader.sentence
    said = sentence[place].tags.get("date") or PartialDay(day=day.day)
    names_more = any("zone_word" not in sentence[at + 1] for at in sentence.places("which"))
    is_placed = (names_more or sentence.places("month")) and day != said.next_from(reader.today)
    if said.month or said.feast or is_placed:
        return Day(on=day)
    if said.day == day.day:
        return Day(on=day, said="number" if said.weekday is None else "date")
    is_alone = not any("coming" in part or "which" in part for part in sentence.parts(place))
    return Day(on=day, said="weekday" if is_alone else "date")


def _days(reader: MomentReader, *said: PartialDay) -> tuple[Day, ...]:
    return tuple(
        Day(on=day, said="date" if each.month else "number" if each.day else "weekday")
        for each in said
        if (day := each.next_from(reader.today))
    )


def _is_a_move(reader: MomentReader, place: int) -> bool:
    """Whether two ends are a move's, as in "move it from 3 to 5", and so set no bounds.

    They must be what is moved, or begin at the booked time. In "move it, 3 to 5 is fine" and
    "move it to Monday to Wednesday" they say where to.
    """
    sentence, current = reader.sentence, reader.reading.current
    verbs, ends = [at for at in sentence.places("move") if at < place], sentence[place]["limit"]
    if not (verbs and all(ends)):
        return False
    between = sentence.tokens[verbs[-1] + 1 : place]
    is_its_object = not any(each.has("comma", "stop", "short_of") for each in between)
    booked = (as_date(current(reader.date)), as_time(current(reader.time)))
    return is_its_object or _value(reader, place, ends[0]) in filter(None, booked)


def _ends_of_a_move(reader: MomentReader, place: int) -> list[Mention]:
    """In "move Thursday to Friday" one day is left and one is wanted, so they are two values."""
    token = reader.sentence[place]
    if not ("limit" in token and _is_a_move(reader, place)):
        return []
    parts = [part for part in reader.sentence.parts(place) if "since" not in part]
    links = [at for at, part in enumerate(parts[:-1]) if at and "short_of" in part]
    sides = (parts[: links[0]], parts[links[0] + 1 :]) if links else ()
    ends = []
    for side, edge in zip(sides, token["limit"], strict=False):
        value = _value(reader, place, edge)
        when = When(times=(value,)) if isinstance(value, time) else None
        when = when if isinstance(edge, Clock) else When(days=_days(reader, edge))
        start, end = token.start + side[0].start, token.start + side[-1].end
        ends.append(Mention(kind="when", start=start, end=end, when=when))
    return ends if all(each.when for each in ends) else []


def _limit(reader: MomentReader, place: int) -> When:
    first, last = (_value(reader, place, edge) for edge in reader.sentence[place]["limit"])
    if isinstance(first, date) and (hour := _hour_after_a_day(reader, place)):
        return When(days=(Day(on=first),), hours=(Hours(end=hour),))
    if isinstance(first, time) or isinstance(last, time):
        start, end = (edge if isinstance(edge, time) else None for edge in (first, last))
        return When(hours=(Hours(start=start or time.min, end=end or time.max),))
    if last and first and last < first:
        last += timedelta(weeks=1)  # "Friday to Monday"
    return When(first_day=first, last_day=last and last - timedelta(days=0 if first else 1))


def _hour_after_a_day(reader: MomentReader, place: int) -> time | None:
    """The grammar reads "завтра до 12" as from tomorrow to the twelfth."""
    parts = reader.sentence.parts(place)
    first, last = parts[0], parts[-1]
    is_bare = last.text.isdigit() and int(last.text) < 24 and len(parts) <= 4
    names_a_day = any(part.has("days_ahead", "weekday") for part in parts[:2])
    hour = _value(reader, place, Clock(int(last.text))) if is_bare else None
    return hour if isinstance(hour, time) and names_a_day and "since" not in first else None


def _value(reader: MomentReader, place: int, said: Clock | PartialDay | None) -> date | time | None:
    if not isinstance(said, Clock):
        return said.next_from(reader.today) if said else None
    hour = said._replace(half=said.half or reader.half_at(place)).hour_of_day(reader.earliest_hour)
    return time(hour, said.minute) if hour < 24 and said.minute < 60 else None


def _shift(reader: MomentReader, place: int) -> When | None:
    """As in "an hour later", "push it back a week" and "на день раньше"."""
    sentence, token = reader.sentence, reader.sentence[place]
    pushes = (sentence[near]["pushing"] for near in sentence.places("pushing"))
    way = sentence[place + 1].tags.get("shift") or next(pushes, None)
    if not way and "span" in token and sentence.places("move") and "by" in sentence[place - 1]:
        way = 1
    if way and "span" in token:
        return When(days_on=(token["span"].after(reader.today, int(way)) - reader.today).days)
    minutes = _minutes(reader, place)
    return When(minutes_on=minutes * int(way)) if way and minutes else None


def _minutes(reader: MomentReader, place: int) -> int | None:
    """The grammar reads "на 2 часа" as two o'clock, and it may as well be two hours."""
    token = reader.sentence[place]
    if "minutes" in token:
        return None if "from_now" in token else int(token["minutes"])
    if "clock" not in token or token["clock"].hour > _MOST_HOURS:
        return None
    first, *rest = reader.sentence.parts(place)
    is_in_hours = "for" in first and any(part.tags.get("unit") == "hour" for part in rest)
    return int(token["clock"].hour * 60 + token["clock"].minute) if is_in_hours else None


def _swapped_numbers(reader: MomentReader) -> dict[int, When]:
    """In "not 18 but 19", both are days if the chosen day is the 18th, and else hours."""
    sentence, current = reader.sentence, reader.reading.current
    places = [at for at in sentence.places("day") if "digits" in sentence[at]]
    others = (each for at, each in enumerate(sentence.tokens) if at not in places)
    day, hour = as_date(current(reader.date)), as_time(current(reader.time))
    if len(places) != 2 or not day or not all(each.has(*GLUE, "contrast") for each in others):
        return {}
    numbers = {at: int(sentence[at]["day"]) for at in places}
    clocks = {at: _value(reader, at, Clock(number)) for at, number in numbers.items()}
    if hour in clocks.values():
        return {at: When(times=(each,)) for at, each in clocks.items() if isinstance(each, time)}
    if day.day in numbers.values():
        return {at: When(days=_days(reader, PartialDay(n))) for at, n in numbers.items()}
    return {}
