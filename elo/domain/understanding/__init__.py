"""Turns what the chord read in a message into commands. No text goes further than this."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from elo.domain.catalog.booking import Books
from elo.domain.catalog.booking_form import form_of
from elo.domain.catalog.requests import REQUEST_OF
from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import FAIR, GOOD
from elo.domain.facts.entities import Outcome
from elo.domain.text.words import split
from elo.domain.understanding import (
    answers,
    checkpoints,
    counts,
    dated_visits,
    facts,
    pets,
    picking,
    services,
    suggestions,
    visits,
    wishes,
)
from elo.domain.understanding.emergencies import whom_to_ring
from elo.domain.understanding.questions import Matcher, Questions
from elo.domain.understanding.readings import Part, Readings, readings_of
from elo.domain.understanding.scene import Scene, message_for
from elo.domain.understanding.services import Named
from elo.domain.understanding.subjects import Subjects
from elo.domain.understanding.which_visits import meant_instead, second_move, visits_meant
from elo.domain.values import Json

__all__ = ["Matcher", "Scene", "from_channel", "message_for", "understand"]

_CALLS = ("person", "complaint", "urgent", "restart")
_OF_LISTS: dict[str | None, type[c.Command]] = {
    "waitlist": c.JoinWaitingList,
    "show_waitlist": c.ShowWaitingList,
    "unsubscribe": c.RefuseInvitations,
}
_PATTER = 0.25  # the score from which words beside a request are only small talk
_FEWEST_IN_A_NOTE = 5  # telling words, from which faint small talk is passed to the staff
_FEWEST_TELLING = 2  # words, below which what is unread is noise


def understand(
    scene: Scene, text: str, outcomes: Sequence[Outcome], match: Matcher
) -> list[c.Command]:
    """Every clause ends as a command: if as nothing else, then as small talk or as unread."""
    readings = readings_of(scene, text, outcomes)
    if pick := picking.plain_answer(scene, readings):
        return [pick]
    facts.keep_an_answer_whole(scene, readings)
    commands: list[c.Command] = [*_calls(scene, readings), *picking.picks(scene, readings)]
    if any(isinstance(each, c.Call) and each.code == "urgent" for each in commands):
        commands += whom_to_ring(scene)
    if scene.checkpoint and (
        option := checkpoints.at_checkpoint(scene, readings, scene.checkpoint)
    ):
        commands.append(option)
    commands += _of_the_request(scene, readings)
    commands += answers.yes_or_no(scene, readings)
    commands += answers.by_signing_up(scene, commands)
    passage = pets.about_an_unlisted_animal(scene, readings)
    commands += (
        guesses := [passage] if passage else suggestions.suggested(scene, readings, commands)
    )
    asks = Questions(scene, match, commands).asked_in(readings)
    commands += (each for each in asks if each.source or each.prices or each.stock or not passage)
    for each in guesses:
        readings.mark_read(each.words)
    commands += filter(None, (_what_is_left(scene, part, commands) for part in readings.parts))
    commands += counts.kept_as_a_reason(scene, readings, commands)
    commands = _with_a_whole_note(scene, text, _without_idle_noes(readings, commands))
    return _with_notes_placed(scene, readings, commands)


def from_channel(scene: Scene, text: str, phone: str | None, media: Json | None) -> list[c.Command]:
    """What a message says beside its words: the sender's number, and what cannot be read."""
    path = form.phone if (form := form_of(scene.tenant)) else Books().phone
    commands: list[c.Command] = [c.Set(path=path, value=phone, by="default")] if phone else []
    if (media or {}).get("transcribed") is False:
        commands.append(c.Unsupported(what="voice"))
    elif media and not text.strip():
        commands.append(c.Unsupported(what="media"))
    return commands


