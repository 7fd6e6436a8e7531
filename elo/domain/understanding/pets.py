"""Shares a message out between the animals that it speaks of. Each has a visit of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import Detail
from elo.domain.facts.paths import value_at
from elo.domain.text.words import find, fold, is_negated, mentions, opens_with, split
from elo.domain.understanding import facts, services
from elo.domain.understanding.intents import ASKING
from elo.domain.understanding.naming import are_alike
from elo.domain.understanding.readings import Readings
from elo.domain.understanding.scene import Scene
from elo.domain.understanding.services import Named

_FEWEST_KINDS = 3  # in a passage that says which animals are seen


@dataclass
class Pet:
    facts: dict[str, c.Set] = field(default_factory=dict)
    named: list[Named] = field(default_factory=list)
    stretches: list[range] = field(default_factory=list)  # of the message, that speak of it

    def differs_from(self, other: "Pet") -> bool:
        return any(other.facts.get(p, each).value != each.value for p, each in self.facts.items())

    def likeness_to(self, other: "Pet") -> int:
        codes = {each.code for each in self.named} & {each.code for each in other.named}
        return len(self.facts.keys() & other.facts.keys()) + len(codes)


def shared_out(
    scene: Scene, readings: Readings, named: list[Named]
) -> tuple[list[Named], list[c.AnotherVisit]]:
    """Returns the services for the request under way, and the other animals' visits.

    The facts that it leaves in the readings are those of the request under way.
    """
    details = _details_in(scene, readings)
    has_pets = bool(scene.form and scene.form.for_whom)
    pets = _pets_in(scene, readings, details, named) if has_pets else []
    is_over = scene.has_had_its_booking or scene.is_between_requests
    is_comparing = all(e.intent in ASKING for e in readings.parts if e.clause.details)
    if len(pets) < 2 and (is_over or not (pets and scene.state.queued)):
        _settle_facts(scene, readings, details, pets)
        return named, []
    if is_comparing and not scene.asks("field"):
        _take_out(scene, readings, (), ())
        return named, []
    _take_out(scene, readings, details, named)
    if is_over:
        return [], [_visit(scene, each, None) for each in pets]
    known = [_under_way(scene), *map(_waiting, scene.state.queued)]
    is_an_answer = len(pets) == 1 and scene.asks("field") and not pets[0].differs_from(known[0])
    may_correct = facts.is_correction(scene, readings)
    places = [0] if is_an_answer else _places(pets, known, may_correct=may_correct)
    own = next((pet for pet, place in zip(pets, places, strict=True) if place == 0), Pet())
    readings.facts |= own.facts
    others = (
        _visit(scene, _completed(pet, known[place]), place - 1)
        if place
        else _visit(scene, _completed(pet, _of_the_kind(scene, known[0])), None)
        for pet, place in zip(pets, places, strict=True)
        if place != 0
    )
    return own.named, list(others)


def about_an_unlisted_animal(scene: Scene, readings: Readings) -> c.Ask | None:
    """For an animal that the price list lacks, the business's own words on which it sees."""
    if not scene.form or scene.is_booked:
        return None
    tenant, words = scene.tenant, split(readings.text)
    kinds = [w for w in tenant.booking_words.animals if w not in tenant.booking_words.any_animal]
    is_listed = any(e.path == scene.form.species for p in readings.parts for e in p.clause.details)
    unlisted = [
        readings.text[words[place.start].start : words[place[-1]].end]
        for place in find(kinds, words)
        if not (is_listed or is_negated(place, words, tenant.negations))
    ]
    if not unlisted:
        return None
    source = _listing(tenant, kinds) if scene.form.species else _turning_away(tenant, unlisted[0])
    if not source:
        return None
    for part in readings.parts_with(unlisted[0]):
        part.is_read, part.intent = True, "want" if part.intent in ASKING else part.intent
    return c.Ask(words=unlisted[0], source=source, found_by="phrase")


def _listing(tenant: Tenant, kinds: Sequence[str]) -> str | None:
    """The passage that names the most kinds of animal, if it names several."""
    counts = {each.source: len(list(find(kinds, split(each.text)))) for each in tenant.passages}
    source = max(counts, key=counts.__getitem__, default=None)
    return source if source and counts[source] >= _FEWEST_KINDS else None


