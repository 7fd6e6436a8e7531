"""Reads whom a visit is for, where that is somebody other than the writer."""

from collections.abc import Sequence
from itertools import groupby

from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import FAIR, GOOD, Mention
from elo.domain.facts.paths import value_at
from elo.domain.text.words import Word, mentions, split
from elo.domain.understanding import facts, services
from elo.domain.understanding.intents import WANTING
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene
from elo.domain.understanding.services import Named

_OLDEST_CHILD = 12
_NAME_REACH = 30  # characters after the relative


class Whom:
    def __init__(self, scene: Scene, readings: Readings) -> None:
        self._scene, self._readings, self._words = scene, readings, scene.tenant.booking_words
        self.age = max((each.number or 0 for _, each in readings.mentions("age")), default=0)
        is_wanting = bool(scene.form) and readings.has(*WANTING)
        self.is_writer_too = is_wanting and mentions(self._words.for_two, readings.text)
        are_bystanders = {each.stance for _, each in readings.mentions("who")} == {"mentioned"}
        is_for_several = mentions(self._words.for_several, readings.text) and not are_bystanders
        self.are_several = is_wanting and is_for_several
        self.relative = self._relative()

    @property
    def evidence(self) -> str:
        return self._readings.words_of(self.relative) if self.relative else ""

    @property
    def is_a_child(self) -> bool:
        if self.age:
            return self.age <= _OLDEST_CHILD
        return bool(self.relative and self.relative.code == "child")

    def services_for_a_child(self, named: Sequence[Named]) -> list[Named]:
        self.mark_age_read()
        return [
            each._replace(
                code=services.for_a_child(self._scene.tenant, each.code, each.words), stance="only"
            )
            for each in named
            if each.stance != "refused"
        ]

    def mark_age_read(self) -> None:
        for part, _ in self._readings.mentions("age"):
            part.is_read = True

    def take_name(self) -> c.Set | None:
        """Takes the name that follows the relative out of the facts, and leaves the writer's."""
        form, relative, readings = self._scene.form, self.relative, self._readings
        if not (form and relative):
            return None
        if name := readings.facts.get(form.name):
            start = readings.span_of(name.words)[0]
            is_near = 0 <= start - relative.end <= _NAME_REACH
            if self.is_writer_too:  # "for me and my mum on Friday. Dana Reed" is signed
                told = (each for part in readings.parts for each in part.mentions)
                is_near &= not any(relative.end <= e.start and e.end <= start for e in told)
            if is_near and not mentions(self._words.myself, readings.text[relative.end : start]):
                return readings.facts.pop(name.path).model_copy(update={"is_sure": True})
        # The rule keeps one name at most, and prefers the writer's.
        return c.Set(path=form.name, value=relative.name) if relative.name else None

    def is_the_writers(self, name: c.Set) -> bool:
        """Whether a name is the writer's own, given after that of whoever the visit is for."""
        scene, readings = self._scene, self._readings
        assert scene.form
        held = split(str(value_at(scene.state.context, name.path) or ""))
        is_theirs = not held or held[0].text in (each.text for each in split(str(name.value)))
        if is_theirs or self.relative or facts.is_correction(scene, readings, name.path):
            return False
        start, end = readings.span_of(name.words)
        opening = min((part.clause.start for part in readings.parts_with(name.words)), default=0)
        lead = {word.text for word in split(readings.text[opening:start])}
        is_signed = scene.form.phone in readings.facts and lead <= scene.tenant.marks.fillers
        return is_signed or mentions(self._words.myself, readings.text[:end])

    def name_corrected(self) -> c.Set | None:
        """Of whoever the visit is for, as in "her name is Emily"."""
        for part in self._readings.parts:
            is_naming = part.clause.intents.get("name", 0) >= GOOD and not self.relative
            if is_naming and mentions(self._words.theirs, part.text):
                return self._name_among(self._readings.words_in(part)[1:])
        return None

    def second_name(self) -> c.Set | None:
        """Where two are coming, the other's: "Lorraine, and she's Ellie"."""
        form, readings = self._scene.form, self._readings
        if self.relative and self.relative.name and self._scene.state.request.own_name is None:
            return self.take_name()
        if not (form and self._is_asked and (name := readings.facts.get(form.name))):
            return None
        return self.name_joined_to(name.words)

    def name_joined_to(self, first: str) -> c.Set | None:
        end = self._readings.span_of(first)[1]
        later = [word for word in split(self._readings.text) if word.start >= end]
        if not (later and later[0].text in self._scene.tenant.marks.joiners):
            return None
        return self._name_among(later)

    def name_beside(self, own: c.Set) -> c.Set | None:
        """A name in a clause before the writer's own: "Lily Brown. I'm Kate"."""
        start, text = self._readings.span_of(own.words)[0], self._readings.text
        if not mentions(self._words.myself, text[:start]):
            return None
        parts = (each for each in self._readings.having("name", None) if each.clause.end <= start)
        return next(filter(None, map(self._name_in, parts)), None)

    def name_told(self) -> c.Set | None:
        """Of the one whose turn it is: "yes, he's John Barker"."""
        assert self._scene.form
        readings = self._readings
        if self.relative or mentions(self._words.myself, readings.text):
            return None
        if name := next(filter(None, map(self._name_in, readings.having("name"))), None):
            readings.facts.pop(self._scene.form.name, None)
        return name

    def _name_in(self, part: Part) -> c.Set | None:
        """The capital that opens a sentence is a name's only if the clause has nothing else."""
        words = self._readings.words_in(part)
        if part.text.istitle() and (part.intent or len(words) > 1):
            return self._name_among(words)
        return self._name_among(words[1:]) if part.intent else None

    def _name_among(self, words: Sequence[Word]) -> c.Set | None:
        """The first run of words with capitals."""
        assert self._scene.form
        readings, small = self._readings, self._scene.tenant.small_price_words

        def is_named(word: Word) -> bool:
            return readings.text[word.start : word.end].istitle() and word.text not in small

        runs = groupby(words, lambda word: (is_named(word), word.clause))
        if not (run := next((list(each) for (is_name, _), each in runs if is_name), None)):
            return None
        typed = readings.text[run[0].start : run[-1].end]
        readings.mark_read(typed)
        name = c.Set(path=self._scene.form.name, value=typed, words=typed)
        return None if readings.is_a_value(run[0]) else name

    @property
    def _is_asked(self) -> bool:
        return bool(self._scene.form and self._scene.state.asked == self._scene.form.name)

    def _relative(self) -> Mention | None:
        if not self._scene.form or self._only_owns_a_thing():
            return None
        for part, each in self._readings.mentions("who"):
            if self._is_led_up_to(part) or self._is_for(part, each):
                part.is_read = True
                return each
        return None

    def _only_owns_a_thing(self) -> bool:
        """Whoever brings "my wife's Mazda" is the customer."""
        assert self._scene.form
        personal = (self._scene.form.name, self._scene.form.phone)
        told = facts.lasting(self._scene, self._readings)
        things = [each.words for path, each in told.items() if path not in personal]
        owned = [f"{who} {thing}" for thing in things for who in self._words.owning]
        return mentions(owned, self._readings.text)

    def _is_led_up_to(self, part: Part) -> bool:
        return self._readings.has("want") and part.clause.intents.get("another", 0) >= FAIR

    def _is_for(self, part: Part, relative: Mention) -> bool:
        scene = self._scene
        is_awaited = scene.state.queued or (
            self._is_asked and scene.state.request.own_name is not None
        )
        if relative.name and is_awaited:
            return True  # "my daughter is Sonia, and I'm Natalia"
        if relative.stance not in ("wanted", "added") or (part.intent == "move" and scene.visits):
            return False
        if scene.is_booked:
            return part.intent in WANTING and not self._is_only_a_reason(part)
        is_in_passing = services.chosen(scene) and part.intent != "name" and not self.age
        is_telling = part.intent in (None, "describe", "name", "price") and not is_in_passing
        return part.intent in WANTING or is_telling

    def _is_only_a_reason(self, part: Part) -> bool:
        """As "I have to fetch my son at 3" is, for moving one's own visit."""
        is_faint = part.intent == "want" and part.score < GOOD
        is_a_limit = any(each.stance in ("free_after", "done_by") for each in part.mentions)
        return (is_faint or is_a_limit) and all(each.kind != "service" for each in part.mentions)
