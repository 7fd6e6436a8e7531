"""Reads several visits in one message, each on a day of its own.

Several days are otherwise a choice, so it takes a service before each, or their number.
"""

from itertools import pairwise
from typing import NamedTuple

from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import Mention
from elo.domain.facts.when import When
from elo.domain.text.words import mentions, split
from elo.domain.understanding import facts, services
from elo.domain.understanding.intents import ASKING
from elo.domain.understanding.readings import Readings
from elo.domain.understanding.scene import Scene
from elo.domain.understanding.services import Named
from elo.domain.understanding.which_visits import fits

_CHANGES = ("move", "cancel")


class _Visit(NamedTuple):
    named: list[Named]
    when: When


def shared_out(
    scene: Scene, readings: Readings, named: list[Named]
) -> tuple[list[Named], list[c.AnotherVisit]]:
    """Returns the first visit's services, and the further visits. Leaves only the first's time."""
    path, wanted = services.path_of(scene), [each for each in named if each.stance != "refused"]
    is_new = scene.form and not (scene.has_had_its_booking or scene.state.queued)
    if not (path and is_new and wanted) or _may_be_a_choice(scene, readings):
        return named, []
    whens = [
        each
        for part, each in readings.mentions("when")
        if each.when and each.stance in ("wanted", "mentioned") and part.intent not in ASKING
    ]
    visits = _by_service(wanted, whens) or _by_number(scene, readings, wanted, whens)
    if not visits:
        return named, []
    for part in readings.parts:
        if any(each in whens for each in part.mentions):
            own = {"when": visits[0].when, "stance": "wanted", "is_sure": True}
            part.mentions = [e.model_copy(update=own) if e in whens else e for e in part.mentions]
            part.intent = "want"
    for each in wanted:
        readings.mark_read(each.words)
    told = facts.lasting(scene, readings)
    details = [told[each] for each in scene.form.details if each in told] if scene.form else []
    return visits[0].named, [_further(path, each, details) for each in visits[1:]]


def beside_a_change(scene: Scene, readings: Readings) -> c.AnotherVisit | None:
    """Sets apart the new visit in "move it to Friday, and book a trim on Saturday at 10".

    That is a service which is not booked, with a day of its own.
    """
    path = services.path_of(scene)
    if not (path and scene.form and scene.is_booked and readings.has(*_CHANGES)):
        return None
    every = [each for part in readings.parts for each in part.mentions]
    dated = [
        (service, day, day.when)
        for service, day in pairwise(every)
        if service.kind == "service" and service.stance != "refused"
        if day.when and day.when.names_days
        if not any(fits(scene, readings, visit, service) for visit in scene.visits)
    ]
    if len(dated) != 1 or any(readings.mentions("who")):
        return None
    [(service, day, when)] = dated
    part = next(each for each in readings.parts if service in each.mentions)
    is_the_change, lead = part.intent in _CHANGES, readings.text[part.clause.start : service.start]
    has_its_own = readings.has("cancel") or any(e.when and e is not day for e in every)
    if not has_its_own or (is_the_change and not mentions(scene.tenant.marks.joiners, lead)):
        return None  # "change it to a trim on Saturday"
    readings.drop_values(service.start, day.end)
    for each in (path, scene.form.further_services):  # any other is the one that is booked
        readings.facts.pop(each or "", None)
    part.is_read, part.intent = True, part.intent if is_the_change else None
    named = Named(service.code or "", "wanted", readings.words_of(service))
    return _further(path, _Visit([named], when), [])


def _may_be_a_choice(scene: Scene, readings: Readings) -> bool:
    is_listing = mentions(scene.tenant.marks.alternatives, readings.text)
    cues = scene.tenant.booking_words
    is_for_several = mentions((*cues.for_two, *cues.for_several), readings.text)
    is_for_several |= any(readings.mentions("who"))
    return is_listing or is_for_several or facts.is_correction(scene, readings)


def _by_service(wanted: list[Named], whens: list[Mention]) -> list[_Visit]:
    """As in "a wash on Wednesday at 9 and a polish on Friday"."""
    in_order, dated = sorted(wanted, key=lambda each: each.start), _dated(whens)
    if len(in_order) != len(dated) or len({when.day for _, when in dated} - {None}) < len(dated):
        return []
    starts = [at for one, (day, _) in zip(in_order, dated, strict=True) for at in (one.start, day)]
    take_turns = len(dated) > 1 and all(before < after for before, after in pairwise(starts))
    return [
        _Visit([one], when) for one, (_, when) in zip(in_order, dated, strict=True) if take_turns
    ]


def _by_number(
    scene: Scene, readings: Readings, wanted: list[Named], whens: list[Mention]
) -> list[_Visit]:
    """As in "three lessons, on the 4th, the 11th and the 18th, all at 10"."""
    each_day = [when.but(days=(day,)) for _, when in _dated(whens) for day in when.days]
    counts = {
        w: n for each in scene.tenant.wordings.values() for w, n in each.prices.counts.items()
    }
    counts[str(len(each_day))] = len(each_day)
    before = split(readings.text[: whens[0].start]) if whens else ()
    counted = {
        w.text for each in facts.lasting(scene, readings).values() for w in split(each.words)
    }
    free = {word.text for word in before if not readings.is_a_value(word)} - counted  # "two tyres"
    is_counted = len(each_day) > 1 and len(each_day) in map(counts.get, free)
    return [_Visit(wanted, when) for when in each_day if is_counted]


def _dated(whens: list[Mention]) -> list[tuple[int, When]]:
    """Those that name days, with their places. A time at the end is for all that lack one."""
    last = whens[-1].when if whens else None
    times = last.times if last else ()
    return [
        (each.start, when if when.times or when.hours else when.but(times=times))
        for each in whens
        if (when := each.when) and when.days
    ]


def _further(path: str, visit: _Visit, details: list[c.Set]) -> c.AnotherVisit:
    first, *others = visit.named
    things = [c.Add(path=path, value=each.code, words=each.words) for each in others]
    return c.AnotherVisit(
        facts=(c.Set(path=path, value=first.code, words=first.words), *things, *details),
        prefer=c.Prefer(when=visit.when),
        words=first.words,
    )
