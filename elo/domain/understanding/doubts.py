"""Whether the rules and the examples have left enough in doubt to be worth a model's call."""

from collections.abc import Sequence

from elo.domain.dialog import commands as c
from elo.domain.facts.entities import Outcome
from elo.domain.text.words import split
from elo.domain.understanding.scene import Scene

_BEYOND_DOUBT = 0.8  # a clause's score
_LONGEST_TRUSTED = 6  # words; in longer messages the rules are at times both sure and wrong


def is_unanswered(scene: Scene, commands: Sequence[c.Command]) -> bool:
    """Whether a question got no answer of the business's own, and a model could pick one."""
    has_passages = scene.tenant.knowledge.by_source or (
        scene.checkpoint and scene.checkpoint.topics
    )
    asks = (each for each in commands if isinstance(each, c.Ask))
    is_answered = (each.source or each.prices or each.stock in ("hours", "shifts") for each in asks)
    return bool(has_passages) and not all(is_answered)


def is_in_doubt(
    scene: Scene, text: str, outcomes: Sequence[Outcome], commands: Sequence[c.Command]
) -> bool:
    """Whether a message is long, or anything in it unread or unsure. A plain pick never is."""
    if any(each.by == "option" for each in commands):
        return False
    if len(split(text)) > _LONGEST_TRUSTED or any(each.is_in_doubt for each in outcomes):
        return True
    if any(isinstance(each, c.Unread) or not each.is_sure for each in commands):
        return True
    clauses = [clause for each in outcomes for clause in each.clauses]
    if _is_only_values(scene, commands) and all(len(each.mentions) <= 1 for each in clauses):
        return False  # a name or a number resembles no example, and needs none
    return any(max(clause.intents.values(), default=0) < _BEYOND_DOUBT for clause in clauses)


def _is_only_values(scene: Scene, commands: Sequence[c.Command]) -> bool:
    """Whether there is nothing else but a greeting or thanks."""
    telling = [
        each
        for each in commands
        if getattr(each, "path", None) not in scene.tenant.fleeting
        and not (isinstance(each, c.SmallTalk) and each.kind != "chat")
    ]
    return bool(telling) and all(isinstance(each, c.Set | c.Unusable) for each in telling)
