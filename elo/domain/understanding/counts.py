"""Reads a number of animals or of one service. An appointment holds one, and none may be lost."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from elo.domain.dialog import commands as c
from elo.domain.text.words import Word, find, split
from elo.domain.understanding import facts
from elo.domain.understanding.intents import WANTING
from elo.domain.understanding.readings import Readings
from elo.domain.understanding.scene import Scene
from elo.domain.understanding.services import Named


def further(
    scene: Scene, readings: Readings, named: Sequence[Named]
) -> list[c.AnotherVisit] | list[c.Remark]:
    """Each further animal or name gets a visit. A bare "two fillings" is for the staff to see."""
    wanted = [each for each in named if each.stance != "refused"]
    is_new = not (scene.has_had_its_booking or scene.state.queued)
    if not (scene.form and wanted and is_new and readings.has(*WANTING)):
        return []
    words = split(readings.text)
    animals = {words[e.start].start for e in find(scene.tenant.booking_words.animals, words)}
    of_animals = next(_counts_before(scene, readings, animals), None)
    of_services = next(_counts_before(scene, readings, {each.start for each in wanted}), None)
    if not (counted := of_animals or of_services):
        return []
    word, number = counted
    if of_animals or _lists_names(scene, readings):
        return [c.AnotherVisit(is_alike=True)] * (number - 1)
    return [c.Remark(words=e.text) for e in readings.parts if e.holds(word.start, word.end)]


def kept_as_a_reason(
    scene: Scene, readings: Readings, commands: Sequence[c.Command]
) -> list[c.Remark]:
    """Keeps a number that stands anywhere beside a service: "shorten two pairs, how much?"."""
    is_seen_to = any(isinstance(each, c.AnotherVisit | c.Remark) for each in commands)
    if not scene.form or scene.has_had_its_booking or scene.state.queued or is_seen_to:
        return []
    naming = [
        each.words
        for each in commands
        if (isinstance(each, c.Set) and each.path == scene.form.service)
        or (isinstance(each, c.Ask) and each.prices and each.prices.services)
    ]
    free = _free_counts(scene, readings, *(each for each in commands if isinstance(each, c.Set)))
    pairs = pairwise(split(readings.text))
    counts = [word for word, after in pairs if word in free and word.clause == after.clause]
    parts = (part for words in naming if words for part in readings.parts_with(words))
    counted = (part for part in parts if any(part.holds(e.start, e.end) for e in counts))
    return [c.Remark(words=part.text, is_reason=True) for part in islice(counted, 1)]


def _free_counts(scene: Scene, readings: Readings, *told: c.Set) -> list[Word]:
    """The counting words that no fact has taken for its value, and that are no day or hour."""
    every = (*facts.lasting(scene, readings).values(), *told)
    taken = {word.text for each in every for word in split(each.words)}
    counts = (word for word in split(readings.text) if word.text in scene.tenant.head_counts)
    return [word for word in counts if not (word.text in taken or readings.is_a_value(word))]


def _counts_before(
    scene: Scene, readings: Readings, starts: set[int]
) -> Iterator[tuple[Word, int]]:
    """The free counts that stand just before a word at one of these places, with their numbers."""
    tenant, counts = scene.tenant, scene.tenant.head_counts
    free, last = _free_counts(scene, readings), None
    for word in split(readings.text):
        if last and word.start in starts and word.clause == last.clause:
            yield last, counts[last.text]
        if word.text in counts:
            last = word if word in free else None
        elif word.text not in tenant.booking_words.ones_own:  # "both my dogs"
            last = None


def _lists_names(scene: Scene, readings: Readings) -> bool:
    """As "for Rex and Bella" does."""
    words = split(readings.text)

    def is_a_name(word: Word) -> bool:
        return readings.text[word.start : word.end].istitle() and not readings.is_a_value(word)

    joints = find(scene.tenant.marks.joiners, words[:-1])
    return any(
        e.start and is_a_name(words[e.start - 1]) and is_a_name(words[e.stop]) for e in joints
    )
