"""What every rule extractor is."""

from abc import abstractmethod
from typing import Any, ClassVar, Literal

from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Doubt, Found, Message, Unsure
from elo.domain.facts.paths import value_at
from elo.domain.values import Value

Findings = dict[str, Found | Unsure | Doubt]
"""By field name. A field that the message does not speak of is left out."""


class Reading:
    """One message, as seen from one context type's fields."""

    def __init__(self, context_type: ContextType, message: Message) -> None:
        self.context_type = context_type
        self.message = message
        self._read: tuple[Rule, Findings] | None = None

    def by(self, rule: "Rule") -> Findings:
        """What the rule reads, kept for its checks of each field."""
        if not self._read or self._read[0] is not rule:
            self._read = rule, rule.read(self)
        return self._read[1]

    def is_asked(self, field: str) -> bool:
        return self.context_type.path_of(field) in self.message.asked

    def is_invited(self, field: str) -> bool:
        return self.context_type.path_of(field) in self.message.invited

    def just_changed(self, field: str) -> bool:
        return self.context_type.path_of(field) in self.message.last_changed

    def current(self, field: str) -> Any:
        return value_at(self.message.context, self.context_type.path_of(field))


class Rule(Value):
    """An extractor's options, as written under `rule:` in YAML, and the extractor itself."""

    in_asides: ClassVar[Literal["take", "compare", "doubt"]] = "take"
    """A value said of somebody else is taken, is taken if it has no rival, or is unsure."""

    @property
    @abstractmethod
    def fills(self) -> tuple[str, ...]:
        """The names of the fields that it can fill."""

    @abstractmethod
    def read(self, reading: Reading) -> Findings:
        """What the message says. A guess is `Unsure`, never `Found`."""

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        """A model's value in canonical form, if it is valid and the message bears it out.

        `quote` is the model's evidence, already known to stand in the message. By default
        only a value that the rule itself is sure of is taken.
        """
        own = reading.by(self).get(field)
        return own if isinstance(own, Found) and own.value == value else None

    def may_hold(self, reading: Reading) -> bool:
        """Whether a message that `read` left open is worth a model call, asked or not."""
        return False
