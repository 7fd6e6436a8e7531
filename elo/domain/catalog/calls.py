"""A call to action: a request that leads somewhere in a funnel."""

from typing import Literal, Self

from pydantic import model_validator

from elo.domain.text.phrases import Cue, Phrases
from elo.domain.text.templates import Text
from elo.domain.values import Code


class CallToAction(Cue):
    more_phrases: Phrases = ()
    """Heard as well as the words that come with the code, which `phrases` would replace."""
    label: Text | None = None
    """What it is called when it is offered as an option."""
    to: Code | None = None
    effect: Literal["escalate", "cancel", "restart"] | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if (self.to is None) == (self.effect is None):
            raise ValueError("needs either `to` or `effect`")
        return self
