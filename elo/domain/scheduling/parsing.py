"""Times of day, weekdays, hours, days off and lengths, read as people write them.

Each reader raises a ValueError that says what to write. Each type stores as text that it reads.
"""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Annotated, Any, NamedTuple, NoReturn

from pydantic import (
    AfterValidator,
    BeforeValidator,
    PlainSerializer,
    PlainValidator,
    ValidationError,
)

from elo.domain.text.translatable import Translatable

DAY = 24 * 60  # minutes
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_NOON = DAY // 2
_TO = r"\s*(?:[-–—]|\.\.|\bto\b|\btill\b|\buntil\b)\s*"
_AND = r"\s*(?:[,;&]|\band\b)\s*"
_CLOCK = re.compile(r"(\d{1,2})(?:[:.h]([0-5]\d))?(?::00)?\s*(?:([ap])\.?m\.?)?")
_NAMED_TIMES = {"noon": "12pm", "midnight": "12am"}
_NAMED_DAYS = {"weekdays": "mon-fri", "weekend": "sat-sun", "weekends": "sat-sun"}
_NAMED_DAYS |= dict.fromkeys(("daily", "every day", "everyday"), "mon-sun")
_DATES = re.compile(rf"(\d{{4}}-\d\d-\d\d)(?:{_TO}(\d{{4}}-\d\d-\d\d))?")
_AMOUNT = re.compile(r"(\d{1,6}(?:[.,]\d+)?)\s*([a-z]+)\s*")
_MINUTES_IN = {"minutes": 1, "mins": 1, "hours": 60, "hrs": 60, "days": DAY, "weeks": 7 * DAY}
_MINUTES_IN |= {"months": 30 * DAY, "years": 365 * DAY}
_LONGEST_YEARS = 10
_IN_RUSSIAN = {
    "mon": "пн пон понедельник понедельника",
    "tue": "вт вторник вторника",
    "wed": "ср среда среды среду",
    "thu": "чт четверг четверга",
    "fri": "пт пятница пятницы пятницу",
    "sat": "сб суббота субботы субботу",
    "sun": "вс воскресенье воскресенья",
    "weekdays": "будни",
    "weekend": "выходные",
    "daily": "ежедневно",
    "closed": "выходной закрыто",
    "none": "нет",
    "24h": "круглосуточно",
    "": "с со",
    "to": "до по",
    "and": "и",
    "min": "м мин минут минута минуты",
    "h": "ч час часа часов",
    "days": "день дня дней",
    "weeks": "неделя недели недель",
    "months": "мес месяц месяца месяцев",
    "years": "год года лет",
}
_FROM_RUSSIAN = {word: own for own, words in _IN_RUSSIAN.items() for word in words.split()}
_RUSSIAN_WORD = re.compile(r"[а-яё]+")


def refuse_at(place: tuple[str | int, ...], cause: str) -> NoReturn:
    """From a validator: blames a part of its value, so that the message has that part's line."""
    fault: Any = {"type": "value_error", "loc": place, "input": None, "ctx": {"error": cause}}
    raise ValidationError.from_exception_data("schedule", [fault])


def minutes_of(written: object) -> int:
    """After midnight. Reads `8`, `8:00`, `18.00`, `8am`, `6:30 pm`, `noon` and `24:00`."""
    text = _plain(written)
    if match := _CLOCK.fullmatch(_NAMED_TIMES.get(text, text)):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if half and 1 <= hour <= 12:
            return hour % 12 * 60 + minute + (_NOON if half == "p" else 0)
        if not half and hour * 60 + minute <= DAY:
            return hour * 60 + minute
    raise ValueError(
        Translatable(
            '"%(written)s" is not a time of day; write one such as 8:00, 18:30 or 6pm',
            written=written,
        )
    )