def _calls(scene: Scene, readings: Readings) -> Iterator[c.Command]:
    """Those for a person or a new start, and any for which the funnel has a call of its own."""
    for part in readings.parts:
        for intent, score in part.clause.intents.items():
            code = REQUEST_OF.get(intent, intent)
            is_own = code not in ("agree", "decline", "cancel") and scene.tenant.funnel.call(
                scene.state.stage, code
            )
            if (intent == part.intent or score >= 1) and (intent in _CALLS or is_own):
                part.is_read = True
                part.intent = part.intent if intent in _CALLS or intent != part.intent else None
                yield c.Call(code=code, words=part.text, by="examples")
    for part in readings.having("series"):
        part.is_read = True
        yield c.Unsupported(what="series", words=part.text, by="examples")


def _of_the_request(scene: Scene, readings: Readings) -> Iterator[c.Command]:
    """What, for whom and when, and what is to become of a visit that is booked."""
    yield from filter(None, [meant_instead(scene, readings) or second_move(scene, readings)])
    yield from filter(None, [apart := dated_visits.beside_a_change(scene, readings)])
    field = facts.field_to_change(scene, readings)
    named, others = pets.shared_out(scene, readings, [] if apart else _services_in(scene, readings))
    if not others:
        named, others = dated_visits.shared_out(scene, readings, named)
    wanted = [each.code for each in named if each.stance != "refused"] or services.chosen(scene)
    prefer = wishes.prefer_in(scene, readings, wanted) if scene.form else None
    if others and scene.is_booked:  # the time is the first new visit's, and moves nothing
        others[0], prefer = others[0].model_copy(update={"prefer": prefer}), None
    subjects = Subjects(scene, readings, named, prefer)
    yield from (about := [*(others or subjects.commands())])
    if not about:
        yield from counts.further(scene, readings, subjects.named)
    yield from facts.commands_for(scene, readings)
    yield from services.commands_for(scene, readings, subjects.named)
    yield from suggestions.ambiguous_beside(scene, readings, named)
    if not (about or prefer) and services.is_asked_for_again(scene, readings, named):
        yield c.Prefer(words=readings.text)
    if not (scene.is_booked and any(isinstance(each, c.AnotherVisit) for each in about)):
        yield from (told := list(visits.commands_for(scene, readings, subjects.prefer)))
        cannot_come = any(isinstance(e, c.Tell) and e.news == "cannot_come" for e in told)
        prefer = None if cannot_come and scene.is_settled else subjects.prefer
        yield from filter(None, [prefer])
    if field and not (named or prefer):
        yield _reopened(scene, readings, field.path)


def _services_in(scene: Scene, readings: Readings) -> list[Named]:
    """By name; or else by a word that picks an option, or another kind of the chosen one."""
    named = services.named_in(scene, readings)
    if len(named) == 1 and len(split(named[0].words)) == 1:  # an offered name may have that word
        named = suggestions.among_options(scene, readings) or named
    named = (
        named
        or suggestions.among_options(scene, readings)
        or suggestions.completed(scene, readings)
        or list(filter(None, [services.variant_in(scene, readings)]))
    )
    named += suggestions.dropped_loosely(scene, readings, named)
    return named + suggestions.named_beside(scene, readings, named)


def _reopened(scene: Scene, readings: Readings, path: str) -> c.Command:
    for part in readings.parts:
        part.is_read = True
        part.intent = None if part.intent in ("no", "correct") else part.intent
    if scene.form and scene.is_booked and path in scene.form.moment:
        return c.Move(words=readings.text)
    return c.Reopen(path=path, words=readings.text)


