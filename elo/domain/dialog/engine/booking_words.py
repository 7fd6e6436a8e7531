"""How times, appointments and their terms are put to the customer."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from babel.dates import format_date

from elo.domain.catalog.booking_form import BookingForm
from elo.domain.catalog.quotes import Quoter
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.prompts import Terms
from elo.domain.dialog.state import shown
from elo.domain.facts.paths import value_at
from elo.domain.prices.price_list import Price
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.diary import Diary

_ASSURANCES = ("stands", "also", "when", "confirmed")


class BookingWords:
    """Only for a draft that has a diary."""

    def __init__(self, draft: Draft) -> None:
        assert draft.form and draft.diary
        self.draft = draft
        self.form: BookingForm = draft.form
        self.diary: Diary = draft.diary
        self.wording = self.form.wordings[draft.language]

    def worded(self, reply: str, *visits: Appointment, **names: Any) -> str:
        template = getattr(self.wording.replies, reply)
        is_pet = bool(self.form.species)
        return self.draft.worded(
            template, visits=[*map(self.visit, visits)], is_pet=is_pet, **names
        )

    def say(self, reply: str, *visits: Appointment, **names: Any) -> str:
        """A visit that can no longer be kept is never said to stand."""
        if reply in _ASSURANCES and (lost := [each for each in visits if each.needs_attention]):
            self.say("cannot_keep", lost[0])
            if not (visits := tuple(each for each in visits if each not in lost)):
                return self.draft.lines[-1]
        return self.draft.quote(self.worded(reply, *visits, **names))

    def moment(self, start: datetime) -> str:
        """In words that the rules read back, should an option be pressed much later."""
        weekday = format_date(start, "E", locale=self.draft.language)
        return self.worded("moment", weekday=weekday, date=str(start.date()), time=f"{start:%H:%M}")

    def visit(self, visit: Appointment) -> str:
        state = self.draft.state
        set_aside = state.request.own_name
        own_name = value_at(state.context, self.form.name) if set_aside is None else set_aside
        return self.worded(
            "visit",
            moment=self.moment(visit.start),
            service=self.service(visit.service),
            staff=self.staff(visit.resources),
            name=visit.for_whom or (visit.name if visit.name != own_name else None),
        )

    def terms(self, terms: Terms) -> str:
        """All of a booking but its time."""
        return self.worded(
            "terms",
            service=self.service(terms.service or ""),
            price=self.price(terms.price),
            name=terms.name,
            staff=self.staff(terms.staff),
        )

    def service(self, code: str) -> str:
        names = map(self._one_service, self.diary.schedule.parts_of(code))
        return " + ".join(filter(None, names))

    def staff(self, codes: Iterable[str]) -> str:
        named = self.form.staff
        return ", ".join(named[code].name(self.draft.language) for code in codes if code in named)

    def price(self, price: Price | None) -> str:
        draft = self.draft
        return Quoter(draft.tenant, {}, draft.language).in_words(price) if price else ""

    def _one_service(self, code: str) -> str | None:
        draft, schedule, path = self.draft, self.diary.schedule, self.form.service
        if path and code in draft.tenant.details[path].names:
            return shown(draft.tenant, draft.state, path, code)
        return schedule.service(code).name(draft.language) if code in schedule.services else None
