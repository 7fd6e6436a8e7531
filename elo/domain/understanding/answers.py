"""Reads a message's answer to the open prompt: a pick, a yes, a no, or a checkpoint's option."""

from collections.abc import Iterator

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import commands as c
from elo.domain.dialog.merging import merge
from elo.domain.dialog.prompts import checkpoint_prompt
from elo.domain.facts.clauses import Mention
from elo.domain.facts.when import When
from elo.domain.text.cleaning import cleaned
from elo.domain.text.phrases import Cue, meant
from elo.domain.text.words import find, fold, mentions, split
from elo.domain.understanding.readings import ASKING, WANTING, Part, Readings
from elo.domain.understanding.scene import Scene, plain_pick
from elo.domain.workflows.agent import Question

_SURE_YES = 0.45
_CONSENT = 0.75  # the score from which a yes may change the diary
_MISGIVINGS = ("price", "what_if", "unclear", "unsubscribe", "show", "correct")
_LONGEST_PLAIN_YES = 2  # words
_NO_PICKS = (*ASKING, "later", "hold", "person", "complaint", "urgent", "chat", "thanks", "another")


def plain_answer(scene: Scene, readings: Readings) -> c.Command | None:
    """A button, a label or a number, which says nothing else: "Parking" is then no name."""
    number = plain_pick(scene.tenant, scene.stack, readings.text)
    if not number or not scene.options[number - 1].commands:
        return None
    is_number = fold(readings.text.strip()) != fold(scene.options[number - 1].label)
    if is_number and scene.asks("field") and scene.state.asked in readings.facts:
        trial, answer = scene.state.copied(), readings.facts[scene.state.asked or ""]
        if answer.is_sure and merge(scene.tenant, trial, [answer], scene.now).changed:
            return None  # it is a good answer to the open question
    return c.Pick(number=number, words=readings.text, by="option")


def picks(scene: Scene, readings: Readings) -> Iterator[c.Pick | c.Prefer]:
    """Those in other words: "the second one", "whichever is latest", "2 then"."""
    earlier = scene.prompt.passed_over if scene.prompt else ()
    count = len(earlier if scene.asks("proposal", "confirm", "call") else scene.options)
    for part in readings.parts if count > 1 else ():
        is_idle = part.intent in _NO_PICKS and part.score >= _SURE_YES
        if (
            is_idle
            or part.intent in ASKING
            or not (found := _position(scene, readings, part, count))
        ):
            continue
        number, start, end = found
        readings.drop_values(start, end)
        part.is_read, part.intent = True, "pick" if part.intent != "cancel" else part.intent
        if earlier:
            yield c.Prefer(when=When.at(earlier[number - 1]), words=part.text, by="examples")
        else:
            yield c.Pick(number=number, words=part.text, by="examples", is_sure=False)


def yes_or_no(scene: Scene, readings: Readings) -> Iterator[c.Command]:
    for part in readings.parts:
        if command := _answer_in(scene, part):
            part.is_read = True
            is_in_doubt = isinstance(command, c.Yes) and _falls_short(scene, readings, part)
            told = {"words": part.text, "by": "examples"}
            yield command.model_copy(update=told | {"is_sure": command.is_sure and not is_in_doubt})


def _falls_short(scene: Scene, readings: Readings, yes: Part) -> bool:
    """Whether a yes that would change something is faint, or comes with an "if" or a "but"."""
    if not (scene.asks("proposal", "confirm", "checkpoint")):
        return False
    others = [part for part in readings.parts if part is not yes]
    hedges = scene.tenant.marks.reservations
    has_hedge = any(
        part.intent in _MISGIVINGS
        or (
            part.intent not in WANTING
            and any(not each.start for each in find(hedges, split(part.text)))
        )
        for part in others
    )
    return has_hedge or max(part.score for part in (yes, *readings.having("yes"))) < _CONSENT


def at_checkpoint(scene: Scene, readings: Readings, question: Question) -> c.Command | None:
    """The option that the message means by its code or one of its phrases.

    Words that mean the way out need a yes, unless they are just that option's own phrase.
    """
    text, options = readings.text, question.options
    if not (cue := meant(_cues_of(question), text, scene.tenant.negations)) or readings.has(
        "what_if"
    ):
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
    cue = meant(_cues_of(question), words, tenant.negations)
    approving = [each.code for each in options if each.effect == "approve"]
    is_yes = any(
        fold(words) == fold(each.options.get("agree", "")) for each in tenant.wordings.values()
    )
    return (
        options[int(cue.code)].code
        if cue
        else approving[0]
        if is_yes and len(approving) == 1
        else answer
    )


def _cues_of(question: Question) -> list[Cue]:
    every = enumerate(question.options)
    return [Cue(code=str(n), phrases=(*each.phrases, each.label, each.code)) for n, each in every]


