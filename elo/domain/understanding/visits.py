"""Reads what is wanted of an appointment that stands, and which appointment is meant."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import FAIR, PLAIN, Mention
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.appointments import Appointment
from elo.domain.text.words import mentions, opens_with, split
from elo.domain.understanding import services
from elo.domain.understanding.intents import ASKING, WANTING
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene

_LONGEST_DELAY = timedelta(minutes=30)  # of "be there at 3:15"
_SURE_ENOUGH = 0.4  # to call a person about a booking that the dialog does not hold


def commands_for(scene: Scene, readings: Readings, prefer: c.Prefer | None) -> Iterator[c.Command]:
    is_refusing = bool(scene.is_settled and prefer and prefer.is_refusal)
    for part in readings.parts:
        if _is_overruled(scene, readings, part, prefer):
            part.is_read = True
            continue
        intent = "cannot_come" if is_refusing and part.intent == "want" else part.intent
        if intent == "coming" and _is_arriving_late(scene, part):
            intent = "late"
        if command := _command(scene, readings, part, intent, prefer):
            part.is_read = True
            words = readings.text.strip() if intent == "late" else part.text
            yield command.model_copy(update={"words": words, "by": "examples"})


def _is_overruled(scene: Scene, readings: Readings, part: Part, prefer: c.Prefer | None) -> bool:
    """By what else is said: "my trip is off, so I'll be there", "never mind, make it Friday"."""
    later = readings.parts[readings.parts.index(part) + 1 :]
    if spared := _spared(scene, readings):
        return part in spared
    match part.intent:
        case "late":
            return any(each.intent == "late" for each in later)
        case "coming":
            return readings.has("late")
        case "never_mind":
            wishes = (one for each in later if each.intent in WANTING for one in each.mentions)
            goes_on = (
                not scene.visits
                and not services.chosen(scene)
                and any(e.intent in (*ASKING, "describe") for e in later)
            )
            return goes_on or any(each.stance == "wanted" for each in wishes)
        case "cancel" | "cannot_come" if not prefer:
            marks, moving = scene.tenant.marks, scene.tenant.booking_words.of_moving
            is_taken_back = any(
                (each.intent in ("coming", "keep") and not mentions(moving, each.text))
                or (part.score < FAIR and opens_with(marks.hedges, each.text))
                for each in later
            )
            return is_taken_back or (part.score < PLAIN and readings.has("coming", "keep"))
        case "keep" if mentions(scene.tenant.booking_words.of_moving, part.text):
            return readings.has("cancel")  # "don't move it, cancel it"
        case "keep" | "move" if not prefer:
            return any(each.intent == "cancel" and each.score >= PLAIN for each in later)
    return False


def _spared(scene: Scene, readings: Readings) -> list[Part]:
    """The clauses that keep some visits while another goes: "cancel mine, and keep my son's"."""
    keeping = readings.having("keep") if readings.has("cancel", "move") else ()
    return [part for part in keeping if 0 < len(_named_in(scene, part)) < len(scene.visits)]


def _named_in(scene: Scene, part: Part) -> set[UUID]:
    said = {word.text for word in split(part.text)}
    return {visit.id for visit in _own_if_said(scene, [part])} or {
        visit.id
        for visit in scene.visits
        if _is_named(visit, said) or any(_fits(scene, visit, each) for each in part.mentions)
    }


def _own_if_said(scene: Scene, parts: Sequence[Part]) -> list[Appointment]:
    """The writer's own visits, if one of the clauses says "mine" and speaks of nobody else."""
    alone = (part for part in parts if all(each.kind != "who" for each in part.mentions))
    is_said = any(mentions(scene.tenant.booking_words.mine, part.text) for part in alone)
    return [each for each in scene.visits if is_said and not _is_for_another(scene, each)]


