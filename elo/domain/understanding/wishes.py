"""Reads when and with whom the customer would like to come."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, time, timedelta
from functools import reduce

from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import FAIR, GOOD, Mention, Stance
from elo.domain.facts.when import Day, Hours, When, a_minute_after
from elo.domain.text.words import mentions, split
from elo.domain.understanding.intents import WANTING
from elo.domain.understanding.occasions import is_an_occasion, take_occasion
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene
from elo.domain.understanding.staff import dearer, staff_in

_NO_WISHES = ("later", "hold", "hours", "what_if", "complaint", "urgent", "late", "show", "person")
_OF_WHAT_STANDS = ("cancel", "keep", "unsubscribe", "never_mind", "leave_waitlist", "show_waitlist")
_CHOOSING = ("other_times", "pick", "cannot_come", "other_staff", "any_staff", "yes", "no")
_REFUSED_DOUBTS = ("no_such_date", "invalid", "unknown_zone")
_FAR_OFF = timedelta(weeks=6)


def prefer_in(scene: Scene, readings: Readings, services: Sequence[str]) -> c.Prefer | None:
    """Takes the days and times out of the facts, since the diary wants them as a constraint."""
    assert scene.form
    read = {path: readings.facts.pop(path) for path in scene.form.moment if path in readings.facts}
    for path in scene.form.moment:
        if (doubt := readings.doubts.get(path)) and doubt.reason not in _REFUSED_DOUBTS:
            del readings.doubts[path]
    _drop_other_facts_numbers(scene, readings)
    spans = [readings.span_of(each.words) for each in read.values()]
    whens, words = [*filter(None, [take_occasion(scene, readings)])], []
    for part, each in readings.mentions("when"):
        is_found = any(start < each.end and each.start < end for start, end in spans)
        if _is_for_the_visit(scene, readings, part, each, is_found=is_found):
            part.is_read = True
            words.append(readings.words_of(each))
            stance = _stance(scene, readings, part, each)
            meant = _meant(each.when or When(), stance)
            whens.append(_without_pronoun(scene, words[-1], meant))
    when = _together(whens) if whens else _by_a_model(read)
    staff, not_staff = staff_in(scene, readings)
    not_staff += () if staff else dearer(scene, readings, services)
    others = readings.having("times", "other_staff", "any_staff")
    for part in others:
        part.is_read = True
    if when is None and not (staff or not_staff or others):
        return None
    when = when or When()
    return c.Prefer(
        when=when,
        staff=staff or (() if readings.has("any_staff") and not not_staff else None),
        not_staff=not_staff,
        wants_other_staff=readings.has("other_staff") and not staff,
        asks_for_times=(readings.has("times") or when.order == "soonest") and not when.start,
        words=", ".join(words),
    )


def _stance(scene: Scene, readings: Readings, part: Part, mention: Mention) -> Stance:
    """ "Away till Friday" refuses no Friday, and "nothing after 5?" asks for just that."""
    if mention.stance != "refused" or not mention.when:
        return mention.stance
    before = [word.text for word in split(readings.text[part.clause.start : mention.start])]
    small = scene.tenant.marks.small_words - {*scene.tenant.booking_words.until}
    lead = next((word for word in reversed(before) if word not in small), None)
    if mention.when.names_days and lead in scene.tenant.booking_words.until:
        return "free_after"
    is_all = len(split(part.text)) == len(split(readings.words_of(mention))) + 1
    return "wanted" if mention.when.hours and is_all and part.clause.is_question else "refused"


def _only_names_the_visit(part: Part, day: Mention) -> bool:
    """In "move Friday to 6pm", the visit stays on its Friday."""
    others = [each.when for each in part.mentions if each.when and each is not day]
    is_a_day = day.stance == "refused" and bool(day.when and day.when == When(days=day.when.days))
    return is_a_day and bool(others) and all(e.times and not e.names_days for e in others)


def _meant(when: When, stance: Stance) -> When:
    edges = [*when.times, *(e.start if e.end == time.max else e.end for e in when.hours)]
    match stance:
        case "free_after" if edges:  # one who finishes work at four cannot be here at four
            return when.but(times=(), hours=(Hours(start=a_minute_after(edges[0])),))
        case "done_by" if edges:
            return when.but(times=(), hours=(), done_by=edges[0])
        case "free_after" if when.day or when.first_day:
            return When(first_day=when.day or when.first_day)
        case "refused" if (
            when.but(direction=None, minutes_on=None) == When() and when.minutes_on != 0
        ):
            return when  # "nothing earlier?", "no chance of an hour later?"
        case "refused" | "free_after":
            return When(refused=(when,))
    return when


def _without_pronoun(scene: Scene, words: str, when: When) -> When:
    """Among offered times, "weds one" is the Wednesday one, and not at one o'clock."""
    said = [word.text for word in split(words)]
    fitting = [each for each in scene.offered if any(e.includes(each.date()) for e in when.days)]
    is_a_pronoun = said[-1] in scene.tenant.booking_words.the_one and (
        len(said) == 2 or not when.times
    )
    return When.at(fitting[0]) if is_a_pronoun and len(fitting) == 1 else when


