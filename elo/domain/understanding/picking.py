"""Reads which of the options that were shown a message picks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elo.domain.dialog import commands as c
from elo.domain.dialog.merging import merge
from elo.domain.dialog.prompts import numbered_options
from elo.domain.facts.clauses import FAIR, Mention
from elo.domain.facts.when import When
from elo.domain.text.words import Word, find, fold
from elo.domain.understanding.intents import ASKING
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene, plain_pick
from elo.domain.understanding.which_visits import visits_meant

_NO_PICKS = ("later", "hold", "person", "complaint", "urgent", "chat", "thanks", "another")
_REACH_OF_A_NO = 2  # words


class _Pointer(NamedTuple):
    """Words that point at an option, such as "the last"."""

    number: int
    start: int
    end: int
    is_denied: bool


def plain_answer(scene: Scene, readings: Readings) -> c.Command | None:
    """A button, a label or a number, which says nothing else: "Parking" is then no name."""
    number = plain_pick(scene.tenant, scene.stack, readings.text)
    if not number or not scene.options[number - 1].commands:
        return None
    is_number = fold(readings.text.strip()) != fold(scene.options[number - 1].label)
    if is_number and scene.asks("field") and scene.state.asked in readings.facts:
        trial, answer = scene.state.copied(), readings.facts[scene.state.asked or ""]
        if answer.is_sure and merge(scene.tenant, trial, [answer], scene.now).changed:
            return None  # it is a good answer to the open question
    return c.Pick(number=number, words=readings.text, by="option")


def picks(scene: Scene, readings: Readings) -> Iterator[c.Pick | c.Prefer]:
    """One in other words: "the second one", "whichever is latest", "neither first nor last"."""
    if number := _described(scene, readings):
        for part in readings.parts:
            part.is_read, part.intent, part.mentions = True, "pick", []
        readings.drop_values(0, len(readings.text))
        yield c.Pick(number=number, words=readings.text, by="examples", is_sure=False)
        return
    earlier = scene.prompt.passed_over if scene.prompt else ()
    count = len(
        earlier if scene.asks("proposal", "confirm", "call") else numbered_options(scene.stack)
    )
    parts = filter(_may_pick, readings.parts if count > 1 else ())
    found = [(part, each) for part in parts for each in _pointers(scene, readings, part, count)]
    wanted = [each.number for _, each in found if not each.is_denied]
    left = set(range(1, count + 1)) - {each.number for _, each in found}
    if not (number := wanted[-1] if wanted else left.pop() if found and len(left) == 1 else None):
        return
    for part, each in found:
        readings.drop_values(each.start, each.end)
        part.is_read, part.intent = True, "pick" if part.intent != "cancel" else part.intent
    for part in readings.parts:  # "the sooner the better" has been settled by the pick
        part.is_read |= part.intent == "pick" or any(map(_is_only_an_order, part.mentions))
        part.mentions = [each for each in part.mentions if not _is_only_an_order(each)]
    if earlier:
        yield c.Prefer(when=When.at(earlier[number - 1]), words=found[-1][0].text, by="examples")
    else:
        yield c.Pick(number=number, words=found[-1][0].text, by="examples", is_sure=False)


def _described(scene: Scene, readings: Readings) -> int | None:
    """The option of a choice that is all that the message speaks of: "the Thursday one"."""
    if not scene.asks("choose") or len(readings.parts) != 1 or readings.has(*ASKING, "move"):
        return None
    meant = visits_meant(scene, readings, is_moving=False)
    for number, option in enumerate(scene.options, 1):
        first = next(iter(option.commands), None)
        is_another = (
            isinstance(first, c.AnotherVisit)
            and readings.has("another")
            and not readings.parts[0].mentions
        )
        if is_another or (
            len(meant) == 1
            and not (scene.prompt and scene.prompt.visit)
            and getattr(first, "visits", ()) == meant
        ):
            return number
    return None


def _may_pick(part: Part) -> bool:
    """The first that was offered is the soonest, but the last is seldom the latest."""
    is_for_the_latest = any(each.when and each.when.order == "latest" for each in part.mentions)
    is_asking = part.intent in ASKING or (part.intent == "times" and is_for_the_latest)
    return not is_asking and not (part.intent in _NO_PICKS and part.score >= FAIR)


def _pointers(scene: Scene, readings: Readings, part: Part, count: int) -> list[_Pointer]:
    """In the order in which they stand. A denial carries over an "or"."""
    tenant = scene.tenant
    words = readings.words_in(part)
    is_numbered = any(find(tenant.booking_words.numbering, words))
    is_numbered |= any(each.text in tenant.booking_words.the_one for each in words[1:])
    places: dict[range, int] = {}
    for number, phrases in _names_of_options(scene, part, words, count):
        for place in find(phrases, words):
            if not any(set(place) & set(other) for other in places):
                places[place] = number
    negations, pointers = tenant.negations - tenant.marks.bare_noes, list[_Pointer]()
    for place in sorted(places, key=lambda each: each.start):
        start, end = words[place.start].start, words[place[-1]].end
        over = [each for each in part.mentions if each.start < end and start < each.end]
        before = {word.text for word in words[max(place.start - _REACH_OF_A_NO, 0) : place.start]}
        goes_on = bool(pointers and pointers[-1].is_denied and before & tenant.marks.alternatives)
        is_denied = bool(before & negations) or goes_on
        has_own_day = any(e.when and e.when.days for e in part.mentions if e not in over)
        is_a_value = any(_outranks_a_pick(scene, e, is_numbered or is_denied) for e in over)
        if not (is_a_value or (has_own_day and part.intent != "pick")):
            pointers.append(_Pointer(places[place], start, end, is_denied))
    return pointers


def _names_of_options(
    scene: Scene, part: Part, words: Sequence[Word], count: int
) -> Iterator[tuple[int, Sequence[str]]]:
    """The weightier first, since "second to last" is not the second."""
    tenant, cues = scene.tenant, scene.tenant.booking_words
    yield from ((count - 1, cues.next_to_last), (count, cues.last_option), (1, cues.first_option))
    yield from [((count + 1) // 2, cues.middle_option)] * (count % 2)
    idle = tenant.marks.option_words | tenant.marks.fillers
    is_short = sum(word.text not in idle for word in words) <= 1
    is_numbered = any(find(cues.numbering, words)) or any(e.text in cues.the_one for e in words[:1])
    pronouns = () if is_numbered else cues.the_one
    for wording in tenant.wordings.values():
        for number, (ordinal, *others) in enumerate(wording.ordinals[:count], 1):
            yield number, (ordinal,)
            if is_short or part.intent == "pick":  # "two" and "2" may as well be an hour
                yield number, (str(number), *(each for each in others if each not in pronouns))


def _is_only_an_order(mention: Mention) -> bool:
    when = mention.when
    return bool(when and when != When() and when.but(order=None, direction=None) == When())


def _outranks_a_pick(scene: Scene, mention: Mention, is_numbered: bool) -> bool:
    """Whether the word belongs to a day or a time: "the 3rd", "at 2", "first thing Friday"."""
    when = mention.when or When()
    if mention.kind != "when" or (mention.stance == "refused" and mention.is_sure):
        return True
    if when.but(order=None, direction=None) == When():
        return False
    is_offered = any(each.time() in when.times for each in scene.offered)
    is_only_one = bool(when.days) != bool(when.times) and not when.hours
    is_bare = is_only_one and all(day.said == "number" for day in when.days)
    return not (is_bare and (is_numbered or not (mention.is_sure or is_offered)))