def _command(
    scene: Scene, readings: Readings, part: Part, intent: str | None, prefer: c.Prefer | None
) -> c.Command | None:
    if intent == "keep":
        return c.Keep()
    if intent not in ("move", "cancel", "never_mind", "cannot_come", "late", "coming", "show"):
        return None
    if part.is_read and intent in ("coming", "never_mind"):
        return None
    theirs = [each for each in part.mentions if each.kind == "who" and each.stance == "wanted"]
    is_not_held = any(not any(_fits(scene, v, each) for v in scene.visits) for each in theirs)
    if intent in ("move", "cancel") and scene.visits and is_not_held:
        return c.Call(code="person")  # only a person can find "my wife's appointment"
    is_named = mentions(
        scene.tenant.marks.bookings, readings.text if intent == "cancel" else part.text
    )
    is_named |= intent == "cancel" and not scene.stage and len(split(readings.text)) > 1
    about = {
        "visits": visits_meant(scene, readings, is_moving=intent == "move" or bool(prefer)),
        "names_booking": is_named,
        "is_sure": part.score >= _SURE_ENOUGH or bool(scene.visits),
    }
    match intent:
        case "move":
            return c.Move.model_validate(about)
        case "cancel" | "never_mind":
            is_for_all = mentions(scene.tenant.booking_words.every, part.text)
            is_sure = part.score >= PLAIN or (about["is_sure"] and is_named)
            return c.Cancel.model_validate(about | {"is_for_all": is_for_all, "is_sure": is_sure})
        case "show":
            return c.Show.model_validate(about)
        case "late":
            lengths = [each.number for _, each in readings.mentions("minutes")]
            told = about | {"news": intent, "minutes": lengths[-1] if lengths else None}
            return c.Tell.model_validate(told)
        case "cannot_come" if prefer and not prefer.is_refusal and scene.visits:
            return c.Move.model_validate(about)
    return (
        c.Tell.model_validate(about | {"news": intent})
        if scene.visits or intent != "coming"
        else None
    )


def _is_arriving_late(scene: Scene, part: Part) -> bool:
    """As "be there at 11:15" is, on the day of a visit at 11."""
    today = scene.tenant.local(scene.now).date()
    times = [each.when.hour for each in part.mentions if each.when and each.when.hour]
    return any(
        timedelta()
        < datetime.combine(today, moment) - visit.start.replace(tzinfo=None)
        <= _LONGEST_DELAY
        for moment in times
        for visit in scene.visits
    )


def visits_meant(scene: Scene, readings: Readings, *, is_moving: bool) -> tuple[UUID, ...]:
    """The appointments that fit the message best, by day, time, name, service or staff."""
    if len(scene.visits) < 2:
        return ()
    if spared := _spared(scene, readings):
        kept = set[UUID]().union(*(_named_in(scene, part) for part in spared))
        return tuple(each.id for each in scene.visits if each.id not in kept)
    every = [each for part in readings.parts for each in part.mentions]
    telling = [
        m for m in every if not (is_moving and m.kind in ("when", "staff") and m.stance == "wanted")
    ]
    said = {word.text for word in split(readings.text)}
    own = _own_if_said(scene, readings.having("move", "cancel", "cannot_come"))
    scores = {
        visit.id: sum(_fits(scene, visit, each) for each in telling) + _is_named(visit, said)
        for visit in own or scene.visits
    }
    best = max(scores.values())
    return tuple(each for each, score in scores.items() if score == best) if best or own else ()


def _fits(scene: Scene, visit: Appointment, mention: Mention) -> bool:
    assert scene.form and scene.diary
    match mention.kind:
        case "when":
            return bool(
                mention.when and mention.when.covers(visit.start.date(), visit.start.time())
            )
        case "service":
            return mention.code in scene.diary.schedule.parts_of(visit.service)
        case "staff":
            return mention.code in visit.resources
        case "who":
            return _is_for_another(scene, visit)
    return False


def _is_for_another(scene: Scene, visit: Appointment) -> bool:
    assert scene.form
    set_aside = scene.state.request.own_name
    own = value_at(scene.state.context, scene.form.name) if set_aside is None else set_aside
    return bool(visit.for_whom) or visit.name != own


def _is_named(visit: Appointment, said: set[str]) -> bool:
    """In any form: "Emma's", "Маши"."""
    names = [word.text for word in split(visit.for_whom or visit.name or "")][:1]
    return any(
        word[: len(name) - 1] == name[:-1] and len(word) - len(name) in (0, 1)
        for name in names
        for word in said
        if len(name) > 2
    )