def _turning_away(tenant: Tenant, animal: str) -> str | None:
    """The passage that denies an animal of which none speaks otherwise: "we do not groom cats"."""
    said = [
        (each.source, is_negated(range(at, at + 1), words, tenant.negations))
        for each in tenant.passages
        for words in [split(each.text)]
        for at, word in enumerate(words)
        if are_alike(word.text, fold(animal))
    ]
    return said[0][0] if said and all(is_denied for _, is_denied in said) else None


def _details_in(scene: Scene, readings: Readings) -> list[Detail]:
    """A day, a service or the customer's own name is no pet's, but "my cat Tom" is no vet."""
    every = [each for part in readings.parts for each in part.clause.details]
    names = [each for each in every if scene.form and each.path == scene.form.for_whom]
    for _, staff in list(readings.mentions("staff")):
        if not staff.is_sure and any(each.value == readings.words_of(staff) for each in names):
            readings.drop_mentions(staff.start, staff.end)
    taken = [(each.start, each.end) for part in readings.parts for each in part.mentions]
    if scene.form and scene.state.asked != scene.form.for_whom:
        owner = readings.facts.get(scene.form.name)
        taken += [readings.span_of(owner.words)] if owner and owner.is_sure else []
    return [
        each
        for each in every
        if each not in names or not any(a < each.end and each.start < b for a, b in taken)
    ]


def _pets_in(
    scene: Scene, readings: Readings, details: Sequence[Detail], named: Sequence[Named]
) -> list[Pet]:
    """A stretch of the message that contradicts the animal before it begins another."""
    pets: list[Pet] = []
    reached = 0
    for stretch in _stretches(scene, readings, details):
        if not (own := [each for each in details if each.start in stretch]):
            continue
        told = Pet({each.path: _fact(readings, each) for each in own}, stretches=[stretch])
        between, reached = readings.text[reached : own[0].start], own[-1].end
        is_instead = mentions(scene.tenant.marks.corrections, between)
        if pets and (is_instead or not told.differs_from(pets[-1])):
            pets[-1].facts |= told.facts
            pets[-1].stretches.append(stretch)
        else:
            kind = _of_the_kind(scene, pets[-1]) if pets else Pet()
            pets.append(_completed(told, kind))
    wanted = [each for each in named if each.stance != "refused"]
    comes_first = bool(wanted and pets) and min(e.start for e in wanted) < details[0].start
    for each in wanted if pets else ():
        _owner_of(each, pets, comes_first=comes_first).named.append(each)
    coming = [
        pet
        for pet, following in zip_longest(pets, pets[1:])
        if _is_to_come(scene, readings, pet)
        or (following and _is_joined(scene, readings, following))
    ]
    pets = coming or pets[:1]
    count = max((each.count for each in details), default=0)
    pets += (_of_the_kind(scene, pets[-1]) for _ in range(count - len(pets)))
    for pet in pets:  # "boosters for my dog and my cat"
        pet.named = pet.named or next((each.named for each in pets if each.named), [])
    return pets


def _is_to_come(scene: Scene, readings: Readings, pet: Pet) -> bool:
    """It has a name or a service, or is only listed: not so in "she is scared of dogs"."""
    words = (word for word in split(readings.text) if word.start in pet.stretches[0])
    rest = {word.text for word in words if not readings.is_a_value(word)}
    is_listed = _is_joined(scene, readings, pet) and rest <= scene.tenant.small_price_words
    return bool(pet.named or is_listed or (scene.form and scene.form.for_whom in pet.facts))


def _is_joined(scene: Scene, readings: Readings, pet: Pet) -> bool:
    return opens_with(scene.tenant.marks.joiners, readings.text[pet.stretches[0].start :])


def _stretches(scene: Scene, readings: Readings, details: Sequence[Detail]) -> Iterator[range]:
    """Cuts at each clause and each "and", and where a fact is given twice."""
    words = split(readings.text)
    cuts = {0, *(part.clause.start for part in readings.parts)}
    cuts |= {words[place.start].start for place in find(scene.tenant.marks.joiners, words)}
    seen: dict[str, int] = {}
    for each in details:
        if each.path in seen and not any(seen[each.path] < cut <= each.start for cut in cuts):
            cuts.add(each.start)
        seen[each.path] = each.start
    edges = sorted(cuts)
    return map(range, edges, [*edges[1:], len(readings.text)])


