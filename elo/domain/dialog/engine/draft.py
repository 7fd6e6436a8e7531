"""A decision in the making: a copy of the state, and what is to be said and done."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

from elo.domain.caching import unlocked_cached_property
from elo.domain.catalog.booking_form import form_of
from elo.domain.catalog.stages import Stage
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import Wording
from elo.domain.dialog.answers import Answer
from elo.domain.dialog.commands import Command
from elo.domain.dialog.decision import FunnelAction, Response
from elo.domain.dialog.merging import Merged
from elo.domain.dialog.prompts import Option, Prompt, RunState, Terms
from elo.domain.dialog.state import DialogState, scope_of
from elo.domain.scheduling.appointments import Amendment, Appointment, Book, Change, booked, changed
from elo.domain.scheduling.diary import Diary
from elo.domain.text.templates import in_language, render
from elo.domain.values import Json

Template = Mapping[str, str] | str | None


class Draft:
    def __init__(
        self, tenant: Tenant, state: DialogState, now: datetime, diary: Diary | None
    ) -> None:
        self.tenant, self.funnel, self.now = tenant, tenant.funnel, now
        self.before, self.state = state, state.copied()
        self.diary, self.form = diary, form_of(tenant) if diary else None

        self.seq: int | None = None
        self.run: RunState | None = None
        self.run_outputs: Json = {}
        self.open: Prompt | None = None
        """What the customer had been asked when they wrote."""
        self.consent: Terms | None = None
        """What they have just said yes to. No other change is made to an appointment."""

        self.merged = Merged()
        self.changed: list[str] = []
        self.began_again = False
        self.actions: list[FunnelAction] = []
        self.changes: list[Change] = []
        self.answers: list[Answer] = []

        self.greeting: str | None = None
        self.lines: list[str] = []
        self.response: Response | None = None
        """Set once it is known how the reply ends."""
        self.holds_question_back = False

    @property
    def stage(self) -> Stage | None:
        return self.funnel.stage(self.state.stage)

    @property
    def language(self) -> str:
        return self.tenant.language(self.state.language)

    @property
    def wording(self) -> Wording:
        return self.tenant.wordings[self.language]

    @property
    def is_at_end(self) -> bool:
        return self.funnel.ends_at(self.stage)

    @property
    def has_succeeded(self) -> bool:
        return bool(self.stage and self.stage.succeeds)

    # Words

    def scope(self) -> Json:
        names = {"changed": self.changed, "run": self.run_outputs}
        return scope_of(self.tenant, self.state, self.now) | names

    def worded(self, template: Template, **names: Any) -> str:
        source = in_language(template, self.language) if isinstance(template, Mapping) else template
        return render(source, self.scope() | names) if source else ""

    def say(self, template: Template, **names: Any) -> str:
        return self.quote(self.worded(template, **names))

    def quote(self, words: str) -> str:
        """Says words as they are. Whatever may hold a customer's text must never be a template."""
        self.lines.append(words)
        return words

    # How the reply ends

    def ask(self, prompt: Prompt) -> None:
        self.state.prompts = [prompt]
        kind = "ask" if prompt.field else "wait"
        self.response = Response(type=kind, field=prompt.field, prompt=prompt.text or None)

    def wait(self, words: str | None = None) -> None:
        self.state.prompts = []
        self.response = Response(type="wait", prompt=words or None)

    def end(self, words: str | None = None) -> None:
        self.state.prompts = []
        self.response = Response(type="end", prompt=words or None)

    def hand_over(self, reason: str, words: str | None = None, **details: Any) -> None:
        self.state.mode, self.state.prompts = "operator", []
        self.act("notify_operator", reason=reason, **details)
        words = words or self.say(self.wording.replies.handoff)
        self.response = Response(type="escalate", prompt=words)

    def yes_or_no(
        self, *on_yes: Command, on_no: tuple[Command, ...] = (), terms: Terms | None = None
    ) -> tuple[Option, Option]:
        labels = self.wording.options
        return (
            Option(label=labels.get("agree", ""), answer="yes", commands=on_yes, terms=terms),
            Option(label=labels.get("decline", ""), answer="no", commands=on_no),
        )

    def act(self, action: str, **config: Any) -> None:
        self.actions.append(FunnelAction(type=action, config=config))

    # The diary

    @unlocked_cached_property
    def _appointments(self) -> dict[UUID, Appointment]:
        return {each.id: each for each in self.diary.appointments()} if self.diary else {}

    @property
    def standing(self) -> list[Appointment]:
        """The customer's coming appointments, as this decision leaves them."""
        kept = (each for each in self._appointments.values() if each.status == "booked")
        return sorted(kept, key=lambda each: each.start)

    def visit(self, visit: UUID | None) -> Appointment | None:
        return next((each for each in self.standing if each.id == visit), None) if visit else None

    @property
    def current(self) -> Appointment | None:
        """The appointment that the context describes."""
        return self.visit(self.state.request.appointment)

    def write(self, change: Book | Amendment) -> Appointment:
        known = self._appointments
        after = (
            booked(change, "") if isinstance(change, Book) else changed(known[change.id], change)
        )
        if after is not known.get(after.id):
            self.changes.append(change)
        known[after.id] = after
        return after
