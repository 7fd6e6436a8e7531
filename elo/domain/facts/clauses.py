"""A message cut into clauses, each with what it is for and the values that stand in it."""

from typing import Literal

from elo.domain.facts.when import When
from elo.domain.values import Value

# The scale of an intent's scores. A clause is taken to have one from SURE on.
HINT, SURE, FAIR, GOOD, PLAIN = 0.2, 0.33, 0.45, 0.6, 0.7

Stance = Literal["wanted", "refused", "mentioned", "added", "only", "free_after", "done_by"]
MentionKind = Literal["when", "service", "staff", "who", "age", "minutes"]


class Mention(Value):
    """A value that the grammar saw, whether or not the customer wants it."""

    kind: MentionKind
    start: int  # in characters, from the start of the message
    end: int
    code: str | None = None
    """The service or the member of staff; for a relative, `child` if the word names one."""
    rivals: tuple[str, ...] = ()
    """All the services that its words may name, if there are several."""
    name: str | None = None
    """A relative's, if it follows: "my son Leo"."""
    number: int | None = None
    when: When | None = None
    stance: Stance = "wanted"
    is_sure: bool = True


class Detail(Value):
    """A fact of whoever a visit is for, such as a species, a size or a pet's name."""

    path: str
    value: str
    start: int
    end: int
    count: int = 1  # "both my cats"


class Clause(Value):
    start: int
    end: int
    intents: dict[str, float] = {}
    """The likeliest few, best first. A score near 1 is sure, and one near 0 is no evidence."""
    mentions: tuple[Mention, ...] = ()
    details: tuple[Detail, ...] = ()
    is_question: bool = False
    """It ends in a question mark."""