def _owner_of(service: Named, pets: Sequence[Pet], *, comes_first: bool) -> Pet:
    """The animal in the same stretch; else the next one, if services come before their animals."""
    own = (pet for pet in pets if any(service.start in each for each in pet.stretches))
    before = [pet for pet in pets if pet.stretches[0].start <= service.start]
    later = pets[len(before) :]
    return next(own, later[0] if later and (comes_first or not before) else before[-1])


def _places(pets: Sequence[Pet], known: Sequence[Pet], *, may_correct: bool) -> list[int | None]:
    """For each animal, the known one that it is: 0 for that of the request under way."""
    places: list[int | None] = []
    for pet in pets:
        free = [n for n, each in enumerate(known) if n not in places and not pet.differs_from(each)]
        places.append(max(free, key=lambda n: pet.likeness_to(known[n]), default=None))
    if 0 not in places and None in places and (may_correct or len(pets) == 1):
        places[places.index(None)] = 0
    return places


def _under_way(scene: Scene) -> Pet:
    assert scene.form
    context = {} if scene.is_between_requests else scene.state.context
    known = {path: value_at(context, path) for path in scene.form.details}
    return Pet(
        {path: c.Set(path=path, value=value) for path, value in known.items() if value},
        [Named(code, "wanted", "") for code in services.chosen(scene)],
    )


def _waiting(visit: c.AnotherVisit) -> Pet:
    told = {each.path: each for each in visit.facts if isinstance(each, c.Set)}
    named = (each for each in visit.facts if isinstance(each, c.Add))
    return Pet(told, [Named(each.value, "wanted", each.words) for each in named])


def _of_the_kind(scene: Scene, pet: Pet) -> Pet:
    """Another animal of its species."""
    species = scene.form.species if scene.form else None
    return Pet({path: each for path, each in pet.facts.items() if path == species})


def _completed(pet: Pet, known: Pet) -> Pet:
    return Pet(known.facts | pet.facts, pet.named or known.named, pet.stretches)


def _visit(scene: Scene, pet: Pet, place: int | None) -> c.AnotherVisit:
    path = services.path_of(scene) or ""
    things = (c.Add(path=path, value=each.code, words=each.words) for each in pet.named)
    return c.AnotherVisit(facts=(*pet.facts.values(), *things), is_alike=not pet.named, place=place)


def _settle_facts(
    scene: Scene, readings: Readings, details: Sequence[Detail], pets: Sequence[Pet]
) -> None:
    """A field's own rule knows no weights, nor which of two animals is the one to come."""
    for each in details:
        if scene.form and each.path in scene.form.bands:
            readings.facts[each.path] = _fact(readings, each)
            readings.doubts.pop(each.path, None)
            readings.drop_mentions(each.start, each.end)
            readings.mark_read(readings.facts[each.path].words)
    if pets and not mentions(scene.tenant.marks.alternatives, readings.text):
        for path in readings.doubts.keys() & pets[0].facts.keys():
            readings.facts[path] = pets[0].facts[path]
            del readings.doubts[path]


def _take_out(
    scene: Scene, readings: Readings, details: Sequence[Detail], named: Sequence[Named]
) -> None:
    for path in scene.form.details if scene.form else ():
        readings.facts.pop(path, None)
        readings.doubts.pop(path, None)
    for part in readings.parts:
        if part.intent == "another" or any(part.holds(e.start, e.end) for e in details):
            part.is_read = True
            part.intent = (
                None if part.intent in ASKING and not part.clause.is_question else part.intent
            )
        if part.intent in ("correct", "no"):  # "no, there are two of them"
            part.is_read, part.intent = True, "want"
    for each in named:
        readings.mark_read(each.words)


def _fact(readings: Readings, detail: Detail) -> c.Set:
    words = readings.text[detail.start : detail.end]
    return c.Set(path=detail.path, value=detail.value, words=words)
