"""Makes one list of the rules' commands and the model's.

Where the two differ the model wins, but its word alone is never consent, and it replaces no fact
without a question.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from elo.domain.dialog import commands as c
from elo.domain.dialog.prompts import Option
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.understanding import Scene, services

_BELIEVED = (c.Set, c.Unusable)  # what the grammar read stands, unless the model says otherwise
_DISMISSING = (c.SmallTalk, c.Remark, c.AnotherVisit, c.VisitFor)
_BESIDE_A_YES = (c.SmallTalk, c.Ask, c.Remark)


@dataclass(frozen=True)
class Weighing:
    scene: Scene
    text: str
    by_rules: Sequence[c.Command]

    def with_model(self, read: Sequence[c.Command]) -> list[c.Command]:
        if not read:
            return [*self.by_rules]
        kept = (each for each in self.by_rules if self._stands(each, read))
        return [*map(self._doubted, kept), *map(self._weighed, read)]

    def _stands(self, command: c.Command, read: Sequence[c.Command]) -> bool:
        """Whether a command of the rules is for words, or a field, that the model has left."""
        path = _path_of(command)
        if path in self.scene.tenant.fleeting or getattr(command, "code", None) == "urgent":
            return True
        rivals = [each for each in read if self._overlap(command.words, each.words)]
        if path and any(_path_of(each) == path for each in read):
            return False
        is_a_service = path == services.path_of(self.scene)
        if isinstance(command, _BELIEVED) and command.is_sure and not is_a_service:
            return not any(map(self._leaves_no_value, rivals))
        is_said_again = not path and any(type(each) is type(command) for each in read)
        may_be_several = isinstance(command, c.Ask | c.Unread)
        return bool(command.words) and not rivals and (may_be_several or not is_said_again)

    def _leaves_no_value(self, command: c.Command) -> bool:
        """Whether the words that it quotes cannot also be a value: "not with Kim" is no name."""
        is_a_wish = isinstance(command, c.Prefer) and command.is_specific
        return is_a_wish or isinstance(command, _DISMISSING)

    def _doubted(self, command: c.Command) -> c.Command:
        """A yes is no consent if the model may have explained away the "but" that followed it."""
        if isinstance(command, c.Yes) and not self._is_a_plain_yes():
            return self._weighed(command.model_copy(update={"by": "model"}))
        return command

    def _weighed(self, command: c.Command) -> c.Command:
        if isinstance(command, c.Yes) and self._is_a_plain_yes():
            return command.model_copy(update={"by": "examples"})
        if isinstance(command, c.Yes | c.Pick) and self._would_act_alone(command):
            return c.Unread(words=command.words, by="model")
        if isinstance(command, c.Set) and self._replaces(command):
            is_agreed = any(
                isinstance(each, c.Set | c.Add)
                and each.is_sure
                and (each.path, each.value) == (command.path, command.value)
                for each in self.by_rules
            )
            return command.model_copy(update={"is_sure": is_agreed})
        return command

    def _is_a_plain_yes(self) -> bool:
        """Whether the rules read a yes, and nothing that could change what it is a yes to."""
        rest = [
            each
            for each in self.by_rules
            if not isinstance(each, _BESIDE_A_YES)
            and _path_of(each) not in self.scene.tenant.fleeting
        ]
        return bool(rest) and all(isinstance(each, c.Yes) and each.is_sure for each in rest)

    def _would_act_alone(self, answer: c.Yes | c.Pick) -> bool:
        """Whether only the model has it settle a checkpoint, or confirm a call that destroys.

        No proposal follows those, as one does before a change to the diary.
        """
        acts = _acts_of(self._chosen_by(answer))
        agreed = {each.option for each in self.by_rules if isinstance(each, c.AnswerCheckpoint)}
        picks = (self._chosen_by(each) for each in self.by_rules if isinstance(each, c.Pick))
        return acts not in map(_acts_of, picks) and any(
            (isinstance(each, c.AnswerCheckpoint) and each.option not in agreed)
            or (isinstance(each, c.Call) and self.scene.asks("confirm"))
            for each in acts
        )

    def _chosen_by(self, answer: c.Yes | c.Pick) -> Option | None:
        options = self.scene.options
        if isinstance(answer, c.Pick):
            return next(iter(options[answer.number - 1 :]), None)
        return next((each for each in options if each.answer == "yes"), None)

    def _replaces(self, fact: c.Set) -> bool:
        """Whether it would overwrite a value that nobody has asked for again."""
        state = self.scene.state
        old = None if self.scene.is_between_requests else value_at(state.context, fact.path)
        return is_filled(old) and old != fact.value and fact.path != state.asked

    def _overlap(self, words: str, quote: str) -> bool:
        start = self.text.find(quote)
        pieces = filter(None, (words, *words.split(", ")))
        places = ((self.text.find(piece), len(piece)) for piece in pieces)
        return any(0 <= at < start + len(quote) and start < at + size for at, size in places)


def _path_of(command: c.Command) -> str | None:
    return getattr(command, "path", None)


def _acts_of(option: Option | None) -> Sequence[c.Command]:
    return option.commands if option else ()
