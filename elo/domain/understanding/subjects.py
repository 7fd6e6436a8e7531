"""Reads whose visit it is, and whether a message is about this request or a further one."""

import re
from collections.abc import Iterator, Sequence

from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import FAIR, GOOD, Mention
from elo.domain.facts.paths import is_under, value_at
from elo.domain.prices.price_list import ITEMS
from elo.domain.text.words import find, mentions, split
from elo.domain.understanding import facts, services
from elo.domain.understanding.intents import ASKING, WANTING
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene
from elo.domain.understanding.services import Named

_OLDEST_CHILD = 12
_MAY_BE_ANOTHER = 0.25
_NAME_REACH = 30  # characters after the relative


def _asks_for_another(part: Part) -> bool:
    """A wish that names its service and its time need only lean that way."""
    kinds = [each.kind for each in part.mentions]
    is_whole = "service" in kinds and (
        "when" in kinds or ("who" in kinds and kinds.count("service") > 1)
    )
    leans = part.intent == "want" and part.clause.intents.get("another", 0) >= _MAY_BE_ANOTHER
    return part.intent == "another" or (is_whole and leans)


class Subjects:
    """Shares a message's services, name and wish out between this request and a further one."""

    def __init__(
        self, scene: Scene, readings: Readings, named: list[Named], prefer: c.Prefer | None
    ) -> None:
        self.scene, self.readings = scene, readings
        self.named, self.prefer = named, prefer
        """What is left for this request."""
        self.words = scene.tenant.booking_words
        self.relative = self._relative()
        self.is_for_two = (
            bool(scene.form) and self._says(self.words.for_two) and readings.has(*WANTING)
        )

    def commands(self) -> Iterator[c.Command]:
        scene, relative = self.scene, self.relative
        is_over = scene.is_booked or (scene.state.request.appointment and scene.form)
        if self.readings.parts and self.readings.parts[-1].intent == "decline" and is_over:
            return  # "my colleague wanted one too, but don't book her"
        is_further = bool(scene.form) and any(map(_asks_for_another, self.readings.parts))
        is_added = any(each.stance == "added" for each in self.named) and self._is_described()
        is_further |= self.is_for_two or bool(relative and (relative.stance == "added" or is_added))
        if is_over:
            yield from self._after_a_booking(is_further or bool(relative))
        elif is_further and self._has_a_second():
            yield self._beside_this_one()
        elif (
            relative
            or (scene.form and self._says(self.words.for_several) and self.readings.has(*WANTING))
            or (scene.form and self._age() and not (self._is_for_another() or self._has_pets()))
        ):
            yield from self._instead_of_the_writer()
        elif self._is_for_another() and self._is_a_child():
            self.named = self._for_a_child(self.named or self._chosen())

    def _has_a_second(self) -> bool:
        """Whether there is anybody or anything for a further visit to be about."""
        wanted = [each for each in self.named if each.stance != "refused"]
        is_plain = any(each.score >= GOOD for each in self.readings.having("another"))
        if self.is_for_two or self._has_pets():
            return True
        if self._says(self.words.for_several) and not self._is_described():
            return False  # all of them are somebody else
        if self.relative:
            is_after_ones_own = any(each.start < self.relative.start for each in wanted)
            is_added = self.relative.stance == "added" and (is_after_ones_own or is_plain)
            return self._is_described() or len(wanted) > 1 or is_added
        return self._is_described() and bool(wanted or (is_plain and not self.prefer))

    def _after_a_booking(self, is_further: bool) -> Iterator[c.AnotherVisit]:
        """A new subject corrects the booking, begins another, or may do either."""
        scene, readings, subject = self.scene, self.readings, self._subject()
        wanted = [each for each in self.named if each.stance != "refused"]
        given = {p: f for p, f in facts.lasting(scene, readings).items() if p in subject}
        differs = any(each.code not in services.chosen(scene) for each in wanted) or any(
            scene.tenant.normalized(p, f.value) != value_at(scene.state.context, p)
            for p, f in given.items()
        )
        asks_for_one = any(
            not part.mentions and not part.is_read for part in readings.having("want")
        )
        is_further |= (
            bool(scene.form) and asks_for_one and not (self.prefer or scene.prompt or given)
        )
        is_further |= (
            self._is_another_pet()
            and readings.has("want")
            and not self._says(scene.tenant.marks.corrections)
        )
        if not is_further:
            is_edit = any(each.stance != "wanted" for each in self.named)
            is_whole = len(subject) > 1 and len(given) + bool(wanted) >= len(subject)
            is_in_passing = self._says(scene.tenant.marks.bystanders) and not is_whole
            is_idle = all(
                part.intent in (*ASKING, "chat", "note", "thanks") for part in readings.parts
            )
            is_correction = facts.is_correction(scene, readings, *subject) or (
                is_edit and not is_whole
            )
            if (
                not differs
                or is_correction
                or is_in_passing
                or (is_idle and scene.form and not is_whole)
            ):
                self.named = [] if is_idle and not is_edit else self.named
                return
            has_own_day = bool(self.prefer and self.prefer.when.names_days)
            is_further = is_whole or has_own_day or readings.has("greeting") or not scene.form
        for part in readings.having("another", "want"):
            part.is_read = True
        own = [readings.facts.pop(path) for path in facts.lasting(scene, readings)]
        is_for_another = bool(self.relative) or (self.is_for_two and bool(scene.form))
        visit = self._another(wanted, own, is_for_another=is_for_another, prefer=self.prefer)
        self.named, self.prefer = [], None
        yield visit.model_copy(update={"is_sure": is_further})

    def _beside_this_one(self) -> c.AnotherVisit:
        """ "A cut for me and a trim for my son": what follows the relative is theirs."""
        readings, form = self.readings, self.scene.form
        wanted = [each for each in self.named if each.stance != "refused"]
        theirs, own = wanted if self._is_described() else [], []
        if not self._is_described() and self.relative and len(wanted) > 1:
            theirs = [
                each
                for each in wanted[1:]
                if abs(each.start - self.relative.start)
                <= abs(wanted[0].start - self.relative.start)
            ] or wanted[-1:]
        self.named = [each for each in self.named if each not in theirs]
        if self._is_described():
            subject = {
                *self._subject(),
                *(
                    form.details
                    if form and value_at(self.scene.state.context, form.for_whom or "")
                    else ()
                ),
            }
            own = [
                readings.facts.pop(p) for p in facts.lasting(self.scene, readings) if p in subject
            ]
        own += filter(None, [self._take_their_name()])
        has_a_time = form and value_at(self.scene.state.context, form.time.path)
        prefer, self.prefer = (self.prefer, None) if has_a_time else (None, self.prefer)
        for part in readings.having("another"):
            part.is_read = True
        is_for_another = bool(self.relative or self.is_for_two) or not (
            theirs or own or self._has_pets()
        )
        return self._another(theirs, own, is_for_another=is_for_another, prefer=prefer)

    def _instead_of_the_writer(self) -> Iterator[c.Command]:
        assert self.scene.form
        name = self._take_their_name()
        own = self.readings.facts.pop(self.scene.form.name, None)
        if own and not name and not self._says(self.words.myself):
            name, own = own, None
        if self._is_a_child():
            self.named = self._for_a_child(self.named or self._chosen())
        for each in filter(None, (own, name)):
            self.readings.mark_read(each.words)
        for part, _ in self.readings.mentions("age"):
            part.is_read = True
        yield c.VisitFor(
            own_name=(own and own.is_sure and str(own.value)) or None, words=self._evidence()
        )
        yield from filter(None, [name])
        if self._says(self.words.for_several):
            yield self._another([], [], is_for_another=True, prefer=None)

    def _another(
        self,
        named: Sequence[Named],
        own: Sequence[c.Set],
        *,
        is_for_another: bool,
        prefer: c.Prefer | None,
    ) -> c.AnotherVisit:
        path = services.path_of(self.scene) or ""
        is_alike = not named and not any(each.path in self._subject() for each in own)
        is_alike &= (is_for_another or self._has_pets()) and (
            len(self._subject()) == 1 or self.is_for_two
        )
        if self._is_a_child() and is_for_another:
            named = self._for_a_child(named or (self.named or self._chosen()) * is_alike)
        for words in (*(each.words for each in named), *(each.words for each in own)):
            self.readings.mark_read(words)
        for part, _ in self.readings.mentions("age"):
            part.is_read = True
        things = [c.Add(path=path, value=each.code, words=each.words) for each in named]
        first = [c.Set(path=path, value=each.value, words=each.words) for each in things[:1]]
        return c.AnotherVisit(
            is_for_another=is_for_another,
            facts=(*own, *first, *things[1:]),
            is_alike=is_alike,
            prefer=prefer,
            words=self._evidence(),
            by="examples",
        )

    def _relative(self) -> Mention | None:
        """The one whom a visit is for. Whoever brings "my wife's Mazda" is the customer."""
        scene, readings = self.scene, self.readings
        of_the_visit = (scene.form.name, scene.form.phone) if scene.form else ()
        things = [
            f.words for p, f in facts.lasting(scene, readings).items() if p not in of_the_visit
        ]
        owned = tuple(f"{who} {it}" for it in things for who in self.words.owning)
        for part, each in readings.mentions("who") if scene.form and not self._says(owned) else ():
            is_telling = part.intent in (None, "describe", "name", "price") and not scene.is_booked
            is_telling &= not (self._is_described() and part.intent != "name" and not self._age())
            is_moving = part.intent == "move" and scene.visits
            is_faint = scene.is_booked and part.intent == "want" and part.score < GOOD
            is_faint |= scene.is_booked and any(
                e.stance in ("free_after", "done_by") for e in part.mentions
            )
            is_faint &= not any(one.kind == "service" for one in part.mentions)
            is_for_them = each.stance in ("wanted", "added") and not (is_moving or is_faint)
            is_led_up_to = readings.has("want") and part.clause.intents.get("another", 0) >= FAIR
            if is_led_up_to or (is_for_them and (part.intent in WANTING or is_telling)):
                part.is_read = True
                return each
        return None

    def _take_their_name(self) -> c.Set | None:
        """The name that follows the relative, unless the writer is introducing themselves."""
        form, relative, readings = self.scene.form, self.relative, self.readings
        name = readings.facts.get(form.name) if form else None
        if not (name and relative):
            return None
        start = readings.span_of(name.words)[0]
        between = split(readings.text[relative.end : start])
        if 0 <= start - relative.end <= _NAME_REACH and not any(find(self.words.myself, between)):
            return readings.facts.pop(name.path).model_copy(update={"is_sure": True})
        # The rule keeps one name, and prefers the writer's: "for my mum Joan, I'm Claire".
        follows = re.match(r" ([A-Z][a-z]+)[,.]", readings.text[relative.end : max(start, 0)])
        return follows and c.Set(path=name.path, value=follows[1], words=follows[1])

    def _for_a_child(self, named: Sequence[Named]) -> list[Named]:
        for part, _ in self.readings.mentions("age"):
            part.is_read = True
        tenant = self.scene.tenant
        return [
            each._replace(code=services.for_a_child(tenant, each.code), stance="only")
            for each in named
            if each.stance != "refused"
        ]

    def _chosen(self) -> list[Named]:
        return [Named(code, "wanted", self._evidence()) for code in services.chosen(self.scene)]

    def _age(self) -> int:
        return max((each.number or 0 for _, each in self.readings.mentions("age")), default=0)

    def _is_a_child(self) -> bool:
        if age := self._age():
            return age <= _OLDEST_CHILD
        return bool(self.relative and self.relative.code == "child")

    def _has_pets(self) -> bool:
        return bool(self.scene.form and self.scene.form.for_whom)

    def _is_another_pet(self) -> bool:
        path = self.scene.form.for_whom if self.scene.form else None
        named = self.readings.facts.get(path or "")
        return bool(named and named.value != value_at(self.scene.state.context, path or ""))

    def _is_for_another(self) -> bool:
        return self.scene.state.request.own_name is not None

    def _is_described(self) -> bool:
        return bool(services.chosen(self.scene))

    def _subject(self) -> set[str]:
        """The fields that say what a request is for, but for the list of further things."""
        tenant, stage, form = self.scene.tenant, self.scene.stage, self.scene.form
        if form:
            return set(form.subject) - {form.further_services, ITEMS, *form.details}
        return {path for path in tenant.fields if stage and is_under(path, stage.restart_on)}

    def _evidence(self) -> str:
        return self.readings.words_of(self.relative) if self.relative else ""

    def _says(self, phrases: Sequence[str]) -> bool:
        return mentions(phrases, self.readings.text)
