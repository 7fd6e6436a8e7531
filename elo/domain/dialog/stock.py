"""What elo can answer for any business, where the business itself has written nothing."""

from collections.abc import Sequence
from datetime import date, time
from itertools import groupby

from babel.dates import format_date, get_day_names

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.booking.form import form_of
from elo.domain.scheduling.opening import shifts
from elo.domain.scheduling.schedule import Schedule
from elo.domain.scheduling.written import DAY, Span
from elo.domain.text import display
from elo.domain.text.phrases import best_answer
from elo.domain.text.templates import in_language, render
from elo.domain.text.words import mentions
from elo.domain.values import Json

_MOST_DAYS = 3


class Stock:
    def __init__(self, tenant: Tenant, scope: Json) -> None:
        self.tenant, self.scope, self.language = tenant, scope, scope["language"]
        self.form, self.schedule = form_of(tenant), tenant.settings.schedule

    def hours(self, question: str, days: Sequence[date]) -> str | None:
        """On the days that were named, or else through the week."""
        if not (self.form and self.schedule and mentions(self.form.words.asking_hours, question)):
            return None
        if days:
            return "\n".join(self._hours_on(self.schedule, day) for day in days[:_MOST_DAYS])
        return self._said("hours", lines="\n".join(self._week(self.schedule)))

    def is_a_day_off(self, day: date) -> bool:
        """A holiday or the like, of which a text about the usual hours knows nothing."""
        schedule = self.schedule
        return bool(schedule and schedule.hours[day.weekday()] and not _open_on(schedule, day))

    def how_to_change(self, question: str) -> str | None:
        """How it is done is elo's to say, and what it costs is not."""
        if not self.form or mentions(self.form.words.fees, question):
            return None
        is_supposed = mentions(self.tenant.marks.hypotheticals, question)
        return (
            self._said("how_to_change") if is_supposed and self.is_of_changing(question) else None
        )

    def is_of_changing(self, text: str) -> bool:
        return bool(self.form and mentions(self.form.words.changing, text))

    def about_itself(self, question: str) -> str | None:
        entry = best_answer(self.tenant.wordings[self.language].answers, question)
        return render(in_language(entry.answer, self.language), self.scope) if entry else None

    def _hours_on(self, schedule: Schedule, day: date) -> str:
        spans, weekday = _open_on(schedule, day), format_date(day, "E", locale=self.language)
        names = {"date": str(day), "weekday": weekday, "hours": self._shown(spans)}
        return self._said("hours_on" if spans else "closed_on", **names)

    def _week(self, schedule: Schedule) -> list[str]:
        names, lines = get_day_names("abbreviated", locale=self.language), []
        for spans, alike in groupby(range(7), lambda weekday: schedule.hours[weekday]):
            first, *later = (names[weekday] for weekday in alike)
            if spans:
                lines.append(f"{'–'.join([first, *later[-1:]])}: {self._shown(spans)}")
        return lines

    def _shown(self, spans: Sequence[Span]) -> str:
        def clock(minutes: int) -> str:
            return display.clock(time(*divmod(minutes % DAY, 60)).isoformat(), self.language)

        return ", ".join(f"{clock(start)}–{clock(end)}" for start, end in spans)

    def _said(self, reply: str, **names: str) -> str:
        replies = self.form and self.form.wordings[self.language].replies
        return render(getattr(replies, reply), self.scope | names)


def _open_on(schedule: Schedule, day: date) -> Sequence[Span]:
    """The shop's hours, if anybody is at work."""
    is_open = any(shifts(schedule, each, day) for each in schedule.resources.values())
    return schedule.hours[day.weekday()] if is_open else ()
