"""Everything that can happen to a dialog. Each is the whole input of one decision."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from elo.domain.dialog.commands import Command, Set
from elo.domain.dialog.prompts import RunState
from elo.domain.jobs.kinds import JobResult
from elo.domain.scheduling.notices import Notice
from elo.domain.values import Json, Value
from elo.domain.workflows.agent import Question
from elo.domain.workflows.runs import RunStatus


class _Event(Value):
    now: datetime


class Said(_Event):
    """A customer's message, as it was understood."""

    kind: Literal["message"] = "message"
    commands: tuple[Command, ...] = ()
    seq: int | None = None
    language: str | None = None
    run: RunState | None = None
    more_is_coming: bool = False
    """Of a burst, which is answered at its last message."""
    is_incomplete: bool = False
    """An extractor failed, so a missing answer is not the customer's fault."""


class Silence(_Event):
    """The dialog's timer rang."""

    kind: Literal["timer"] = "timer"


class Corrected(_Event):
    """An operator changed facts."""

    kind: Literal["correction"] = "correction"
    facts: tuple[Set, ...]


class HandedBack(_Event):
    kind: Literal["hand-back"] = "hand-back"


class RunRequested(_Event):
    """Another app starts the funnel's workflow, with no chat."""

    kind: Literal["start of a run"] = "start of a run"
    facts: tuple[Set, ...]
    language: str | None = None


class CheckpointAnswered(_Event):
    """By an operator or another app."""

    kind: Literal["checkpoint answer"] = "checkpoint answer"
    question: Question
    option: str | None = None
    facts: tuple[Set, ...] = ()
    by: Literal["api", "operator"] = "api"


class Fetched(_Event):
    """The job that a stage waits for has ended."""

    kind: Literal["fetched answer"] = "fetched answer"
    answer: JobResult


class RunEnded(_Event):
    kind: Literal["end of a run"] = "end of a run"
    status: RunStatus
    outputs: Json = {}
    said: tuple[str, ...] = ()


class Notified(_Event):
    """The business writes first, about an appointment."""

    kind: Literal["notice"] = "notice"
    notice: Notice


Event = Annotated[
    Said
    | Silence
    | Corrected
    | HandedBack
    | RunRequested
    | CheckpointAnswered
    | Fetched
    | RunEnded
    | Notified,
    Field(discriminator="kind"),
]
EVENT: TypeAdapter[Event] = TypeAdapter(Event)
