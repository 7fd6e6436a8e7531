"""A schedule's services and resources, as their author writes them."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from itertools import accumulate
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from elo.domain.scheduling.parsing import (
    Days,
    DaysOff,
    Hours,
    HoursOn,
    Length,
    RotaPattern,
)
from elo.domain.text.templates import Text
from elo.domain.values import Code, Value

MAX_RESOURCES = 200  # of one section
SECTIONS = {"staff": "staff", "rooms": "room", "bays": "bay"}


def between(least: timedelta, most: timedelta, words: str) -> AfterValidator:
    def check(length: timedelta) -> timedelta:
        if not least <= length <= most:
            raise ValueError(f"must be {words}")
        return length

    return AfterValidator(check)


def entries_of(kind: str) -> Callable[[object], object]:
    """`2` and `[Anna, Boris]` are short for entries that say nothing more."""

    def read(written: object) -> object:
        if type(written) is int:
            if not 0 <= written <= MAX_RESOURCES:
                raise ValueError(f"must be at most {MAX_RESOURCES}, and not negative")
            written = [f"{kind}_{number + 1}" for number in range(written)]
        if isinstance(written, str):
            written = written.split(",")
        if isinstance(written, list) and all(isinstance(each, str | int) for each in written):
            pairs: list[tuple[str, object]] = [(str(each).strip(), None) for each in written]
        elif isinstance(written, dict):
            pairs = list(written.items())
        else:
            return written
        uses = Counter(str(key).lower() for key, _ in pairs)
        if twice := next((code for code, count in uses.items() if count > 1), None):
            raise ValueError(f"{twice} is listed twice")
        return {key: _entry(kind, str(key), entry) for key, entry in pairs}

    return read


def _entry(kind: str, key: str, entry: object) -> object:
    if kind == "service" and isinstance(entry, str | int | float):
        entry = {"length": entry}
    if entry is None or isinstance(entry, dict):
        given = {str(name).lower() for name in entry or ()}
        return (entry or {}) | ({} if "name" in given else {"name": name_of(key)})
    return entry


def name_of(code: str) -> str:
    return code[:1].upper() + code[1:].replace("_", " ")


def as_list(written: object) -> object:
    if isinstance(written, str):
        return [] if written.lower() in ("none", "no", "off") else written.split(",")
    return written


VisitLength = Annotated[
    Length, between(timedelta(minutes=1), timedelta(days=1), "between a minute and a day")
]
Buffer = Annotated[Length, between(timedelta(), timedelta(days=1), "at most a day")]
Ahead = Annotated[Length, between(timedelta(minutes=1), timedelta.max, "at least a minute")]
_Codes = Annotated[
    tuple[Code, ...], BeforeValidator(as_list, json_schema_input_type=list[str] | str)
]
_Kind = Annotated[Code, AfterValidator(lambda kind: SECTIONS.get(kind, kind))]
_CalendarUrl = Annotated[
    str, StringConstraints(strip_whitespace=True, pattern=r"(?i)^(https?|webcal)://[^\s/]+\S*$")
]


class ServiceSettings(Value):
    """A length alone, as in `haircut: 45m`, will do."""

    name: Text | None = None
    length: VisitLength | None = None
    buffer: Buffer | None = None
    """Kept free after it. It may run past closing time or into a break."""
    needs: Annotated[
        tuple[_Kind, ...], BeforeValidator(as_list, json_schema_input_type=list[str] | str)
    ] = ()
    """Kinds of resource, one for each that it occupies. By default, each kind that does it."""
    staff: _Codes = ()
    """Of the staff who have no `does` of their own, only these do it. By default, all."""
    due_again: Ahead | None = None
    """So long after a visit, its customer is invited to book the next."""


class Rota(Value):
    pattern: RotaPattern
    """Days on and days off in turn: `2/2`."""
    first_day: date = Field(alias="from")
    """The first of a run of days on."""

    def is_on(self, day: date) -> bool:
        into_cycle = (day - self.first_day).days % sum(self.pattern)
        return bisect_right(list(accumulate(self.pattern)), into_cycle) % 2 == 0


class ResourceSettings(Value):
    name: Text | None = None
    kind: _Kind | None = None
    """What a service's `needs` calls it. By default `staff`, `room` or `bay`."""
    does: _Codes = ()
    """Services. By default, all."""
    hours: Hours | None = None
    """Instead of the shop's."""
    breaks: Hours | None = None
    """Instead of the shop's."""
    days_off: DaysOff = Days()
    """As well as the shop's."""
    hours_on: HoursOn = ()
    """A date's own hours, which hold over the rota and every day off."""
    rota: Rota | None = None
    calendar: _CalendarUrl | None = None
    """An iCalendar address, whose busy times are not offered."""
