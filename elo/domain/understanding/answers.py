"""Reads a message's answer to the open prompt: a yes, a no, or a wish to wait."""

from collections.abc import Iterator, Sequence

from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import FAIR, HINT
from elo.domain.facts.paths import value_at
from elo.domain.text.words import opens_with, split
from elo.domain.understanding.intents import WANTING
from elo.domain.understanding.prices import names_another_price
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene

_CONSENT = 0.75  # the score from which a yes may change the diary
_MISGIVINGS = ("what_if", "unclear", "unsubscribe", "show", "correct")
_BEFORE_A_YES = ("yes", "greeting", "thanks", "chat", "name", "want", "pick")
_LONGEST_PLAIN_YES = 2  # words


def yes_or_no(scene: Scene, readings: Readings) -> Iterator[c.Command]:
    for part in readings.parts:
        if command := _answer_in(scene, part):
            part.is_read = True
            is_in_doubt = isinstance(command, c.Yes) and _falls_short(scene, readings, part)
            told = {"words": part.text, "by": "examples"}
            yield command.model_copy(update=told | {"is_sure": command.is_sure and not is_in_doubt})


def by_signing_up(scene: Scene, commands: Sequence[c.Command]) -> list[c.Command]:
    """Asked "Shall I book you in?", one who gives a name and a number has agreed."""
    if not (scene.form and scene.asks("call")) or scene.is_booked:
        return []
    contact = {scene.form.name, scene.form.phone}
    given = {each.path for each in commands if isinstance(each, c.Set) and each.is_sure}
    is_new = not any(value_at(scene.state.context, path) for path in contact)
    is_all = all(isinstance(each, c.Set) for each in commands)
    return [c.Yes(by="rule")] if contact <= given and is_new and is_all else []


def _falls_short(scene: Scene, readings: Readings, yes: Part) -> bool:
    """Whether a yes that would change something is faint, late, or comes with an "if"."""
    if not scene.asks("proposal", "confirm", "checkpoint"):
        return False
    hedges, others = scene.tenant.marks.hedges, [e for e in readings.parts if e is not yes]
    price = next((e.terms.price for e in scene.options if e.terms and e.terms.price), None)
    misgivings = _MISGIVINGS if price else ("price", *_MISGIVINGS)
    if price and any(e.clause.is_question and names_another_price(e.text, price) for e in others):
        return True
    has_hedge = any(
        part.intent in misgivings or (part.intent not in WANTING and opens_with(hedges, part.text))
        for part in others
    )
    is_late = any(
        e.intent not in _BEFORE_A_YES for e in others if e.clause.start < yes.clause.start
    )
    scores = (e.score + e.clause.intents.get("thanks", 0) for e in (yes, *readings.having("yes")))
    return has_hedge or is_late or max(scores) < _CONSENT


def _answer_in(scene: Scene, part: Part) -> c.Command | None:
    match part.intent:
        case "yes" | "pick" | "want" | "coming" | "move":
            return _agreement_in(scene, part)
        case "cancel" if _is_asked_to_cancel(scene) and not part.mentions:
            return c.Yes(is_sure=not part.clause.is_question)
        case "thanks" if scene.asks("proposal") and part.score == 1:
            return c.Yes() if opens_with(scene.tenant.booking_words.assents, part.text) else None
        case "no" | "skip":
            return c.No()
        case "never_mind" if scene.prompt and scene.prompt.interrupts:
            return c.Keep()
        case "decline" if scene.asks("field"):
            field = scene.tenant.funnel.field(scene.state.asked or "")
            if not (field and field.required):
                return c.No()
            if part.score < FAIR:
                return None
            may_undo = scene.state.last_changed and part.clause.intents.get("later", 0) < HINT
            return c.Call(code="cancel", is_sure=False) if may_undo else c.Later()
        case "decline" | "later":
            return c.Later()
        case "hold":
            return c.Hold()
        case "other_times":
            return c.OtherOptions()
    return None


def _is_asked_to_cancel(scene: Scene) -> bool:
    terms = (each.terms for each in scene.options if each.answer == "yes")
    return any(each and each.act == "cancel" for each in terms)


def _agreement_in(scene: Scene, part: Part) -> c.Yes | c.No | None:
    """Words with a negation agree only if they are an example to the letter: "why not"."""
    is_asked = scene.asks("call", "proposal", "confirm", "when", "checkpoint", "invitation")
    has_values = any(each.stance != "mentioned" for each in part.mentions)
    is_new_booking = is_asked and not scene.is_booked and not (scene.prompt and scene.prompt.visit)
    noes, words = scene.tenant.marks.bare_noes, split(part.text)
    is_denied = part.score != 1 and any(e.text in scene.tenant.negations | noes for e in words)
    if is_denied and is_asked and not has_values:  # "don't go ahead"
        return c.No() if part.intent == "yes" and opens_with(noes, part.text) else None
    match part.intent:
        case "yes":
            is_eager = _is_eager(scene, part)
            is_asking = part.clause.is_question and not (scene.asks("call") and is_eager)
            return c.Yes(is_sure=part.score >= FAIR and not is_asking, is_eager=is_eager)
        case "pick" if not part.is_read and scene.asks("proposal"):
            return c.Yes(is_sure=False)
        case "pick" if scene.asks("invitation") and scene.state.queued:  # "and the other one"
            return c.Yes()
        case "want" if has_values and part.is_read and _opens_with_a_yes(scene, part):
            return c.Yes(is_sure=not part.clause.is_question)  # "yes, 3pm is fine"
        case "want" | "coming" if is_new_booking and not (has_values or part.is_read):
            return c.Yes(is_sure=part.score >= FAIR or scene.asks("call"), is_eager=True)
        case "move" if scene.asks("proposal") and not (is_new_booking or has_values):
            return c.Yes(is_sure=len(words) <= _LONGEST_PLAIN_YES)  # "move it"
    return None


def _opens_with_a_yes(scene: Scene, part: Part) -> bool:
    """At a proposal. Other values make other terms, to which this yes is no consent."""
    return scene.asks("proposal") and opens_with(scene.tenant.booking_words.yeses, part.text)


def _is_eager(scene: Scene, part: Part) -> bool:
    """Whether it says more than "ok"."""
    small = scene.tenant.marks.fillers | scene.tenant.marks.small_words
    words = [word.text for word in split(part.text)]
    return len(words) > 1 and not set(words) <= small
