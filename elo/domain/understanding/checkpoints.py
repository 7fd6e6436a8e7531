"""Reads which of a checkpoint's options a message means."""

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import commands as c
from elo.domain.dialog.prompts import checkpoint_prompt
from elo.domain.text.cleaning import cleaned
from elo.domain.text.phrases import Cue, meant
from elo.domain.text.words import find, fold, mentions, split
from elo.domain.understanding.readings import Readings
from elo.domain.understanding.scene import Scene, plain_pick
from elo.domain.workflows.agent import Question


def at_checkpoint(scene: Scene, readings: Readings, question: Question) -> c.Command | None:
    """The option that the message means by its code or one of its phrases.

    Words that mean the way out need a yes, unless they are just that option's own phrase.
    """
    text, options = readings.text, question.options
    cue = meant(_cues_of(question), text, scene.tenant.negations)
    if not cue or readings.has("what_if"):
        return None
    option, words = options[int(cue.code)], split(text)
    is_whole = any(len(place) == len(words) for place in find(cue.phrases, words))
    for part in readings.parts:
        if mentions(cue.phrases, part.text):
            part.is_read, part.intent = True, "correct" if option.effect == "change" else None
    is_its_label = fold(text.strip()) in (fold(option.label), fold(option.code))
    if option.effect == "cancel" and not (
        is_whole and (is_its_label or not readings.parts[0].clause.intents.get("cancel"))
    ):
        return c.Call(code="cancel", words=text)
    return c.AnswerCheckpoint(option=option.code, words=text)


def option_named(tenant: Tenant, question: Question, answer: str) -> str:
    """The code of the option that an operator or another app names. Else the answer as it is."""
    options, words = question.options, cleaned(answer)
    if number := plain_pick(tenant, [checkpoint_prompt(question)], words):
        return options[number - 1].code
    if cue := meant(_cues_of(question), words, tenant.negations):
        return options[int(cue.code)].code
    approving = [each.code for each in options if each.effect == "approve"]
    yeses = {fold(each.options.get("agree", "")) for each in tenant.wordings.values()}
    return approving[0] if fold(words) in yeses and len(approving) == 1 else answer


def _cues_of(question: Question) -> list[Cue]:
    every = enumerate(question.options)
    return [Cue(code=str(n), phrases=(*each.phrases, each.label, each.code)) for n, each in every]
