"""A message's commands: by the rules and the examples, and by a model where those fall short."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Self

from elo import knowledge, llm
from elo.domain.catalog.tenant import is_requests
from elo.domain.catalog.wording import language_of
from elo.domain.dialog.commands import Command
from elo.domain.dialog.events import Said
from elo.domain.facts.entities import Message, Outcome, Usage
from elo.domain.understanding import Scene, from_channel, understand
from elo.domain.understanding.doubts import is_in_doubt, is_unanswered
from elo.domain.values import Json
from elo.settings import ExtractionMode

if TYPE_CHECKING:
    from elo.extraction.interpreter import Interpreter


@dataclass(frozen=True)
class Opinion:
    """What a message is taken to mean in its scene."""

    scene: Scene
    message: Message
    commands: Sequence[Command]
    is_incomplete: bool
    interpreter: "Interpreter | None" = None
    """Ready to ask a model, if that is worth a call."""
    usage: Usage = field(default_factory=Usage)
    error: str | None = None

    def checked_by(self, complete: llm.Complete) -> Self:
        """Makes the one call. If the model fails, the first opinion stands."""
        if not self.interpreter:
            return self
        try:
            commands, usage = self.interpreter.read(complete)
        except llm.ModelError as error:
            return replace(self, usage=error.usage, error=str(error), is_incomplete=True)
        return replace(self, commands=commands, usage=usage)

    def noted_in(self, outcomes: Sequence[Outcome]) -> list[Outcome]:
        """Gives a failed call's error to the member that reads requests, for the turn to show."""
        kinds = self.scene.tenant.context_types
        return [
            each.model_copy(update={"error": each.error or self.error})
            if is_requests(kinds[each.code])
            else each
            for each in outcomes
        ]

    def as_event(
        self, seq: int | None, phone: str | None, media: Json | None, more_is_coming: bool
    ) -> Said:
        scene, text = self.scene, self.message.text
        return Said(
            now=scene.now,
            commands=(*from_channel(scene, text, phone, media), *self.commands),
            seq=seq,
            language=language_of(text, scene.tenant.wordings, scene.state.language),
            run=scene.run,
            more_is_coming=more_is_coming,
            is_incomplete=self.is_incomplete,
        )


def first_opinion(
    scene: Scene, message: Message, outcomes: Sequence[Outcome], mode: ExtractionMode
) -> Opinion:
    """Reads from the scene's diary all that the model's call will need, and makes no call."""
    match = partial(knowledge.match, scene.tenant)
    commands = understand(scene, message.text, outcomes, match)
    opinion = Opinion(scene, message, commands, any(each.error for each in outcomes))
    is_worth_a_call = is_unanswered(scene, commands) or (
        mode == "auto" and is_in_doubt(scene, message.text, outcomes, commands)
    )
    if mode == "rules" or scene.state.mode != "bot" or not is_worth_a_call:
        return opinion
    from elo.extraction.interpreter import Interpreter  # the rules are large

    sources = [hit.source for hit in knowledge.hits_for(scene.tenant, message.text)]
    return replace(opinion, interpreter=Interpreter(scene, message, commands, sources, match))
