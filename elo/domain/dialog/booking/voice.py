"""How times and appointments are put to the customer."""

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any

from babel.dates import format_date

from elo.domain.catalog.booking import BookingWording
from elo.domain.dialog.booking.form import Form
from elo.domain.dialog.state import Choice, shown
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.appointments import Appointment, Slot
from elo.domain.scheduling.schedule import Resource, Schedule
from elo.domain.text.templates import render

if TYPE_CHECKING:
    from elo.domain.dialog.funnel import Walk


def named_staff(schedule: Schedule) -> dict[str, Resource]:
    """Not those who were only counted, as in `staff: 2`."""
    every = schedule.resources.items()
    return {code: each for code, each in every if each.is_staff and not code.startswith("staff_")}


class Voice:
    def __init__(self, walk: "Walk", form: Form, schedule: Schedule) -> None:
        self.walk, self.form, self.schedule = walk, form, schedule

    @property
    def language(self) -> str:
        return self.walk.tenant.language(self.walk.state.language)

    @property
    def wording(self) -> BookingWording:
        return self.form.wordings[self.language]

    @property
    def own_name(self) -> object:
        """The customer's, also while the context holds somebody else's."""
        state = self.walk.state
        set_aside = state.booking.own_name
        return value_at(state.context, self.form.name) if set_aside is None else set_aside

    def say(self, reply: str, **names: Any) -> str:
        return self.walk.quote(self._rendered(reply, **names))

    def say_of(self, reply: str, *appointments: Appointment) -> str:
        return self.say(reply, visits=[self.visit(each) for each in appointments])

    def ask(self, reply: str, choices: Sequence[Choice], **names: Any) -> str:
        """With the options numbered, for a channel that has no buttons."""
        self.walk.offer(choices)
        menu = "\n".join(f"{number}. {each.label}" for number, each in enumerate(choices, 1))
        return self.say(reply, menu=menu, **names)

    def choices(self, *requests: Any) -> list[Choice]:
        return [Choice(label=self.wording.options[code], request=code) for code in requests]

    def moment(self, start: datetime) -> str:
        """In words that the rules read back, should the option be pressed much later."""
        weekday = format_date(start, "E", locale=self.language)
        return self._rendered(
            "moment", weekday=weekday, date=str(start.date()), time=f"{start:%H:%M}"
        )

    def visit(self, appointment: Appointment) -> str:
        codes = self.schedule.parts_of(appointment.service)
        return self._rendered(
            "visit",
            moment=self.moment(appointment.start),
            service=" + ".join(filter(None, map(self._service, codes))),
            staff=self.staff_of(appointment),
            name=appointment.name if appointment.name != self.own_name else None,
        )

    def _service(self, code: str) -> str | None:
        path, tenant = self.form.service, self.walk.tenant
        if path and code in tenant.details[path].names:
            return shown(tenant, self.walk.state, path, code)
        is_listed = code in self.schedule.services
        return self.schedule.service(code).name(self.language) if is_listed else None

    def staff_of(self, slot: Slot) -> str:
        return self.staff(slot.resources)

    def staff(self, codes: Sequence[str]) -> str:
        named = named_staff(self.schedule)
        return ", ".join(named[code].name(self.language) for code in codes if code in named)

    def _rendered(self, reply: str, **names: Any) -> str:
        return render(getattr(self.wording.replies, reply), self.walk.scope() | names)
