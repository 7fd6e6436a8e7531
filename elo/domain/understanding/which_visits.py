"""Reads which of several appointments a message is about, and which it spares."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from uuid import UUID

from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import SURE, Mention
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.appointments import Appointment
from elo.domain.text.words import Word, find, mentions, opens_with, split
from elo.domain.understanding.intents import ASKING
from elo.domain.understanding.naming import named_wholly_and_partly
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene

_CHANGING = ("move", "cancel", "cannot_come")
_STAYING = ("keep", "coming")
_NO_CORRECTIONS = ("yes", "another", "show", "note", "chat", *_STAYING, *ASKING)


class _Reference(NamedTuple):
    """Words that point at some of the appointments."""

    start: int
    visits: frozenset[UUID]
    is_a_time: bool = False


def visits_meant(
    scene: Scene, readings: Readings, *, is_moving: bool, by: Part | None = None
) -> tuple[UUID, ...]:
    """Returns those that fit best, by day, time, person, service or staff. None if all do alike.

    Of a move and a cancellation in one message, each names its own. `by` is the one in question.
    """
    if len(scene.visits) < (2 if scene.is_booked else 1):  # a request under way is a rival too
        return ()
    votes, spared = Counter[UUID](), set[UUID]()
    is_one_of_two = by and readings.has("move") and readings.has("cancel")
    is_on_its_own = by and is_one_of_two and _named_in(scene, readings, [by])
    for part in [by] if by and is_on_its_own else readings.parts:
        for each in _references(scene, readings, part, is_moving=is_moving):
            is_spared = _stays(scene, readings, part) or _is_excepted(scene, readings, part, each)
            (spared if is_spared else votes).update(each.visits)
    left = [each.id for each in scene.visits if each.id not in spared]
    best = max((votes[each] for each in left), default=0)
    return tuple(each for each in left if votes[each] == best) if best or spared else ()


def are_all_meant(scene: Scene, readings: Readings, part: Part) -> bool:
    """Whether it is for all the visits that fit: "both", "those", "the cut and the shave"."""
    one_each = {e.visits for e in _references(scene, readings, part) if len(e.visits) == 1}
    is_a_list = len(one_each) > 1 and mentions(scene.tenant.marks.joiners, part.text)
    cues = scene.tenant.booking_words
    is_excepting = mentions(cues.excepting, readings.text)
    return is_a_list or mentions(cues.every, readings.text if is_excepting else part.text)


def meant_instead(scene: Scene, readings: Readings) -> c.Cancel | c.Move | None:
    """Reads "no, I meant the massage" while another visit's change is being talked over.

    A day names a visit only in a cancellation, since in a move it says where to.
    """
    if not (scene.prompt and scene.prompt.visit and scene.asks("proposal", "when", "confirm")):
        return None
    is_cancelling = any(each.terms and each.terms.act == "cancel" for each in scene.options)
    if readings.has("move" if is_cancelling else "cancel", *_NO_CORRECTIONS):
        return None
    wanted = [e for part in readings.parts for e in part.mentions if e.stance in ("wanted", "only")]
    naming = [e for e in wanted if e.kind == "service" or (is_cancelling and e.kind == "when")]
    meant = [
        v.id for v in scene.visits if naming and all(fits(scene, readings, v, e) for e in naming)
    ]
    is_a_list = is_cancelling and any(e.when and e.when.days[1:] for e in naming)
    talked_of = next((e.terms.visits for e in scene.options if e.terms), (scene.prompt.visit,))
    if not meant or (meant[1:] and not is_a_list) or set(meant) == set(talked_of):
        return None
    for part in readings.parts:
        for each in [e for e in part.mentions if is_cancelling or e.kind == "service"]:
            readings.drop_values(each.start, each.end)
        part.is_read, part.intent = True, "want" if part.mentions else None
    about = {"visits": meant, "names_booking": True, "words": readings.text}
    if is_cancelling:
        return c.Cancel.model_validate(about | {"is_for_all": True})
    return c.Move.model_validate(about)


def second_move(scene: Scene, readings: Readings) -> c.Move | None:
    """Sets apart the later half of "move piano to Thursday and guitar to Friday"."""
    every = [each for part in readings.having("move", "want") for each in part.mentions]
    kinds = [each.kind for each in every]
    if not readings.has("move") or kinds != ["service", "when"] * 2:
        return None
    first, second = (
        [v.id for v in scene.visits if fits(scene, readings, v, e)] for e in every[::2]
    )
    if len(first) != 1 or len(second) != 1 or first == second:
        return None
    readings.drop_values(every[2].start, every[3].end)
    where_to = every[1].model_copy(update={"stance": "wanted"})
    for part in readings.having("move", "want"):
        part.mentions = [where_to if each is every[1] else each for each in part.mentions]
        part.is_read, part.intent = True, part.intent if part.mentions else None
    return c.Move(visits=tuple(second), words=readings.text[every[2].start : every[3].end])


def spares_some(scene: Scene, readings: Readings, part: Part) -> bool:
    """Whether the clause keeps some visits while another is changed: "and keep my son's"."""
    if not _stays(scene, readings, part):
        return False
    if named := _named_in(scene, readings, [part]):
        return len(named) < len(scene.visits)
    if mentions(scene.tenant.booking_words.the_rest, part.text):
        return len(scene.visits) > 1
    changed = _named_in(scene, readings, readings.having(*_CHANGING))
    are_all_theirs = all(is_for_another(scene, e) for e in scene.visits if e.id in changed)
    is_of_the_writer = mentions(scene.tenant.booking_words.the_writer, part.text)
    return 0 < len(changed) < len(scene.visits) and are_all_theirs and is_of_the_writer


def fits(scene: Scene, readings: Readings, visit: Appointment, mention: Mention) -> bool:
    assert scene.diary
    match mention.kind:
        case "when":
            return bool(
                mention.when and mention.when.covers(visit.start.date(), visit.start.time())
            )
        case "service":
            told = {word.text for word in split(readings.words_of(mention))}
            whole, partly = named_wholly_and_partly(scene.tenant, told)
            codes = {mention.code, *(() if whole else partly)}  # "my lessons" may be any of them
            return not codes.isdisjoint(scene.diary.schedule.parts_of(visit.service))
        case "staff":
            return mention.code in visit.resources
    return mention.kind == "who" and is_for_another(scene, visit)


def _named_in(scene: Scene, readings: Readings, parts: Sequence[Part]) -> set[UUID]:
    every = (each for part in parts for each in _references(scene, readings, part))
    return {visit for each in every for visit in each.visits}


def _references(
    scene: Scene, readings: Readings, part: Part, *, is_moving: bool = False
) -> Iterator[_Reference]:
    """In a move, the day and the staff that are wished for point at no appointment.

    Nor does a service that is kept in the same breath as another is refused.
    """
    refuses = any(each.stance == "refused" for each in part.mentions)
    for each in part.mentions:
        is_wished = is_moving and each.kind in ("when", "staff") and each.stance == "wanted"
        if not (is_wished or (refuses and each.stance == "only")):
            fitting = frozenset(
                visit.id for visit in scene.visits if fits(scene, readings, visit, each)
            )
            yield _Reference(each.start, fitting, each.kind == "when")
    words, cues = readings.words_in(part), scene.tenant.booking_words
    theirs = frozenset(each.id for each in scene.visits if is_for_another(scene, each))
    own = frozenset(each.id for each in scene.visits) - theirs
    relatives = {each.start for each in part.mentions if each.kind == "who"}
    for phrases, visits in ((cues.mine, own), (cues.theirs, theirs)):
        for place in find(phrases, words):
            if relatives.isdisjoint(word.start for word in words[place.start : place.stop + 1]):
                yield _Reference(words[place.start].start, visits)
    for word in words:
        if named := frozenset(each.id for each in scene.visits if _is_its_name(word.text, each)):
            yield _Reference(word.start, named)
    wished = [each for each in part.mentions if is_moving and each.stance == "wanted"]
    placed = () if scene.options else _by_place(scene, words)
    yield from (one for one in placed if not any(e.start <= one.start < e.end for e in wished))


def _by_place(scene: Scene, words: Sequence[Word]) -> Iterator[_Reference]:
    """In the order of their dates, as they are listed."""
    cues, visits = scene.tenant.booking_words, scene.visits
    names = [(visits[:1], (*cues.first_option, *cues.the_next)), (visits[-1:], cues.last_option)]
    for wording in scene.tenant.wordings.values():
        pairs = zip(visits, wording.ordinals, strict=False)
        names += (([visit], (ordinal,)) for visit, (ordinal, *_) in pairs)
    nouns = {place.start for place in find(cues.an_appointment, words)}
    for meant, phrases in names:
        for place in find(phrases, words):
            if not nouns.isdisjoint({*place[1:], place.stop}):
                yield _Reference(words[place.start].start, frozenset(each.id for each in meant))


def _stays(scene: Scene, readings: Readings, part: Part) -> bool:
    """Beside a change: "keep Emma's", "but Emma will"."""
    changing = readings.having(*_CHANGING)
    if not changing or part in changing:
        return False
    follows = changing[0].clause.start < part.clause.start and part.intent is None
    is_kept = part.intent in _STAYING or part.clause.intents.get("keep", 0) >= SURE
    if {each.stance for each in part.mentions} == {"only"}:  # or "cancel, but only the massage"
        is_said_so = mentions(scene.tenant.booking_words.keeping, part.text)
        is_kept |= is_said_so or bool(_named_in(scene, readings, changing))
    return is_kept or (follows and opens_with(scene.tenant.marks.hedges, part.text))


def _is_excepted(scene: Scene, readings: Readings, part: Part, reference: _Reference) -> bool:
    """A refused day is that of the visit to be changed, so only an "except" spares one."""
    before = [word for word in split(readings.text) if word.start < reference.start]
    own = [word for word in readings.words_in(part) if word.start < reference.start]
    exceptions = find(scene.tenant.booking_words.excepting, before)
    if any(before[place[-1]] in own for place in exceptions):
        return True
    denials = scene.tenant.negations - scene.tenant.marks.bare_noes
    is_denied = any(word.text in denials for word in own[:1])  # "not Emma's"
    return is_denied and not reference.is_a_time and part.intent not in _CHANGING


def is_for_another(scene: Scene, visit: Appointment) -> bool:
    assert scene.form
    set_aside = scene.state.request.own_name
    own = value_at(scene.state.context, scene.form.name) if set_aside is None else set_aside
    return bool(visit.for_whom) or visit.name != own


def _is_its_name(word: str, visit: Appointment) -> bool:
    """In any form: "Emma's", "Маши"."""
    name = next((each.text for each in split(visit.for_whom or visit.name or "")), "")
    return len(name) > 2 and word.startswith(name[:-1]) and len(word) - len(name) in (0, 1)
