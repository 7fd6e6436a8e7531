"""Reads which members of staff are asked for, and which are refused."""

from collections.abc import Sequence
from typing import NamedTuple

from elo.domain.facts.clauses import GOOD, Mention
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.pricing import priced_visit
from elo.domain.text.words import mentions, split
from elo.domain.understanding.intents import WANTING
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene

_ASKING_FOR = (*WANTING, "pick", "yes", "other_staff", "any_staff", "describe", "name", "no", None)
_OF_A_PERSON = ("want", "other_staff", "question", "what_if", None)


class Staff(NamedTuple):
    wanted: tuple[str, ...]
    refused: tuple[str, ...]


def staff_in(scene: Scene, readings: Readings) -> Staff:
    """Of several clauses that ask for somebody, the last counts."""
    wanted: dict[int, list[str]] = {}
    refused: list[str] = []
    for part, each in list(readings.mentions("staff")):
        stance = (
            None
            if _is_the_customer(scene, readings, part, each)
            else _stance(scene, readings, part, each)
        )
        if stance == "wanted":
            wanted.setdefault(part.clause.start, []).append(each.code or "")
        elif stance == "refused":
            refused.append(each.code or "")
        part.is_read |= stance in ("wanted", "refused")
    last = tuple(dict.fromkeys(wanted[max(wanted)])) if wanted else ()
    return Staff(last, tuple(code for code in dict.fromkeys(refused) if code not in last))


def dearer(scene: Scene, readings: Readings, codes: Sequence[str]) -> tuple[str, ...]:
    """If the cheapest is asked for, the others: for these services, or with none, for any."""
    price_list, cues = scene.tenant.settings.price_list, scene.tenant.booking_words.cheapest
    parts = [each for each in readings.parts if mentions(cues, each.text)]
    if not (parts and price_list and scene.form and scene.diary) or scene.is_booked:
        return ()
    is_of_staff = any(part.intent in (*WANTING, "other_staff", "any_staff") for part in parts)
    by_staff = ([code] for code, each in price_list.services.items() if each.staff and is_of_staff)
    schedule, above, lowest = scene.diary.schedule, set[str](), set[str]()
    for order in [codes] if codes else by_staff:
        service = priced_visit(schedule, price_list, order, scene.state.context)
        able = (each for each in scene.form.staff if schedule.is_bookable(service, each))
        prices = {each: price.low for each in able if (price := service.price_with([each]))}
        if len(set(prices.values())) > 1:
            above |= prices.keys()
            lowest |= {each for each, price in prices.items() if price == min(prices.values())}
    for part in parts if above else ():
        part.is_read, part.intent = True, "want"
    return tuple(sorted(above - lowest))


def _is_the_customer(scene: Scene, readings: Readings, part: Part, mention: Mention) -> bool:
    """Whether the name is the customer's own. If it is not, it leaves the facts."""
    assert scene.form
    name, known = (
        readings.facts.get(scene.form.name),
        value_at(scene.state.context, scene.form.name),
    )
    start, end = readings.span_of(name.words) if name else (0, 0)
    is_in_name = start < mention.end and mention.start < end
    said = {word.text for word in split(readings.words_of(mention))}
    is_known = any(word.text in said for word in split(str(known or "")))
    is_compared = sum(each.kind == "staff" for each in part.mentions) > 1
    if mention.is_sure or is_compared or readings.means_staff(part):
        readings.facts.pop(scene.form.name if is_in_name else "", None)
        return False
    return is_in_name or is_known


def _asking_for_them(scene: Scene, later: Sequence[Part]) -> Part | None:
    """The second clause of "Priya is said to be good, could I have her?"."""
    tenant = scene.tenant
    for part in later[:1]:
        is_denied = any(word.text in tenant.negations for word in split(part.text))
        is_asking = part.intent in _OF_A_PERSON and not is_denied
        has_own = any(each.kind in ("staff", "who") for each in part.mentions)
        if is_asking and not has_own and mentions(tenant.booking_words.that_person, part.text):
            return part
    return None


def _stance(scene: Scene, readings: Readings, part: Part, mention: Mention) -> str | None:
    later = readings.parts[readings.parts.index(part) + 1 :]
    if any(each.intent == "other_staff" and each.score >= GOOD for each in later):
        return "refused"  # "Oleg cuts too short, so somebody else"
    if mention.stance != "refused" and (asking := _asking_for_them(scene, later)):
        asking.is_read, asking.intent = True, "want"
        return "wanted"
    if mention.stance == "refused":
        return None if part.intent in ("complaint", "cancel", "what_if", "name") else "refused"
    if part.intent not in ((*WANTING, "other_staff") if scene.is_booked else _ASKING_FOR):
        return None
    is_meant = part.intent in ("pick", "times") or (mention.is_sure and part.intent in WANTING)
    return "wanted" if is_meant else mention.stance