def _what_is_left(scene: Scene, part: Part, commands: Sequence[c.Command]) -> c.Command | None:
    told = {"words": part.text, "by": "examples"}
    if part.intent in ("greeting", "thanks"):
        return c.SmallTalk.model_validate(told | {"kind": part.intent})
    if kind := _OF_LISTS.get(part.intent):
        return kind.model_validate(told)
    if part.intent == "leave_waitlist":
        days = [day.on for each in part.mentions if each.when for day in each.when.days]
        leaving = {"days": days, "is_sure": part.score >= FAIR}
        return c.LeaveWaitingList.model_validate(told | leaving)
    is_a_reason = part.intent == "describe" and not (scene.is_booked or scene.tenant.mends_faults)
    is_a_reason &= not (part.is_read and [each.kind for each in part.mentions] == ["age"])
    is_a_reason &= not (part.is_read and scene.asks("field") and part.clause.details)
    is_for_the_staff = scene.form and (is_a_reason or (part.intent == "note" and scene.is_booked))
    if part.is_read and not is_for_the_staff:
        return None
    if part.intent in ("want", "times") and not (scene.is_booked or part.mentions):
        return c.Prefer.model_validate(told)
    idle = scene.tenant.marks.fillers | scene.tenant.marks.small_words
    telling = [word for word in split(part.text) if word.text not in idle]
    has_others = any(
        not isinstance(each, c.SmallTalk) and getattr(each, "path", "") not in scene.tenant.fleeting
        for each in commands
    )
    if part.intent in ("note", "describe") and scene.form:
        return c.Remark.model_validate(told | {"is_reason": part.intent == "describe"})
    leaning = max(part.clause.intents.items(), key=itemgetter(1), default=("", 0))
    is_patter = has_others and leaning[0] in ("chat", "thanks", "yes") and leaning[1] >= _PATTER
    is_said_again = part.intent == "want" and not scene.is_booked
    may_be_a_note = scene.is_booked and part.score < FAIR and len(telling) >= _FEWEST_IN_A_NOTE
    if (
        (part.intent in ("chat", "coming") and not may_be_a_note)
        or is_said_again
        or (is_patter and not scene.asks("proposal", "confirm", "checkpoint"))
        or (has_others and (part.intent or not telling))
    ):
        return c.SmallTalk.model_validate(told)
    return c.Unread(words=part.text, is_sure=len(telling) >= _FEWEST_TELLING)


def _with_a_whole_note(scene: Scene, text: str, commands: list[c.Command]) -> list[c.Command]:
    """A message that only goes on the appointment goes there whole, with its numbers and dates."""
    notes = [each for each in commands if isinstance(each, c.Remark | c.Unread)]
    rest = [each for each in commands if each not in notes]
    is_only_a_note = all(
        isinstance(each, c.SmallTalk) or getattr(each, "path", "") in scene.tenant.fleeting
        for each in rest
    )
    first = next((each for each in notes if each.is_sure), None)
    first = first or (c.Unread() if split(text) and not commands else None)
    if not (first and is_only_a_note and scene.is_booked and not scene.prompt):
        return commands
    return [*rest, first.model_copy(update={"words": text.strip()})]


def _with_notes_placed(
    scene: Scene, readings: Readings, commands: list[c.Command]
) -> list[c.Command]:
    """A note is for the appointments that the message names, unless it asks for more."""
    notes = [each for each in commands if isinstance(each, c.Remark | c.Unread)]
    asks_for_more = any(isinstance(each, c.Add | c.AnotherVisit) for each in commands)
    if asks_for_more or not (notes and scene.is_booked):
        return commands
    place = {"visits": visits_meant(scene, readings, is_moving=readings.has("move"))}
    return [each.model_copy(update=place) if each in notes else each for each in commands]


def _without_idle_noes(readings: Readings, commands: list[c.Command]) -> list[c.Command]:
    """A no is no last word beside a question, or beside what may be a value."""
    may_be_a_value = any(isinstance(each, c.Unread) and not each.is_sure for each in commands)
    is_leaving = any(part.score >= GOOD for part in readings.having("decline", "later"))
    is_asking = not is_leaving and any(isinstance(each, c.Ask) for each in commands)
    may_be_a_value &= len(readings.parts) <= 2
    if [c.Yes, c.No] == [type(each) for each in commands]:  # "yes and no" says neither
        return [c.Unread(is_sure=False)]
    idle = (c.No,) * may_be_a_value + (c.Later,) * is_asking
    return [each for each in commands if not isinstance(each, idle)]
