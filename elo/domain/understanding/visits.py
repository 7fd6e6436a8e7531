"""Reads what is wanted of an appointment that stands, and which appointment is meant."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta

from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import FAIR, PLAIN
from elo.domain.facts.when import When
from elo.domain.text.words import mentions, opens_with, split
from elo.domain.understanding import services
from elo.domain.understanding.intents import ASKING, WANTING
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene
from elo.domain.understanding.which_visits import (
    are_all_meant,
    fits,
    is_for_another,
    spares_some,
    visits_meant,
)

_LONGEST_DELAY = timedelta(minutes=30)  # of "be there at 3:15"
_SURE_ENOUGH = 0.4  # to call a person about a booking that the dialog does not hold


def commands_for(scene: Scene, readings: Readings, prefer: c.Prefer | None) -> Iterator[c.Command]:
    is_refusing = bool(prefer and prefer.is_refusal)
    is_harmless = bool(prefer and is_refusing and _spares_every_visit(scene, prefer.when.refused))
    for part in readings.parts:
        if _is_overruled(scene, readings, part, prefer):
            part.is_read = True
            continue
        intent = part.intent
        if is_refusing and intent == "want" and scene.is_settled:
            intent = "cannot_come"
        if is_harmless and intent == "cannot_come":
            continue
        if intent == "coming" and _is_arriving_late(scene, part):
            intent = "late"
        if intent in (None, "pick", "want", "another", "yes") and _picks_all_to_cancel(scene, part):
            intent = "cancel"
        if command := _command(scene, readings, part, intent, prefer):
            part.is_read = True
            words = readings.text.strip() if intent == "late" else part.text
            yield command.model_copy(update={"words": words, "by": "examples"})


def _spares_every_visit(scene: Scene, refused: Sequence[When]) -> bool:
    """Working until two rules out no visit at three, and nor does refusing a time on offer."""

    def covers(starts: Iterable[datetime | None]) -> bool:
        return any(e.covers(at.date(), at.time()) for at in starts if at for e in refused)

    is_beside = all((each.times or each.hours) and not each.names_days for each in refused)
    is_beside |= covers(each.terms.start for each in scene.options if each.terms)
    return is_beside and bool(scene.visits) and not covers(each.start for each in scene.visits)


def _picks_all_to_cancel(scene: Scene, part: Part) -> bool:
    """Whether "both" answers the question which appointment is to be cancelled."""
    firsts = [next(iter(each.commands), None) for each in scene.options]
    is_asked = scene.asks("choose") and all(isinstance(each, c.Cancel) for each in firsts)
    return is_asked and mentions(scene.tenant.booking_words.every, part.text)


def _is_overruled(scene: Scene, readings: Readings, part: Part, prefer: c.Prefer | None) -> bool:
    """By what else is said: "my trip is off, so I'll be there", "never mind, make it Friday"."""
    later = readings.parts[readings.parts.index(part) + 1 :]
    if sparing := [each for each in readings.parts if spares_some(scene, readings, each)]:
        return part in sparing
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
        case "cancel" if part.score < FAIR and _keeps_part_of_a_visit(scene, readings):
            return True  # "drop the face, only the back"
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


def _keeps_part_of_a_visit(scene: Scene, readings: Readings) -> bool:
    kept = {each.code for _, each in readings.mentions("service") if each.stance == "only"}
    return bool(kept - {visit.service for visit in scene.visits})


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
    is_not_held = any(
        not any(fits(scene, readings, v, each) for v in scene.visits) for each in theirs
    )
    if intent in ("move", "cancel") and scene.visits and is_not_held:
        return c.Call(code="person")  # only a person can find "my wife's appointment"
    is_being_arranged = scene.state.request.own_name is not None and not scene.is_booked
    if intent in ("cancel", "cannot_come") and is_being_arranged and _is_theirs(scene, readings):
        return c.Call(code="cancel")  # the other's request, and not the writer's own visit
    is_named = mentions(
        scene.tenant.marks.bookings, readings.text if intent == "cancel" else part.text
    )
    is_named |= intent == "cancel" and not scene.stage and len(split(readings.text)) > 1
    is_moving = intent == "move" or (bool(prefer) and not readings.has("move"))
    about = {
        "visits": visits_meant(scene, readings, is_moving=is_moving, by=part),
        "names_booking": is_named,
        "is_sure": part.score >= _SURE_ENOUGH or bool(scene.visits),
    }
    match intent:
        case "move":
            return c.Move.model_validate(about)
        case "cancel" | "never_mind":
            is_for_all = are_all_meant(scene, readings, part)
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


def _is_theirs(scene: Scene, readings: Readings) -> bool:
    """Whether the message speaks of another's visit, and no such visit is booked."""
    cues = scene.tenant.booking_words
    is_of_another = any(readings.mentions("who")) or mentions(cues.theirs, readings.text)
    is_of_another &= not mentions(scene.tenant.marks.bookings, readings.text)  # "my appointment"
    return is_of_another and not any(is_for_another(scene, each) for each in scene.visits)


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
