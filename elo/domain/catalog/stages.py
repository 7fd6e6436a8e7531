"""A funnel as a business writes it: stages, their fields and the ways between them."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Literal, Self
from urllib.parse import urlencode, urlsplit

from pydantic import Field, TypeAdapter, model_validator

from elo.domain.catalog.behaviours import Kind, kind_of, tokens
from elo.domain.catalog.booking import Books
from elo.domain.catalog.calls import CallToAction
from elo.domain.incoming import Refused
from elo.domain.jobs.kinds import TEMPLATED_KEYS, JobRequest
from elo.domain.text.templates import Condition, Source, Text
from elo.domain.values import Code, Duration, Value

_TEMPLATES = TypeAdapter(list[Source])


class StageField(Value):
    path: Code
    ask: Text | None = None
    required: bool = True
    tries: int | None = Field(None, ge=1)
    """Answers that may fail before `then` applies. If left out: options, then a person."""
    then: Literal["escalate", "skip", "default"] = "escalate"
    default: Any = None

    @model_validator(mode="after")
    def _can_be_filled(self) -> Self:
        if self.required and self.ask is None:
            raise ValueError("a required field needs a question under `ask`")
        if self.then == "default" and self.default is None:
            raise ValueError("`then: default` needs a `default`")
        return self


class Transition(Value):
    when: Condition
    to: Code


class Reminder(Value):
    after: Duration
    say: Text


class Timeout(Value):
    after: Duration
    to: Code


class Action(JobRequest):
    """A job for the universal worker, started when the stage is entered."""

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        try:
            self.read()
        except Refused as refusal:
            raise ValueError(f"{refusal.field}: {refusal}") from None
        _TEMPLATES.validate_python(self.templates)
        return self

    @property
    def templates(self) -> list[str]:
        return list(_strings_in([self.config.get(key) for key in TEMPLATED_KEYS]))


def _strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings_in(item)


class Fetch(Value):
    """An HTTP request whose answer a stage waits for."""

    url: str
    method: str = "GET"
    headers: dict[str, str] = {}
    query: dict[str, Source] = {}
    """Templates, whose values are added to the URL."""
    body: Any = None
    into: dict[Code, str] = Field(min_length=1)
    """For each field, where its value stands in the JSON of the answer: `order.status`."""

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        self.action({})
        return self

    def action(self, query: Mapping[str, str]) -> Action:
        parts = urlsplit(self.url)
        url = parts._replace(query="&".join(filter(None, [parts.query, urlencode(query)])))
        config = self.model_dump(include={"method", "headers", "body"}, exclude_none=True)
        return Action(type="http_request", config=config | {"url": url.geturl()})

    @property
    def templates(self) -> list[str]:
        return [*self.query.values(), *self.action({}).templates]


class Stage(Value):
    code: Code
    behavior_type: str
    kind: Kind | None = None
    """The behaviour's family, where `behavior_type` would name two."""
    say: Text | None = None
    fields: tuple[StageField, ...] = ()
    calls_to_action: tuple[CallToAction, ...] = ()
    transitions: tuple[Transition, ...] = ()
    next: Code | None = None
    """Where to go when no transition holds. The following stage if left out."""
    depends_on: tuple[Code, ...] = ()
    """The funnel comes back here when one of these fields changes."""
    restart_on: tuple[Code, ...] = ()
    """At the end of the funnel, a new value for one of these begins a new request."""
    books: Books | None = None
    """Entering it makes an appointment, if the tenant keeps a diary."""
    reminder: Reminder | None = None
    timeout: Timeout | None = None
    actions: tuple[Action, ...] = ()
    fetch: Fetch | None = None
    """Goes on once it is answered. If it fails, goes where `timeout` does."""
    workflow: str | None = None
    """An import path, as `package.module:name`."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.behaviour != "wait" and self.workflow:
            raise ValueError("a stage with a workflow must be of the wait family")
        if self.fetch and (self.behaviour != "wait" or self.workflow or not self.timeout):
            raise ValueError(
                "a stage that fetches is of the wait family, with a `timeout` and no workflow"
            )
        if self.books and (self.behaviour != "terminal" or self.cancels):
            raise ValueError("a stage that books must be a successful end")
        if self.reminder and self.timeout and self.timeout.after <= self.reminder.after:
            raise ValueError("the timeout must come after the reminder")
        return self

    @cached_property
    def behaviour(self) -> Kind:
        return self.kind or kind_of(self.behavior_type)

    @property
    def cancels(self) -> bool:
        return self.behaviour == "terminal" and "CANCEL" in tokens(self.behavior_type)

    @property
    def succeeds(self) -> bool:
        return self.behaviour == "terminal" and not self.cancels

    @property
    def advances_by_itself(self) -> bool:
        return self.behaviour in ("send", "collect") or (
            self.behaviour == "default" and bool(self.fields)
        )


class Funnel(Value):
    stages: tuple[Stage, ...]
    calls_to_action: tuple[CallToAction, ...]  # heard at every stage

    def stage(self, code: str | None) -> Stage | None:
        return self._by_code.get(code)

    @cached_property
    def _by_code(self) -> dict[str | None, Stage]:
        return {stage.code: stage for stage in reversed(self.stages)}

    def after(self, stage: Stage) -> Stage | None:
        if stage.next:
            return self.stage(stage.next)
        codes = [each.code for each in self.stages]
        return next(iter(self.stages[codes.index(stage.code) + 1 :]), None)

    def field(self, path: str) -> StageField | None:
        fields = (field for stage in self.stages for field in stage.fields)
        return next((field for field in fields if field.path == path), None)

    def calls_at(self, code: str | None) -> tuple[CallToAction, ...]:
        """The stage's own come first."""
        stage = self.stage(code)
        return (*(stage.calls_to_action if stage else ()), *self.calls_to_action)

    def call(self, stage: str | None, code: str) -> CallToAction | None:
        return next((call for call in self.calls_at(stage) if call.code == code), None)

    def ends_at(self, stage: Stage | None) -> bool:
        """An escalation that nothing follows is an end too, once the dialog is given back."""
        if stage is None or stage.behaviour != "escalate":
            return stage is not None and stage.behaviour == "terminal"
        return not stage.transitions and not self.after(stage)

    def hands_over(self, call: CallToAction) -> bool:
        stage = self.stage(call.to)
        return stage.behaviour == "escalate" if stage else call.effect == "escalate"

    @property
    def cancellation(self) -> Stage | None:
        return next((stage for stage in self.stages if stage.cancels), None)
