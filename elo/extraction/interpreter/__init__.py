"""The model's reading of a whole message in its scene: one call, which returns commands.

They are checked for validity, and not for agreement with the rules. Where the two differ the model
wins, which is safe because no command changes the diary without the customer's own yes.
"""

from collections.abc import Sequence

from elo import llm
from elo.domain.dialog import commands as c
from elo.domain.facts.entities import Message, Usage
from elo.domain.understanding import Matcher, Scene
from elo.domain.understanding.questions import Questions
from elo.extraction.interpreter.briefing import Briefing
from elo.extraction.interpreter.checking import commands_in

_MORE_TOKENS = 512
_BELIEVED = (c.Set, c.Unusable)  # what the grammar read stands, unless the model says otherwise


class Interpreter:
    def __init__(
        self,
        scene: Scene,
        message: Message,
        by_rules: Sequence[c.Command],
        sources: Sequence[str],
        match: Matcher,
    ) -> None:
        """`sources` are the passages nearest to the message, the best first."""
        self.scene, self.message, self.by_rules = scene, message, by_rules
        self.questions = Questions(scene, match, by_rules)
        self.briefing = Briefing(scene, self.questions.passages, sources)

    def read(self, complete: llm.Complete) -> tuple[list[c.Command], Usage]:
        kinds = [*self.scene.tenant.context_types.values()]
        completion = complete(
            [
                {"role": "system", "content": self.briefing.text},
                {"role": "user", "content": self.message.text},
            ],
            model=kinds[-1].model,
            schema=self.briefing.schema,
            name="commands",
            extra_tokens=_MORE_TOKENS,
        )
        answer = (completion.data or {}).get("commands")
        read = commands_in(answer, self.briefing, self.message, self.questions)
        kept = [each for each in self.by_rules if self._stands(each, read)]
        return [*kept, *(self._weighed(each) for each in read)], completion.usage

    def _stands(self, command: c.Command, read: Sequence[c.Command]) -> bool:
        """Whether a command of the rules is for words, or a field, that the model has left."""
        path = getattr(command, "path", None)
        if path in self.scene.tenant.fleeting or getattr(command, "code", None) == "urgent":
            return True
        if any(
            type(each) is type(command) and getattr(each, "path", None) == path for each in read
        ):
            return False
        rivals = [each for each in read if self._overlap(command.words, each.words)]
        if isinstance(command, _BELIEVED) and command.is_sure and path != self.briefing.things:
            dismissing = (c.SmallTalk, c.Remark, c.AnotherVisit, c.VisitFor)
            return not any(isinstance(each, dismissing) for each in rivals)
        is_of_things = path == self.briefing.things and any(
            getattr(e, "path", None) == path for e in read
        )
        return not (rivals or is_of_things) if command.words else not read

    def _weighed(self, command: c.Command) -> c.Command:
        """A model's word alone is not consent, and replaces no fact without a question."""
        if isinstance(command, c.Yes):
            is_agreed = any(isinstance(each, c.Yes) and each.is_sure for each in self.by_rules)
            return command.model_copy(update={"by": "examples"}) if is_agreed else command
        if not isinstance(command, c.Set) or not self.briefing.replaces(command):
            return command
        is_agreed = any(
            isinstance(each, c.Set)
            and each.is_sure
            and (each.path, each.value) == (command.path, command.value)
            for each in self.by_rules
        )
        return command.model_copy(update={"is_sure": is_agreed})

    def _overlap(self, words: str, quote: str) -> bool:
        text, start = self.message.text, self.message.text.find(quote)
        places = ((text.find(piece), len(piece)) for piece in (words, *words.split(", ")) if piece)
        return any(0 <= at < start + len(quote) and start < at + size for at, size in places)
