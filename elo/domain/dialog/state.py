"""What is remembered about a dialog between turns, and how templates see it."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, Field

from elo.domain.catalog.booking import Books
from elo.domain.catalog.quotes import Quoter
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.commands import AnotherVisit, Command, Reader
from elo.domain.dialog.prompts import Prompt, Wish, main_prompt
from elo.domain.facts.paths import value_at, with_value
from elo.domain.text.display import for_people
from elo.domain.text.templates import in_language
from elo.domain.values import Json, Value

Mode = Literal["bot", "operator"]

_FOR_WHOM = Books().for_whom


class Source(Value):
    """Where a field's value came from."""

    seq: int | None = None
    words: str | None = None
    by: Reader


class Awaited(Value):
    """The job that a stage waits for."""

    key: str
    until: datetime


class Request(BaseModel):
    """What the context cannot hold of the visit that it describes."""

    appointment: UUID | None = None
    agreed: Json = {}  # the context when it was booked, to which a dropped change goes back
    wish: Wish = Wish()  # a single day or time stands in the context instead
    own_name: str | None = None  # set aside while the context holds somebody else's
    is_wanted: bool = False  # so "Shall I book you in?" need not be asked
    reasons: tuple[str, ...] = ()  # why they come, in their own words
    notes: tuple[str, ...] = ()  # for the staff, once there is an appointment
    gate: str | None = None  # the stage that a yes to the proposal enters


class DialogState(BaseModel):
    """Stored as JSON, so a new key needs a default."""

    stage: str | None = None
    mode: Mode = "bot"
    context: Json = {}
    sources: dict[str, Source] = {}
    names: dict[str, str] = {}  # what the customer calls values that are stored in another form
    language: str | None = None
    trail: list[str] = []  # the stages that led here
    reached: list[str] = []  # every stage ever entered, which going back does not cut
    skipped: list[str] = []
    last_changed: list[str] = []
    unseen_changes: list[str] = []  # fields that changed while the funnel stood still
    prompts: list[Prompt] = []
    repeats: int = 0  # replies in a row that have held the open question
    misses: int = 0  # messages in a row that did not help with it
    failed_tries: int = 0  # those of them that count towards a field's `tries`
    is_reminded: bool = False
    awaited: Awaited | None = None
    request: Request = Field(default_factory=Request)
    queued: list[AnotherVisit] = []
    deferred: list[Command] = []  # for the next message, such as those of a burst's earlier ones
    untold: str | None = None  # how a run ended while the bot was silent

    @property
    def prompt(self) -> Prompt | None:
        return main_prompt(self.prompts)

    @property
    def asked(self) -> str | None:
        """The path of the field that the open question asks for."""
        return self.prompt.field if self.prompt else None

    def copied(self) -> "DialogState":
        """A copy to work on. The context and the values inside are never changed in place."""
        held = vars(self).items()
        mutable = {name: value.copy() for name, value in held if isinstance(value, (list, dict))}
        return self.model_copy(update=mutable | {"request": self.request.model_copy()})

    def go_to(self, stage: str) -> None:
        before = self.trail[: self.trail.index(stage)] if stage in self.trail else self.trail
        self.stage, self.trail = stage, [*before, stage]
        self.awaited = self.request.gate = None
        if stage not in self.reached:
            self.reached.append(stage)

    def put(
        self, path: str, value: Any, source: Source | None = None, name: str | None = None
    ) -> None:
        self.context = with_value(self.context, path, value)
        if name:
            self.names[path] = name
        else:
            self.names.pop(path, None)
        if source:
            self.sources[path] = source
        else:
            self.sources.pop(path, None)


def scope_of(tenant: Tenant, state: DialogState, now: datetime) -> Json:
    """The names that templates and conditions can use."""
    language, local = tenant.language(state.language), tenant.local(now)

    def name_of(path: str, value: Any = None) -> str:
        return shown(tenant, state, path, value)

    quote = Quoter(tenant, state.context, language, state.request.wish.only_staff)
    return (
        {"quote": quote}  # under the context, since a field may be so named
        | state.context
        | {
            "data": tenant.settings.data,
            "language": language,
            "today": local.date().isoformat(),
            "now": local.strftime("%Y-%m-%dT%H:%M"),
            "name_of": name_of,
            "for_another": state.request.own_name is not None,
            "for_whom": value_at(state.context, _FOR_WHOM),
        }
    )


def label_of(tenant: Tenant, state: DialogState, path: str, language: str | None = None) -> str:
    label = tenant.details[path].label
    fallback = path.rpartition(".")[2].replace("_", " ")
    return in_language(label, language or tenant.language(state.language)) if label else fallback


def shown(
    tenant: Tenant, state: DialogState, path: str, other: Any = None, language: str | None = None
) -> str:
    """A field's value, or another that it could have, as the customer should read it."""
    if other is None and path in state.names:
        return state.names[path]
    spoken = language or tenant.language(state.language)
    names = tenant.details[path].names if path in tenant.details else {}

    def show(value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(map(show, value))
        if name := names.get(str(value).lower() if isinstance(value, bool) else str(value)):
            return in_language(name, spoken)
        return for_people(value, spoken)

    return show(value_at(state.context, path) if other is None else other)
