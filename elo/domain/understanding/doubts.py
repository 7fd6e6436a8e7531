"""Whether the rules and the examples have left enough in doubt to be worth a model's call."""

from collections.abc import Sequence

from elo.domain.dialog import commands as c
from elo.domain.facts.entities import Outcome
from elo.domain.understanding.scene import Scene

_BEYOND_DOUBT = 0.8  # a clause's score


def is_unanswered(scene: Scene, commands: Sequence[c.Command]) -> bool:
    """Whether a question got no answer, where there are passages that a model could pick from."""
    has_passages = scene.tenant.knowledge.by_source or (
        scene.checkpoint and scene.checkpoint.topics
    )
    asks = (each for each in commands if isinstance(each, c.Ask))
    return bool(has_passages) and any(not (e.source or e.prices or e.stock) for e in asks)


def is_in_doubt(scene: Scene, outcomes: Sequence[Outcome], commands: Sequence[c.Command]) -> bool:
    """Whether anything is unread or unsure. A plain pick and a plain answer never are."""
    if any(each.by == "option" for each in commands):
        return False
    if any(isinstance(each, c.Unread) or not each.is_sure for each in commands):
        return True
    lasting = [e for e in commands if getattr(e, "path", None) not in scene.tenant.fleeting]
    is_only_facts = all(isinstance(each, c.Set | c.Unusable | c.SmallTalk) for each in lasting)
    has_facts = any(isinstance(each, c.Set | c.Unusable) for each in lasting)
    clauses = [clause for each in outcomes for clause in each.clauses]
    has_many_values = any(len(clause.mentions) > 1 for clause in clauses)
    if any(each.is_in_doubt for each in outcomes):
        return True
    if is_only_facts and has_facts and not has_many_values:
        return False
    return any(max(clause.intents.values(), default=0) < _BEYOND_DOUBT for clause in clauses)
