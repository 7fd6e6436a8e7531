"""What the funnel decides, in the shapes that other programs read."""

from typing import Literal

from pydantic import Field, field_serializer

from elo.domain.dialog.answers import Answer
from elo.domain.dialog.state import DialogState
from elo.domain.scheduling.appointments import Change
from elo.domain.values import Json, Value


class Masks(Value):
    current: str
    filled_count: int
    required_count: int


class Response(Value):
    type: Literal["ask", "wait", "end", "escalate", "none"] = "none"
    field: str | None = None
    prompt: str | None = None


class FunnelAction(Value):
    """`notify_operator`, `start_workflow`, `answer_checkpoint`, or one of the job types."""

    type: str
    config: Json = {}
    key: str | None = Field(None, exclude=True)  # of a job that the stage waits for

    @field_serializer("config")
    def _without_credentials(self, config: Json) -> Json:
        return {key: value for key, value in config.items() if key.lower() != "headers"}


class FunnelView(Value):
    previous_stage: str | None
    current_stage: str
    changed: bool
    behavior_type: str
    masks: Masks
    response: Response
    actions: tuple[FunnelAction, ...]


class Decision(Value):
    state: DialogState
    funnel: FunnelView
    reply: str | None
    options: tuple[str, ...] = ()
    """Answers that a channel may show as buttons. A label or its number, as text, picks one."""
    answers: tuple[Answer, ...] = ()
    began_again: bool = False
    changes: tuple[Change, ...] = ()
    """To the diary. The reply is true only if they are made with it."""
