"""What is remembered about a dialog between turns."""

from datetime import date, datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import language_of
from elo.domain.dialog.answers import Match, Suggestion
from elo.domain.dialog.booking.form import form_of
from elo.domain.dialog.booking.memory import BookingMemory
from elo.domain.facts.entities import Message
from elo.domain.facts.paths import value_at, with_value
from elo.domain.prices.quotes import Quoter
from elo.domain.text.cleaning import cleaned
from elo.domain.text.display import for_people
from elo.domain.text.templates import in_language
from elo.domain.text.words import fold, mentions
from elo.domain.values import Json, Value

Mode = Literal["bot", "operator"]


class Source(Value):
    """Where a field's value came from."""

    seq: int | None = None
    words: str | None = None
    by: Literal["rule", "model", "default", "option", "operator", "api"]


class Proposal(Value):
    """A value that waits for the customer's yes."""

    value: Any
    source: Source
    name: str | None = None


class Pending(Value):
    """What a yes would do: store these values, or carry out this request."""

    values: dict[str, Proposal] = {}
    request: str | None = None


class Choice(Value):
    """An option of the open question. One with no request is read as if its label were typed."""

    label: str
    request: str | None = None


class Aside(Value):
    """A message that may hold questions of the customer's own."""

    text: str
    is_question: bool = False
    is_on_topic: bool = False  # it also gave a fact or made a request
    is_understood: bool = False  # something in it was read, if only a greeting
    matches: dict[str, Match] = {}
    days: tuple[date, ...] = ()  # that it speaks of


class Awaited(Value):
    """The job that a stage waits for."""

    key: str
    until: datetime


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
    asked: str | None = None  # the field of the open question
    question: str | None = None
    failed_tries: int = 0  # at the open question
    repeats: int = 0  # of the open question, in a row
    choices: list[Choice] = []
    suggested: dict[str, Suggestion] = {}  # by their numbers among the options
    pending: Pending | None = None
    is_changing: bool = False  # "What would you like to change?" is open
    skipped: list[str] = []
    last_changed: list[str] = []
    is_reminded: bool = False
    awaited: Awaited | None = None
    booking: BookingMemory = Field(default_factory=BookingMemory)
    untold: str | None = None  # how a run ended while the bot was silent
    unanswered: list[str] = []  # earlier messages of a burst
    unanswered_changes: list[str] = []
    unanswered_asides: list[Aside] = []
    unanswered_requests: list[str] = []
    unanswered_values: dict[str, Proposal] = {}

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

    def close_question(self) -> None:
        self.asked, self.question, self.failed_tries = None, None, 0
        self.pending, self.choices, self.is_changing = None, [], False

    def choice(self, text: str) -> Choice | None:
        """The option that the whole message names, by its label or else by its number."""
        by_name = {str(number): choice for number, choice in enumerate(self.choices, 1)}
        by_name |= {fold(choice.label): choice for choice in self.choices}
        return by_name.get(fold(text.strip(" \n.)"))) or by_name.get(fold(text.strip()))


def message_for(tenant: Tenant, state: DialogState, text: str, sent_at: datetime) -> Message:
    """A customer's words, with as much of the dialog as an extractor may see.

    Every way in comes through here, so this is where text is normalized.
    """
    text = cleaned(text, tenant.marks.mail_endings)
    if state.mode == "bot" and (choice := state.choice(text)) and not choice.request:
        text = choice.label
    language = tenant.language(language_of(text, tenant.wordings, state.language))
    is_bots_question = state.mode == "bot" and state.asked
    context = state.context
    for path in tenant.fleeting:
        context = with_value(context, path, None)
    return Message(
        text=text,
        sent_at=tenant.local(sent_at),
        language=language,
        region=tenant.wordings[language].region.upper(),
        asked=(state.asked,) if is_bots_question and state.asked else (),
        invited=_invited(tenant, state, text),
        question=state.question if is_bots_question else None,
        context=context,
        last_changed=tuple(state.last_changed),
        stage=state.stage,
    )


def _invited(tenant: Tenant, state: DialogState, text: str) -> tuple[str, ...]:
    """A day or a time, wherever there is a diary; once it is booked, a service too."""
    form, stage = form_of(tenant), tenant.funnel.stage(state.stage)
    if not form or state.mode != "bot":
        return ()
    if form.books_at(stage) and form.service and "?" not in text:
        return (*form.moment, form.service)
    is_past_the_details = stage and not stage.fields
    tells_of_a_fault = not is_past_the_details and mentions(tenant.negations, text)
    is_choosing = state.booking.topic or state.booking.offered
    return () if tells_of_a_fault and not is_choosing else form.moment  # "won't charge today"


def scope_of(tenant: Tenant, state: DialogState, now: datetime) -> Json:
    """The names that templates and conditions can use."""
    language, local = tenant.language(state.language), tenant.local(now)

    def name_of(path: str, value: Any = None) -> str:
        return shown(tenant, state, path, value)

    quote = Quoter(tenant, state.context, language)  # under the context: a field may be so named
    return (
        {"quote": quote}
        | state.context
        | {
            "data": tenant.settings.data,
            "language": language,
            "today": local.date().isoformat(),
            "now": local.strftime("%Y-%m-%dT%H:%M"),
            "name_of": name_of,
            "for_another": state.booking.own_name is not None,
        }
    )


def label_of(tenant: Tenant, state: DialogState, path: str) -> str:
    label = tenant.details[path].label
    fallback = path.rpartition(".")[2].replace("_", " ")
    return in_language(label, tenant.language(state.language)) if label else fallback


def shown(tenant: Tenant, state: DialogState, path: str, other: Any = None) -> str:
    """A field's value, or another that it could have, as the customer should read it."""
    if other is None and path in state.names:
        return state.names[path]
    language = tenant.language(state.language)
    names = tenant.details[path].names if path in tenant.details else {}

    def show(value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(map(show, value))
        if name := names.get(str(value).lower() if isinstance(value, bool) else str(value)):
            return in_language(name, language)
        return for_people(value, language)

    return show(value_at(state.context, path) if other is None else other)
