"""A scripted customer, who answers what is plainly asked and never says anything twice."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from elo import configuration
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.commands import Command
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.events import Said
from elo.domain.scheduling.appointments import Appointment
from elo.services.rehearsal import Rehearsal
from elo.settings import ExtractionMode

Verdict = Literal["right", "missed", "wrong", "unasked"]

NAME, PHONE, SERVICE = "owner.label", "owner.phone", "service.type"
DAY, TIME = "booking.date", "booking.time"

_MOST_MESSAGES = 16
_YES = ("Yes", "Да")


class Played(NamedTuple):
    case: str
    group: str
    verdict: Verdict
    customer: "Customer"


@cache
def tenant_in(folder: Path, name: str) -> Tenant:
    return Tenant.of(configuration.read(folder), name)


class Customer:
    def __init__(self, tenant: Tenant, now: datetime, mode: ExtractionMode) -> None:
        self.chat, self.now = Rehearsal(tenant, mode), now
        self.last: Decision | None = None
        self.transcript: list[str] = []
        self.messages = 0

    @property
    def diary(self) -> list[Appointment]:
        booked = (each for each in self.chat.entries.values() if each.status == "booked")
        return sorted(booked, key=lambda each: each.start)

    @property
    def asked(self) -> str | None:
        return self.last.funnel.response.field if self.last else None

    @property
    def options(self) -> tuple[str, ...]:
        return self.last.options if self.last else ()

    @property
    def is_asked_yes_or_no(self) -> bool:
        return bool(self.options) and self.options[0] in _YES

    def say(self, text: str) -> str:
        decision = self.chat.say(text, self.now)
        return self._note(text, self.chat.said.commands if self.chat.said else (), decision)

    def mean(self, text: str, commands: Sequence[Command], language: str) -> str:
        """Gives the engine these commands in place of the text."""
        said = Said(now=self.now, commands=tuple(commands), language=language)
        return self._note(text, commands, self.chat.play(said))

    def _note(self, text: str, commands: Sequence[Command], decision: Decision) -> str:
        self.last, self.messages = decision, self.messages + 1
        meant = " ".join(each.model_dump_json(exclude={"words", "by"}) for each in commands)
        self.transcript += [f"> {text}", f"  = {meant}", f"  {decision.reply!r}"]
        return decision.reply or ""

    def go_on(
        self, answers: Mapping[str, str], *, picks: bool = False, until: tuple[str, ...] = ()
    ) -> None:
        """Says yes to any yes or no, and gives each of `answers` when its field is asked."""
        for _ in range(_MOST_MESSAGES):
            if self.chat.state.mode != "bot" or self.asked in until:
                return
            is_time_offered = self.asked in (DAY, TIME) and len(self.options) > 1
            if self.is_asked_yes_or_no or len(self.options) == 1 or (picks and is_time_offered):
                self.say(self.options[0])
            elif (answer := answers.get(self.asked or "")) and f"> {answer}" not in self.transcript[
                -3:
            ]:
                self.say(answer)
            else:
                return
