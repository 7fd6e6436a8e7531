"""What the schedule can answer for any business, where the business itself has written nothing."""

from collections.abc import Sequence
from datetime import date, time
from itertools import groupby

from babel.dates import format_date, get_day_names

from elo.domain.catalog.booking_form import form_of
from elo.domain.dialog.commands import Ask
from elo.domain.dialog.engine.draft import Draft
from elo.domain.scheduling.opening import shifts, shop_hours
from elo.domain.scheduling.parsing import DAY, Span
from elo.domain.scheduling.schedule import Schedule
from elo.domain.text import display

_MOST_DAYS = 3


def stock_answer(draft: Draft, ask: Ask, *, has_own: bool) -> str | None:
    """The business's own words on its hours come first, unless a day is named."""
    form, schedule = form_of(draft.tenant), draft.tenant.settings.schedule
    if not (form and schedule):
        return None
    replies = form.wordings[draft.language].replies
    if ask.stock == "how_to_change":
        return draft.worded(replies.how_to_change)
    days = ask.days[:_MOST_DAYS]
    if not days:
        week = "\n".join(_week(schedule, draft.language))
        return None if has_own else draft.worded(replies.hours, lines=week)
    return "\n".join(
        draft.worded(
            replies.hours_on if (spans := _open_on(schedule, day)) else replies.closed_on,
            date=str(day),
            weekday=format_date(day, "E", locale=draft.language),
            hours=_shown(spans, draft.language),
        )
        for day in days
    )


def _open_on(schedule: Schedule, day: date) -> Sequence[Span]:
    """The shop's hours, if anybody is at work."""
    is_open = any(shifts(schedule, each, day) for each in schedule.resources.values())
    return shop_hours(schedule, day) if is_open else ()


def _week(schedule: Schedule, language: str) -> list[str]:
    names, lines = get_day_names("abbreviated", locale=language), []
    for spans, alike in groupby(range(7), lambda weekday: schedule.hours[weekday]):
        first, *later = (names[weekday] for weekday in alike)
        if spans:
            lines.append(f"{'–'.join([first, *later[-1:]])}: {_shown(spans, language)}")
    return lines


def _shown(spans: Sequence[Span], language: str) -> str:
    def clock(minutes: int) -> str:
        return display.clock(time(*divmod(minutes % DAY, 60)).isoformat(), language)

    return ", ".join(f"{clock(start)}–{clock(end)}" for start, end in spans)