def _is_for_the_visit(
    scene: Scene, readings: Readings, part: Part, mention: Mention, *, is_found: bool
) -> bool:
    """`is_found` says that the rule took it for the visit's too."""
    when = mention.when or When()
    if part.intent == "move" and _only_names_the_visit(part, mention):
        return False
    if part.intent == "cancel" and mention.stance == "wanted":  # "cancel Monday and book Friday"
        return any(each.when and each.stance == "refused" for each in part.mentions)
    if _is_no_wish(scene, readings, part, when) or is_an_occasion(scene, readings, part, mention):
        return False
    if scene.is_booked and not scene.offered:
        return _disturbs_the_booking(scene, readings, part, mention, is_found=is_found)
    tells_of_a_fault = scene.tenant.mends_faults and any(e.kind == "service" for e in part.mentions)
    if tells_of_a_fault and not scene.offered:
        return is_found or not (when.days or when.times)  # "it cracked today"
    has_hours = when.times or when.hours
    if mention.stance == "mentioned" or (mention.stance == "done_by" and not has_hours):
        return _answers_all_the_same(scene, readings, part, mention, is_found=is_found)
    is_offered = any(each.time() in when.times for each in scene.offered)
    is_vague = mention.is_sure and not (when.days or when.times)
    return bool(
        mention.stance != "wanted"
        or is_found
        or is_offered
        or (_is_wanting(scene, part) and (mention.is_sure or scene.offered))
        or (is_vague and part.intent in (None, "yes", "describe"))
    )


def _is_wanting(scene: Scene, part: Part) -> bool:
    return part.intent in WANTING or bool(scene.offered and part.intent in _CHOOSING)


def _is_no_wish(scene: Scene, readings: Readings, part: Part, when: When) -> bool:
    """Neither is "yes, right away", nor "a trim straight after", which is in the same visit."""
    is_mere_haste = part.intent == "yes" and when.order and scene.asks("proposal")
    adds_a_service = any(e.kind == "service" and e.stance == "added" for e in part.mentions)
    is_own = part.intent == "want" and not any(readings.mentions("who"))
    is_in_the_same_visit = when.is_right_after and adds_a_service and is_own
    return bool(
        part.intent in (*_NO_WISHES, *_OF_WHAT_STANDS) or is_mere_haste or is_in_the_same_visit
    )


