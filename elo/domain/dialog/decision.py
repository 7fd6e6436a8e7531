"""What the funnel decides, in the shapes that other programs read."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, field_serializer

from elo.domain.catalog.stages import StageField
from elo.domain.dialog.answers import Answer
from elo.domain.dialog.state import DialogState
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.scheduling.appointments import Change
from elo.domain.values import Json, Value


class Masks(Value):
    current: str
    filled_count: int
    required_count: int


def masks_of(fields: Iterable[StageField], context: Json) -> Masks:
    filled = [(field.required, is_filled(value_at(context, field.path))) for field in fields]
    return Masks(
        current="".join(str(int(is_set)) for _, is_set in filled),
        filled_count=sum(required and is_set for required, is_set in filled),
        required_count=sum(required for required, _ in filled),
    )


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

    def unless_silent(self, before: DialogState, *, keep: bool = True) -> Self:
        """While a person has the dialog, the bot's words are kept for the hand-back, or dropped."""
        if before.mode == "bot" or not self.reply:
            return self
        state = self.state.model_copy(update={"untold": self.reply if keep else None})
        return self.model_copy(update={"state": state, "reply": None})
