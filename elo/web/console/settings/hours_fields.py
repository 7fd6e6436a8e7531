"""The fields for a week's hours and for dates, read by the schedule's own readers."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import TypeVar

from elo.domain.incoming import Refused
from elo.domain.scheduling.parsing import WEEKDAYS, DatedHours, Span, Week, days_of, spans_of
from elo.web.console.faults import Checks
from elo.web.console.language import _

Read = TypeVar("Read")

MOST_DATES = 200


def read(form: Mapping[str, str], field: str, reader: Callable[[str], Read]) -> Read:
    try:
        return reader(form.get(field, "").strip())
    except ValueError as error:
        raise Refused(field, str(error)) from None


def week_in(form: Mapping[str, str], prefix: str) -> Week:
    """A day that is left empty has no hours."""
    checks, week = Checks(), []
    for day in range(7):
        with checks.part():
            week.append(read(form, f"{prefix}-{day}", spans_of))
    checks.require_passed()
    return tuple(week)


def dates_in(form: Mapping[str, str]) -> list[DatedHours]:
    """Dates with no hours are days off."""
    checks, found = Checks(), []
    for n in range(MOST_DATES):
        ends = [form[name] for name in (f"first-{n}", f"last-{n}") if name in form]
        if f"forget-{n}" in form or not (ends or form.get(f"open-{n}", "").strip()):
            continue
        with checks.part():
            days = read({f"first-{n}": " to ".join(ends)}, f"first-{n}", days_of)
            if not days.dates:
                raise Refused(f"first-{n}", _("this is not a day"))
            found.append(DatedHours(*days.dates[0], read(form, f"open-{n}", spans_of)))
    checks.require_passed()
    return found


def runs_of(week: Week, names: Sequence[str]) -> dict[str, tuple[Span, ...]]:
    """Joins neighbouring days that have the same hours: `mon-fri`."""
    runs = ((spans, [*days]) for spans, days in groupby(range(len(week)), week.__getitem__))
    return {
        "-".join(dict.fromkeys([names[days[0]], names[days[-1]]])): spans
        for spans, days in runs
        if spans
    }


def week_as_yaml(week: Week) -> dict[str, str] | None:
    runs = runs_of(week, [name[:3] for name in WEEKDAYS])
    return {days: spans_as_yaml(spans) for days, spans in runs.items()} or None


def spans_as_yaml(spans: Sequence[Span]) -> str:
    return ", ".join(map(str, spans)) or "closed"


def dates_as_yaml(first: date, last: date) -> str:
    return str(first) if first == last else f"{first} to {last}"
