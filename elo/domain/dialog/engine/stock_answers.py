"""What the schedule can answer for any business, where the business itself has written nothing."""

from collections.abc import Sequence
from datetime import date, time, timedelta
from itertools import groupby

from babel.dates import format_date, format_skeleton, get_day_names

from elo.domain.catalog.booking_form import form_of
from elo.domain.dialog.commands import Ask
from elo.domain.dialog.engine.booking_words import BookingWords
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
    if ask.stock == "emergency":
        return draft.worded(draft.tenant.settings.emergency)
    if ask.stock == "reminders":
        minutes = (
            each // timedelta(minutes=1) for each in sorted(schedule.reminders, reverse=True)
        )
        leads = [display.length(each, draft.language) for each in minutes]
        return draft.worded(replies.reminders, leads=leads) if leads else None
    if ask.stock == "shifts":
        return _shifts_of(draft, ask.staff or "", ask.days[:_MOST_DAYS]) if draft.diary else None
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


def _shifts_of(draft: Draft, code: str, days: Sequence[date]) -> str | None:
    """On the days that are named, or else in the coming week."""
    words = BookingWords(draft)
    diary, staff, today = words.diary, words.staff([code]), words.diary.now.date()
    if not staff:
        return None

    def is_free(day: date) -> bool:
        anything = diary.schedule.service(next(iter(resource.services), None))
        return any(diary.free_slots(anything, *diary.day(day, day), staff=code))

    def named(day: date) -> str:
        return format_skeleton("MMMEd", day, locale=draft.language)

    resource = diary.schedule.resources[code]
    off = [day for day in days if not shifts(diary.schedule, resource, day)]
    week = [today + timedelta(number) for number in range(7)]
    free = [day for day in (week if off or not days else days) if is_free(day)]
    lines = [words.worded("not_in", staff=staff, days=[*map(named, off)])] if off else []
    lines.append(
        words.worded(
            "free_days" if free else "none_that_day", staff=staff, days=[*map(named, free)]
        )
    )
    return "\n".join(lines)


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
