"""The model's reading of a whole message in its scene: one call, which returns commands.

`briefing` says what it is told, `checking` drops what is not valid, and `weighing` sets the rest
against what the rules read.
"""

from collections.abc import Sequence

from elo import llm
from elo.domain.dialog import commands as c
from elo.domain.facts.entities import Message, Usage
from elo.domain.understanding import Matcher, Scene
from elo.domain.understanding.questions import Questions
from elo.extraction.interpreter.briefing import Briefing
from elo.extraction.interpreter.checking import commands_in
from elo.extraction.interpreter.weighing import Weighing

_MORE_TOKENS = 512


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
        self.scene, self.message = scene, message
        self.questions = Questions(scene, match, by_rules)
        self.briefing = Briefing(scene, self.questions.passages, sources, message.language)
        self.weighing = Weighing(scene, message.text, by_rules)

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
        try:
            read = commands_in(answer, self.briefing, self.message, self.questions)
        except Exception as error:  # of a tenant's own rule, whose message may quote the customer
            cause = f"checking the answer crashed with {type(error).__name__}"
            raise llm.ModelError(cause, usage=completion.usage) from error
        return self.weighing.with_model(read), completion.usage
