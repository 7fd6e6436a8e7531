"""Reads whether a message is about the request under way, or about a further visit."""

from collections.abc import Iterator, Sequence
from typing import Literal

from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import GOOD, SURE
from elo.domain.facts.paths import is_under, value_at
from elo.domain.facts.when import When
from elo.domain.prices.price_list import ITEMS
from elo.domain.text.words import find, mentions, split
from elo.domain.understanding import facts, services
from elo.domain.understanding.intents import ASKING
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene
from elo.domain.understanding.services import Named
from elo.domain.understanding.whom import Whom

_MAY_BE_ANOTHER = 0.25


class Subjects:
    """Shares a message's services, name and wish out between this request and a further one."""

    def __init__(
        self, scene: Scene, readings: Readings, named: list[Named], prefer: c.Prefer | None
    ) -> None:
        self.named, self.prefer = named, prefer
        """What is left for this request."""
        self._scene, self._readings, self._whom = scene, readings, Whom(scene, readings)
        self._chosen = [
            Named(code, "wanted", self._whom.evidence) for code in services.chosen(scene)
        ]
        self._has_pets = bool(scene.form and scene.form.for_whom)
        self._subject = _subject_of(scene)

    def commands(self) -> Iterator[c.Command]:
        scene, whom = self._scene, self._whom
        is_for_another = scene.state.request.own_name is not None
        tells_an_age = scene.form and whom.age and not (is_for_another or self._has_pets)
        ages = [part for part, _ in self._readings.mentions("age")]
        tells_an_age = tells_an_age and any(part.intent != "question" for part in ages)
        if scene.asks("invitation") and scene.state.queued and (name := whom.name_told()):
            yield c.AnotherVisit(is_for_another=True, facts=(name,))
            yield from [] if self._readings.has("yes", "no", "decline") else [c.Yes()]
        elif scene.has_had_its_booking:
            further = list(self._after_a_booking())
            yield from further or (self._theirs_and_the_writers() if is_for_another else ())
        elif scene.state.queued and not self._has_pets and (name := whom.second_name()):
            yield c.AnotherVisit(facts=(name,), place=0)
        elif is_for_another and (names := self._theirs_and_the_writers()):
            yield from names
        elif theirs := self._of_queued_visits():
            self.named = [each for each in self.named if each not in theirs]
        elif self._asks_for_another() and self._has_a_second():
            yield self._beside_this_one()
        elif whom.relative or whom.are_several or tells_an_age:
            yield from self._instead_of_the_writer()
        elif is_for_another and whom.is_a_child:
            self.named = whom.services_for_a_child(self.named or self._chosen)

    @property
    def _wanted(self) -> list[Named]:
        return [each for each in self.named if each.stance != "refused"]

    def _asks_for_another(self) -> bool:
        relative = self._whom.relative
        adds_a_service = self._chosen and any(each.stance == "added" for each in self.named)
        if self._whom.is_writer_too or (
            relative and (relative.stance == "added" or adds_a_service)
        ):
            return True
        besides = self._scene.tenant.booking_words.besides if self._scene.is_booked else ()
        leaning = (_leans_to_another(part, besides) for part in self._readings.parts)
        return bool(self._scene.form) and any(leaning)

    # While a request is under way

    def _theirs_and_the_writers(self) -> list[c.Command]:
        path = self._scene.form.name if self._scene.form else ""
        is_asked = self._scene.state.asked == path
        if not is_asked and (corrected := self._whom.name_corrected()):
            self._readings.facts.pop(path, None)
            return [corrected]
        if not (own := self._readings.facts.get(path)):
            return []
        theirs = self._whom.name_beside(own) if is_asked else None
        if not (theirs or self._whom.is_the_writers(own)):
            return []
        self._readings.mark_read(self._readings.facts.pop(path).words)
        return [c.VisitFor(own_name=str(own.value), words=own.words), *filter(None, [theirs])]

    def _of_queued_visits(self) -> list[Named]:
        """In "yes, and the kids' cut for him", the service that his visit already has."""
        scene, path = self._scene, services.path_of(self._scene)
        waiting = (each for visit in scene.state.queued for each in visit.facts)
        known = {e.value for e in waiting if e.path == path} - {e.code for e in self._chosen}
        theirs = [each for each in self.named if each.code in known and each.stance == "wanted"]
        if (
            not (theirs and self._chosen)
            or self._has_pets
            or facts.is_correction(scene, self._readings, *self._subject)
        ):
            return []
        for each in theirs:
            self._readings.mark_read(each.words)
        return theirs

    def _has_a_second(self) -> bool:
        """Whether there is anybody or anything for a further visit to be about."""
        whom, wanted = self._whom, self._wanted
        is_plain = any(each.score >= GOOD for each in self._readings.having("another"))
        if whom.is_writer_too or self._has_pets:
            return True
        if whom.are_several and not self._chosen:
            return False  # all of them are somebody else
        if relative := whom.relative:
            is_after_ones_own = any(each.start < relative.start for each in wanted)
            is_added = relative.stance == "added" and (is_after_ones_own or is_plain)
            return bool(self._chosen) or len(wanted) > 1 or is_added
        return bool(self._chosen and (wanted or (is_plain and not self.prefer)))

    def _beside_this_one(self) -> c.AnotherVisit:
        scene, readings, whom = self._scene, self._readings, self._whom
        assert scene.form
        theirs = self._their_services()
        self.named = [each for each in self.named if each not in theirs]
        has_a_pet = value_at(scene.state.context, scene.form.for_whom or "")
        paths = {*self._subject, *(scene.form.details if has_a_pet else ())} if self._chosen else ()
        own = [readings.facts.pop(p) for p in facts.lasting(scene, readings) if p in paths]
        own += filter(None, [whom.take_name()])
        if value_at(scene.state.context, scene.form.time.path):  # this one has its time
            prefer, self.prefer = self.prefer, None
        else:
            prefer = self._take_right_after()
        for part in readings.having("another"):
            part.is_read = True
        is_for_the_writer = scene.state.request.own_name is not None  # "and one for me"
        is_only_a_person = not (theirs or own or self._has_pets or is_for_the_writer)
        is_for_another = bool(whom.relative) or whom.is_writer_too or is_only_a_person
        return self._another(theirs, own, is_for_another=is_for_another, prefer=prefer)

    def _take_right_after(self) -> c.Prefer | None:
        """ "One after the other" is a wish for the second visit, and the rest for the first."""
        if not (self.prefer and self.prefer.when.is_right_after):
            return None
        rest = self.prefer.when.but(is_right_after=False)
        self.prefer = self.prefer.model_copy(update={"when": rest})
        return c.Prefer(when=When(is_right_after=True))

    def _their_services(self) -> list[Named]:
        """In "a cut for me and a trim for my son", those that stand nearer the relative."""
        wanted, relative = self._wanted, self._whom.relative
        if self._chosen:
            return wanted
        if not relative or len(wanted) < 2:
            return []
        words, cues = split(self._readings.text), self._scene.tenant.booking_words.for_me
        marked = {words[place.stop].start for place in find(cues, words[:-1])}
        if 0 < len(theirs := [e for e in wanted if e.start not in marked]) < len(wanted):
            return theirs
        reach = abs(wanted[0].start - relative.start)
        return [e for e in wanted[1:] if abs(e.start - relative.start) <= reach] or wanted[-1:]

    def _instead_of_the_writer(self) -> Iterator[c.Command]:
        scene, readings, whom = self._scene, self._readings, self._whom
        assert scene.form
        name, own = whom.take_name(), readings.facts.pop(scene.form.name, None)
        so_far = readings.text[: readings.span_of(own.words)[1]] if own else ""
        if not (name or mentions(scene.tenant.booking_words.myself, so_far)):
            name, own = own, None
        name = name or (whom.name_beside(own) if own else None)
        if whom.is_a_child:
            self.named = whom.services_for_a_child(self.named or self._chosen)
        for each in filter(None, (own, name)):
            readings.mark_read(each.words)
        whom.mark_age_read()
        yield c.VisitFor(
            own_name=str(own.value) if own and own.is_sure else None, words=whom.evidence
        )
        yield from filter(None, [name])
        if whom.are_several:
            second = [*filter(None, [name and whom.name_joined_to(str(name.value))])]
            yield self._another([], second, is_for_another=True, prefer=self._take_right_after())

    # Once it is booked

    def _after_a_booking(self) -> Iterator[c.AnotherVisit]:
        scene, readings, whom = self._scene, self._readings, self._whom
        if readings.parts and readings.parts[-1].intent == "decline":
            return  # "my colleague wanted one too, but don't book her"
        if self._is_rather_a_change():
            return
        verdict = "another" if self._is_plainly_another() else self._judged_by_its_subject()
        if verdict == "same":
            return
        for part in readings.having("another", "want"):
            part.is_read = True
        own = [readings.facts.pop(path) for path in facts.lasting(scene, readings)]
        if (name := whom.take_name()) and all(each.path != name.path for each in own):
            own.append(name)
        was_for_another = scene.state.request.own_name is not None  # so "and me" is the writer
        is_for_another = bool(whom.relative) or (whom.is_writer_too and not was_for_another)
        chosen = {each.code for each in self._chosen}
        wanted = [each for each in self._wanted if each.stance != "only" or each.code not in chosen]
        visit = self._another(wanted, own, is_for_another=is_for_another, prefer=self.prefer)
        self.named, self.prefer = [], None
        yield visit.model_copy(update={"is_sure": verdict == "another"})

    def _is_rather_a_change(self) -> bool:
        """A move or a cancellation outranks fainter words beside it: "got the dentist"."""
        readings = self._readings
        changing = max((each.score for each in readings.having("move", "cancel")), default=0)
        rivals = readings.having("another", "want")
        is_told = self._whom.relative or self._wanted or self._given()
        return bool(rivals) and all(e.score < min(changing, GOOD) for e in rivals) and not is_told

    def _is_plainly_another(self) -> bool:
        scene, readings = self._scene, self._readings
        if self._asks_for_another() or self._whom.relative or self._adds_on_another_day():
            return True
        if readings.has("waitlist") and self._differs(self._given()):
            return True
        path = (scene.form and scene.form.for_whom) or ""
        if (pet := readings.facts.get(path)) and pet.value != value_at(scene.state.context, path):
            is_corrected = mentions(scene.tenant.marks.corrections, readings.text)
            if readings.has("want") and not is_corrected:
                return True
        wishes = (each for each in readings.having("want") if each.score >= GOOD)
        is_a_bare_wish = any(not (each.mentions or each.is_read) for each in wishes)
        has_more = self.prefer or scene.prompt or self._given()
        return bool(scene.form) and is_a_bare_wish and not has_more

    def _adds_on_another_day(self) -> bool:
        """As "also a wash on the 29th" does, beside a visit on the 22nd."""
        days = self.prefer.when.days if self.prefer else ()
        is_held = any(day.includes(e.start.date()) for day in days for e in self._scene.visits)
        is_further = mentions(self._scene.tenant.booking_words.besides, self._readings.text)
        is_further |= any(each.stance == "added" for each in self.named)
        is_new = {each.code for each in self._wanted} - {each.code for each in self._chosen}
        return bool(days and is_new and is_further) and not (is_held or self._readings.has("move"))

    def _judged_by_its_subject(self) -> Literal["same", "another", "either"]:
        """A new subject corrects the booking, begins another, or may do either."""
        scene, readings, given = self._scene, self._readings, self._given()
        is_edit = any(each.stance != "wanted" for each in self.named)
        is_whole = 1 < len(self._subject) <= len(given) + bool(self._wanted)
        is_idle = all(e.intent in (*ASKING, "chat", "note", "thanks") for e in readings.parts)
        is_in_passing = mentions(scene.tenant.marks.bystanders, readings.text) or (
            is_idle and scene.form
        )
        is_correction = facts.is_correction(scene, readings, *self._subject)
        if (
            is_correction
            or not self._differs(given)
            or ((is_edit or is_in_passing) and not is_whole)
        ):
            self.named = [] if is_idle and not is_edit else self.named
            return "same"
        has_own_day = self.prefer and self.prefer.when.names_days
        is_sure = is_whole or has_own_day or readings.has("greeting") or not scene.form
        return "another" if is_sure else "either"

    def _given(self) -> list[c.Set]:
        every = facts.lasting(self._scene, self._readings).values()
        return [each for each in every if each.path in self._subject]

    def _differs(self, given: Sequence[c.Set]) -> bool:
        tenant, context = self._scene.tenant, self._scene.state.context
        chosen = {each.code for each in self._chosen}
        return any(each.code not in chosen for each in self._wanted) or any(
            tenant.normalized(each.path, each.value) != value_at(context, each.path)
            for each in given
        )

    def _another(
        self,
        named: Sequence[Named],
        own: Sequence[c.Set],
        *,
        is_for_another: bool,
        prefer: c.Prefer | None,
    ) -> c.AnotherVisit:
        whom, path = self._whom, services.path_of(self._scene) or ""
        is_undescribed = not named and not any(each.path in self._subject for each in own)
        is_all_implied = len(self._subject) == 1 or whom.is_writer_too
        is_said_so = mentions(self._scene.tenant.booking_words.the_same, self._readings.text)
        is_dated = bool(prefer and prefer.when.names_days)
        is_implied = is_for_another or self._has_pets or is_said_so or is_dated
        is_alike = is_undescribed and is_all_implied and is_implied
        if whom.is_a_child and is_for_another:
            named = whom.services_for_a_child((self.named or self._chosen) if is_alike else named)
        for words in (*(each.words for each in named), *(each.words for each in own)):
            self._readings.mark_read(words)
        whom.mark_age_read()
        things = [c.Add(path=path, value=each.code, words=each.words) for each in named]
        first = [c.Set(path=path, value=each.value, words=each.words) for each in things[:1]]
        return c.AnotherVisit(
            is_for_another=is_for_another,
            facts=(*own, *first, *things[1:]),
            is_alike=is_alike,
            prefer=prefer,
            words=whom.evidence,
            by="examples",
        )


def _leans_to_another(part: Part, besides: Sequence[str]) -> bool:
    """A wish that names its service, and its time or a "too", need only lean that way."""
    kinds = [each.kind for each in part.mentions]
    is_for_two = "who" in kinds and kinds.count("service") > 1
    is_one_more = mentions(besides, part.text) and all(e.stance == "wanted" for e in part.mentions)
    is_whole = "service" in kinds and ("when" in kinds or is_for_two or is_one_more)
    leans = part.intent == "want" and part.clause.intents.get("another", 0) >= _MAY_BE_ANOTHER
    return (part.intent == "another" and part.score >= SURE) or (is_whole and leans)


def _subject_of(scene: Scene) -> set[str]:
    """The fields that say what a request is for, but for further things and details."""
    if form := scene.form:
        return set(form.subject) - {form.further_services, ITEMS, *form.details}
    roots = scene.stage.restart_on if scene.stage else ()
    return {path for path in scene.tenant.fields if is_under(path, roots)}