def clock_of(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def weekdays_of(written: object) -> tuple[int, ...]:
    """Monday is 1. Reads `Sunday`, `mon-fri`, `sat, sun`, `weekdays`, `7`, and lists of them."""
    days: set[int] = set()
    for part in _parts(written):
        ends = [_weekday(end) for end in re.split(_TO, _NAMED_DAYS.get(part, part), maxsplit=1)]
        days |= {(ends[0] + n) % 7 + 1 for n in range((ends[-1] - ends[0]) % 7 + 1)}
    return tuple(sorted(days))


def _weekday(word: str) -> int:
    stem = word.removesuffix(".").removesuffix("s")
    for index, name in enumerate(WEEKDAYS):
        if word == str(index + 1) or (len(stem) > 1 and name.startswith(stem)):
            return index
    raise ValueError(f'"{word}" is not a day of the week; write one such as mon or Sunday')


class Span(NamedTuple):
    """Minutes after a day's midnight. One that passes the next midnight ends above `DAY`."""

    start: int
    end: int

    def __str__(self) -> str:
        return f"{clock_of(self.start)}-{clock_of(self.end - DAY if self.end > DAY else self.end)}"


def spans_of(written: object) -> tuple[Span, ...]:
    """Reads `9-18`, `9-5`, `9am-1pm, 2pm-6pm`, `22:00-06:00`, `24h` and `closed`."""
    if _plain(written) in ("closed", "off", "none", "no", "false"):
        return ()
    return tuple(sorted(_span(part) for part in _parts(written)))


def _span(text: str) -> Span:
    if text in ("24h", "24/7", "24 hours", "all day"):
        return Span(0, DAY)
    if len(ends := re.split(_TO, text.removeprefix("from "))) != 2:
        raise ValueError(
            Translatable(
                '"%(text)s" is not a span of hours; write one such as 9:00-18:00', text=text
            )
        )
    start, end = map(minutes_of, ends)
    # With no am, pm or leading zero, a small hour may be of either half of the day.
    is_start_open, is_end_open = (re.fullmatch(r"([1-9]|1[0-2])([:.]\d\d)?", e) for e in ends)
    if is_start_open and ends[1].replace(".", "").endswith("pm") and start + _NOON < end:
        start += _NOON
    elif is_start_open and is_end_open and start < 4 * 60 and start < end < _NOON:
        start, end = start + _NOON, end + _NOON
    elif is_end_open and end <= start and _is_a_working_day(ends[0], start, end):
        end += _NOON
    elif is_end_open and (end <= start < 13 * 60 or (is_start_open and start < 5 * 60)):
        raise ValueError(
            Translatable(
                '"%(text)s" could be by day or by night; write am and pm, or 24-hour '
                "times such as 09:00-17:00 or 11:00-02:00",
                text=text,
            )
        )
    if start == DAY or (start == end and start):
        raise ValueError(
            Translatable('"%(text)s" holds no time; for the whole day write 00:00-24:00', text=text)
        )
    return Span(start, end if end > start else end + DAY)


def _is_a_working_day(opening: str, start: int, end: int) -> bool:
    """Whether hours such as `9-5` end by day. `11:00-2:00` may be a bar's, on a 24-hour clock."""
    may_be_a_bars = opening.endswith("00") and end + DAY - start <= 16 * 60
    return 6 * 60 <= start < 13 * 60 and not may_be_a_bars


Week = tuple[tuple[Span, ...], ...]  # Monday first


def week_of(written: object) -> Week:
    """Reads `9-18` as every day, `{mon-fri: 9-18, sat: 10-14}` and `mon-fri 9-18, sat 10-14`.

    A day that is not named is closed. Of two entries for a day, the one of fewer days holds.
    """
    by_days = written if isinstance(written, dict) else _by_days(written)
    entries = []
    for key, hours in by_days.items():
        try:
            entries.append((weekdays_of(key), spans_of(hours), str(key)))
        except ValueError as error:
            if not isinstance(written, dict):
                raise
            refuse_at((str(key),), str(error))
    week: dict[int, tuple[Span, ...]] = {}
    breadth: dict[int, int] = {}
    for days, spans, key in sorted(entries, key=lambda entry: -len(entry[0])):
        for day in days:
            if breadth.get(day) == len(days):
                refuse_at((key,), f"{WEEKDAYS[day - 1].title()} is given twice")
            week[day], breadth[day] = spans, len(days)
    return tuple(week.get(day, ()) for day in range(1, 8))


def _by_days(written: object) -> dict[str, str]:
    entries: dict[str, list[str]] = {}
    days, waiting = "daily", []
    for part in _parts(written):
        hours = re.search(r"\d|\b(?:from|closed|off|none|no|false|all day|noon|midnight)\b", part)
        if named := (part[: hours.start()] if hours else part).strip(" :"):
            waiting.append(named)
        if hours:
            days, waiting = ", ".join(waiting) or days, []
            entries.setdefault(days, []).append(part[hours.start() :])
    if waiting:
        raise ValueError(f'"{waiting[-1]}" has no hours; write them such as mon-fri 9:00-18:00')
    return {days: ", ".join(hours) for days, hours in entries.items()}


def _week_as_text(week: Week) -> dict[str, str]:
    named = zip(WEEKDAYS, week, strict=True)
    return {name[:3]: ", ".join(map(str, spans)) or "closed" for name, spans in named}


class Days(NamedTuple):
    """Some weekdays and some runs of dates."""

    weekdays: tuple[int, ...] = ()
    dates: tuple[tuple[date, date], ...] = ()

    def include(self, day: date) -> bool:
        return day.isoweekday() in self.weekdays or any(a <= day <= b for a, b in self.dates)


def days_of(written: object) -> Days:
    """Reads `2030-12-24`, `2030-08-01 to 2030-08-14`, weekdays, and lists of them."""
    weekdays, dates = [], []
    for part in _parts(written):
        if not re.search(r"\d\d|\d[./]", part):
            weekdays.append(part)
            continue
        try:
            if not (match := _DATES.fullmatch(part)):
                raise ValueError("write one such as 2030-12-24, or 2030-08-01 to 2030-08-14")
            first, last = date.fromisoformat(match[1]), date.fromisoformat(match[2] or match[1])
        except ValueError as error:
            raise ValueError(
                Translatable('"%(part)s" is not a date: %(error)s', part=part, error=error)
            ) from None
        if last < first:
            raise ValueError(Translatable('"%(part)s" ends before it starts', part=part))
        dates.append((first, last))
    return Days(weekdays_of(weekdays), tuple(dates))


def _days_as_text(days: Days) -> list[str]:
    return [WEEKDAYS[day - 1] for day in days.weekdays] + [f"{a} to {b}" for a, b in days.dates]


class DatedHours(NamedTuple):
    """The hours of a run of dates, which hold instead of the week's."""

    first: date
    last: date
    spans: tuple[Span, ...]


def dated_hours_of(written: object) -> tuple[DatedHours, ...]:
    """Reads `{2030-12-24: 9-13, 2030-12-27 to 2030-12-30: 10-16}`, the shortest runs first."""
    if not isinstance(written, dict):
        raise ValueError("write dates with their hours, such as {2030-12-24: 9-13}")
    entries: list[DatedHours] = []
    for key, hours in written.items():
        try:
            days = days_of(key)
            if days.weekdays:
                raise ValueError("is not a date; a weekday's hours go under `hours`")
            entries += [DatedHours(first, last, spans_of(hours)) for first, last in days.dates]
        except ValueError as error:
            refuse_at((str(key),), str(error))
    return tuple(sorted(entries, key=lambda each: each.last - each.first))


def _dated_hours_as_text(entries: tuple[DatedHours, ...]) -> dict[str, str]:
    return {f"{a} to {b}": ", ".join(map(str, spans)) or "closed" for a, b, spans in entries}


def rota_pattern_of(written: object) -> tuple[int, ...]:
    """Reads `2/2` and `2/2/3/2`: so many days on, then so many off, and so on."""
    runs = re.split(r" ?(?:/|через) ?", _plain(written))
    if len(runs) % 2 or not all(re.fullmatch(r"[1-9]\d?", run) for run in runs):
        raise ValueError(
            Translatable(
                '"%(written)s" is not a rota; write days on and days off, such as 2/2',
                written=written,
            )
        )
    return tuple(map(int, runs))


def length_of(written: object) -> timedelta:
    """Reads `45m`, `45 min`, `1.5 hours`, `1h 30m`, `1h30`, `1:30`, `2 weeks` and `0`."""
    if isinstance(written, timedelta):
        return written
    text = re.sub(r"^(\d+)[:h] ?([0-5]\d)$", r"\1h\2m", _plain(written))
    if text in ("0", "none", "no", "false"):
        return timedelta()
    amounts = [
        float(number.replace(",", ".")) * next(sizes, float("nan"))
        for number, unit in _AMOUNT.findall(text)
        for sizes in [(size for name, size in _MINUTES_IN.items() if name.startswith(unit))]
    ]
    if not amounts or _AMOUNT.sub("", text) or not (minutes := sum(amounts)) >= 0:
        raise ValueError(f'"{written}" is not a length; write one such as 45m, 1h 30m or 2 days')
    if minutes > _LONGEST_YEARS * _MINUTES_IN["years"]:
        raise ValueError(f'"{written}" is longer than {_LONGEST_YEARS} years')
    return timedelta(minutes=round(minutes))


def _plain(written: object) -> str:
    text = _RUSSIAN_WORD.sub(lambda w: _FROM_RUSSIAN.get(w[0], w[0]), str(written).lower())
    return " ".join(text.split())


def _parts(written: object) -> list[str]:
    items = written if isinstance(written, list | tuple) else [written]
    return [part for item in items for part in re.split(_AND, _plain(item)) if part]


def _read_by(reader: Callable[[object], object], accepted: Any) -> PlainValidator:
    return PlainValidator(reader, json_schema_input_type=accepted)


def _whole_number_as_text(written: object) -> object:
    """A fraction is left to fail as text, so that the file's own spelling is tried: 8.30."""
    return str(written) if type(written) is int else written


TimeOfDay = Annotated[
    str,
    AfterValidator(lambda written: clock_of(minutes_of(written))),
    BeforeValidator(_whole_number_as_text, json_schema_input_type=str | float),
]
"""As `08:00`, up to `24:00`, so that two of them compare as text."""
Weekdays = Annotated[tuple[int, ...], _read_by(weekdays_of, str | int | list[str | int])]
Hours = Annotated[
    Week,
    _read_by(week_of, str | list[str] | dict[str, str | list[str]]),
    PlainSerializer(_week_as_text),
]
DaysOff = Annotated[Days, _read_by(days_of, str | list[str]), PlainSerializer(_days_as_text)]
HoursOn = Annotated[
    tuple[DatedHours, ...],
    _read_by(dated_hours_of, dict[str, str | list[str]]),
    PlainSerializer(_dated_hours_as_text),
]
RotaPattern = Annotated[
    tuple[int, ...],
    _read_by(rota_pattern_of, str),
    PlainSerializer(lambda runs: "/".join(map(str, runs))),
]
Length = Annotated[
    timedelta,
    _read_by(length_of, str | int),
    PlainSerializer(lambda length: f"{length // timedelta(minutes=1)}m"),
]
"""Whole minutes, and may be nothing."""