def _answer_in(scene: Scene, part: Part) -> c.Command | None:
    """Words with a negation agree only if they are an example to the letter: "why not"."""
    is_asked = scene.asks("call", "proposal", "confirm", "when", "checkpoint", "invitation")
    has_values = any(each.stance != "mentioned" for each in part.mentions)
    is_new_booking = is_asked and not scene.is_booked and not (scene.prompt and scene.prompt.visit)
    denials = scene.tenant.negations | scene.tenant.marks.bare_noes
    is_denied = part.score != 1 and any(word.text in denials for word in split(part.text))
    match part.intent:
        case "pick" if not part.is_read and scene.asks("proposal"):
            return c.Yes(is_sure=False)
        case "yes" | "want" | "coming" | "move" if is_denied and is_asked and not has_values:
            return c.No() if part.intent == "yes" else None  # "don't go ahead"
        case "yes":
            is_sure = part.score >= _SURE_YES and not part.clause.is_question
            return c.Yes(is_sure=is_sure, is_eager=_is_eager(scene, part))
        case "want" | "coming" if is_new_booking and not (has_values or part.is_read):
            return c.Yes(is_sure=part.score >= _SURE_YES or scene.asks("call"), is_eager=True)
        case "move" if scene.asks("proposal") and not (is_new_booking or has_values):
            return c.Yes(is_sure=len(split(part.text)) <= _LONGEST_PLAIN_YES)  # "move it"
        case "no" | "skip":
            return c.No()
        case "never_mind" if scene.prompt and scene.prompt.interrupts:
            return c.Keep()
        case "decline" if scene.asks("field"):
            field = scene.tenant.funnel.field(scene.state.asked or "")
            is_giving_up = field and field.required and scene.state.last_changed
            return c.Call(code="cancel", is_sure=False) if is_giving_up else c.No()
        case "decline" | "later":
            return c.Later()
        case "hold":
            return c.Hold()
        case "other_times":
            return c.OtherOptions()
    return None


def _is_eager(scene: Scene, part: Part) -> bool:
    """Whether it says more than "ok"."""
    small = scene.tenant.marks.fillers | scene.tenant.marks.small_words
    words = [word.text for word in split(part.text)]
    return len(words) > 1 and not set(words) <= small


def _position(
    scene: Scene, readings: Readings, part: Part, count: int
) -> tuple[int, int, int] | None:
    """The number of the option that the clause points at, and where those words start and end."""
    tenant = scene.tenant
    words = [word for word in split(readings.text) if part.holds(word.start, word.end)]
    idle = tenant.marks.option_words | tenant.marks.fillers
    is_short = sum(word.text not in idle for word in words) <= 1
    cues, ordinals = tenant.booking_words, [each.ordinals for each in tenant.wordings.values()]
    places = [(count, cues.last_option), (1, cues.first_option)]
    places += [((count + 1) // 2, cues.middle_option)] * (count % 2)
    for names in ordinals:
        places += [(n, each[:1]) for n, each in enumerate(names[:count], 1)]
    if is_short or part.intent == "pick":  # "two" and "2" may as well be an hour
        places += [
            (n, (str(n), *each)) for names in ordinals for n, each in enumerate(names[:count], 1)
        ]
    for number, phrases in places:
        for place in reversed(list(find(phrases, words))):
            word = words[place[-1]]
            over = [m for m in part.mentions if m.start < word.end and word.start < m.end]
            is_numbered = any(find(cues.numbering, words)) or words[-1].text == "one" != word.text
            is_denied = any(
                w.text in tenant.negations - tenant.marks.bare_noes
                for w in words[max(place.start - 2, 0) : place.start]
            )
            has_own_day = part.intent != "pick" and any(
                m.when and m.when.days for m in part.mentions if m not in over
            )
            if not (is_denied or has_own_day) and not any(
                _outranks_a_pick(scene, each, is_numbered) for each in over
            ):
                return number, words[place.start].start, word.end
    return None


def _outranks_a_pick(scene: Scene, mention: Mention, is_numbered: bool) -> bool:
    """Whether the word belongs to a day or a time: "the 3rd", "at 2", "first thing Friday"."""
    when = mention.when or When()
    if mention.kind != "when" or mention.stance == "refused":
        return True
    if when.but(order=None, direction=None) == When():
        return False
    offered = scene.prompt.offered if scene.prompt else ()
    is_offered = any(each.time() in when.times for each in offered)
    is_only_one = bool(when.days) != bool(when.times) and not when.hours
    is_bare = is_only_one and all(day.said == "number" for day in when.days)
    return not (is_bare and (is_numbered or not (mention.is_sure or is_offered)))