def _disturbs_the_booking(
    scene: Scene, readings: Readings, part: Part, mention: Mention, *, is_found: bool
) -> bool:
    """Only a clear wish may."""
    is_a_wish = part.intent in (*WANTING, "cannot_come", "other_staff", "any_staff")
    score = part.score + part.clause.intents.get("move", 0)
    is_faint = part.intent == "want" and score < GOOD and not (mention.when and mention.when.times)
    is_faint &= not (score >= FAIR and mentions(scene.tenant.marks.corrections, readings.text))
    eves = [When(last_day=each.start.date() - timedelta(1)) for each in scene.visits]
    if mention.when in eves and part.text.rstrip("!)") == readings.words_of(mention):
        return False  # "until Thursday!" is a farewell
    is_a_time = mention.is_sure or is_found or readings.has("move", "correct", "cannot_come")
    return is_a_wish and is_a_time and mention.stance != "mentioned" and not is_faint


def _answers_all_the_same(
    scene: Scene, readings: Readings, part: Part, mention: Mention, *, is_found: bool
) -> bool:
    """Whether a time that the examples took as only mentioned is what was asked for."""
    when = mention.when or When()
    is_offered = when.times and any(when.covers(e.date(), e.time()) for e in scene.offered)
    is_alone = sum(len(each.mentions) for each in readings.parts) == 1
    may_answer = _is_wanting(scene, part) or part.intent in (None, "coming", "yes", "price", "name")
    is_an_answer = (is_found and may_answer) or (part.intent == "times" and mention.is_sure)
    if when.day and not when.times and when.day - scene.now.date() > _FAR_OFF:
        is_an_answer &= scene.asks("when", "proposal")  # "we marry on June 12, and need a trial"
    return not readings.has("pick") and bool(is_an_answer or (is_offered and is_alone))


def _together(whens: list[When]) -> When:
    """A later day or time replaces an earlier one, unless both stand in one list."""

    def both(earlier: When, later: When) -> When:
        is_one_list = len(later.days) > 1 and not earlier.times  # "Monday, Tuesday or Friday"
        dates = [each.on for each in earlier.days if each.said == "date"]
        is_outside = dates and later.names_days and not any(map(later.allows_day, dates))
        if (later.days and not is_one_list) or (is_outside and not later.days):
            earlier = earlier.but(days=())
        if earlier.times and (later.times or (later.hours and not _are_within(earlier, later))):
            earlier = earlier.but(times=())
        return earlier.joined(later)

    when = _past_refusals(reduce(both, whens))
    if when.done_by and when.hours and all(when.done_by <= each.start for each in when.hours):
        when = when.but(done_by=None)  # "not early, as my pass starts at 9:30" ends nothing
    when = when.but(minutes_on=None) if when.times else when  # "at that time" is the one named
    return when.but(hours=()) if when.times and not _are_within(when, when) else when


def _past_refusals(when: When) -> When:
    """In "Tuesdays, but not this week", the Tuesday is next week's."""
    stretches = [each for each in when.refused if each.last_day and not each.hours]
    days = (
        Day(on=day.on + timedelta(weeks=1))
        if day.said == "weekday" and any(each.covers(day.on, None) for each in stretches)
        else day
        for day in when.days
    )
    return when.but(days=tuple(days))


def _are_within(named: When, bounds: When) -> bool:
    return any(part.includes(moment) for part in bounds.hours for moment in named.times)


def _by_a_model(read: dict[str, c.Set]) -> When | None:
    """What a context type's own call found, where the grammar saw nothing."""
    when = When()
    for value in (str(each.value) for each in read.values() if each.by == "model"):
        with suppress(ValueError):
            when = (
                when.but(times=(time.fromisoformat(value),))
                if ":" in value
                else when.but(days=(Day(on=date.fromisoformat(value)),))
            )
    return when if when != When() else None


def _drop_other_facts_numbers(scene: Scene, readings: Readings) -> None:
    """The 14 of "no, the 14" is a phone and no day, if a rule has read it so."""
    spans = [
        readings.span_of(f.words)
        for p, f in readings.facts.items()
        if p not in scene.tenant.fleeting
    ]
    for part in readings.parts:
        part.mentions = [
            each
            for each in part.mentions
            if each.kind != "when"
            or each.is_sure
            or not any(a <= each.start and each.end <= b for a, b in spans)
        ]
