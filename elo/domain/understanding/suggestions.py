"""Suggests services to a customer who has named none exactly. Nothing is taken without a yes."""

from collections.abc import Sequence
from itertools import combinations

from elo.domain.catalog.wording import language_of
from elo.domain.dialog import commands as c
from elo.domain.dialog.prompts import MOST_OFFERED
from elo.domain.facts.clauses import FAIR, HINT
from elo.domain.text.templates import in_language
from elo.domain.text.words import find, fold, mentions, split
from elo.domain.understanding import facts, services
from elo.domain.understanding.intents import ASKING, WANTING
from elo.domain.understanding.naming import (
    SHORTEST_STEM,
    NamedBy,
    is_called,
    is_word_of,
    named_wholly_and_partly,
    services_named,
)
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene
from elo.domain.understanding.services import Named

_MOST_WORDS_BESIDE = 3


def suggested(scene: Scene, readings: Readings, commands: Sequence[c.Command]) -> list[c.Command]:
    """Those whose words the message has, and a consultation for one who says what is wrong."""
    tenant, path = scene.tenant, services.path_of(scene)
    is_named = any(getattr(each, "path", None) == path for each in commands)
    is_open = not (is_named or services.chosen(scene) or scene.is_booked)
    if not (path and is_open and tenant.settings.price_list):
        return []
    parts = [each for each in readings.parts if _may_name_one(scene, each)]
    told = _told(scene, readings, parts) if tenant.details[path].from_price_list else set()
    whole, partly = (
        {code: words for code, words in each.items() if code not in _read_back(scene)}
        for each in named_wholly_and_partly(tenant, told)
    )
    is_a_list = len(partly) > 1 and mentions(tenant.marks.joiners, readings.text)
    meant = whole or (partly if is_a_list else {})  # "my brows and my lip"
    are_apart = not any(one == other for one, other in combinations(meant.values(), 2))
    if meant and are_apart and (len(meant) == 1 or tenant.list_beside(path)):
        return _quoting(scene, readings, _to_confirm(scene, path, [*meant]), meant)
    named = whole or partly or _lacked(scene, readings)
    named = named if len(named) <= MOST_OFFERED else {}
    general = (code for code in _general(scene, readings) if code not in _read_back(scene))
    codes = [*dict.fromkeys([*named, *general])][:MOST_OFFERED]
    asked = (
        [_which_of(scene, readings, path, codes)] if codes[1:] else _to_confirm(scene, path, codes)
    )
    return _quoting(scene, readings, asked, named)


def completed(scene: Scene, readings: Readings) -> list[Named]:
    """Those named in part, where a word elsewhere says which: "my brows, could you tint them?"."""
    path = services.path_of(scene)
    unsure = [
        each
        for part, each in readings.mentions("service")
        if part.intent in WANTING and each.stance in ("wanted", "added") and not each.is_sure
    ]
    if not (path and unsure and scene.tenant.asks_price_list_facts) or services.chosen(scene):
        return []
    named, told = [], _told(scene, readings, readings.parts)
    for each in unsure:
        words = readings.words_of(each)
        own = {word.text for word in split(words)}
        whole, _ = named_wholly_and_partly(scene.tenant, own | told)
        codes = [e for e in each.rivals or [each.code or ""] if whole.get(e, own) - own]
        named += [Named(code, "wanted", words, each.start) for code in codes if len(codes) == 1]
        for part in readings.parts if len(codes) == 1 else ():
            part.is_read |= any(word.text in whole[codes[0]] for word in split(part.text))
    if named:
        readings.doubts.pop(path, None)
        readings.facts.pop(path, None)
    return named


def named_beside(scene: Scene, readings: Readings, named: Sequence[Named]) -> list[Named]:
    """Where a service is known, a short "and her ears too" or "brows for my friend" is another."""
    tenant, path = scene.tenant, services.path_of(scene)
    known = {*services.chosen(scene), *(each.code for each in named), *_read_back(scene)}
    known |= {each.code or "" for _, each in readings.mentions("service") if not each.rivals}
    if not (known and path and tenant.list_beside(path) and tenant.asks_price_list_facts):
        return []
    further = []
    for part in readings.having(*WANTING, "price", "question", "describe", None):
        told = _told(scene, readings, [part])
        found = services_named(tenant, told)
        is_for_another = any(readings.mentions("who")) and not any(
            each.kind == "service" for each in part.mentions
        )
        joiners = () if part.intent == "question" else tenant.marks.joiners
        is_joined = mentions((*joiners, *tenant.booking_words.besides), part.text)
        if not found or known & found.keys() or len(told) > _MOST_WORDS_BESIDE:
            continue
        if is_for_another or (is_joined and part.intent != "describe" and len(found) == 1):
            code, words = next(iter(found.items()))
            word = next(each for each in split(readings.text) if each.text in words)
            stance = "wanted" if is_for_another else "added"
            further.append(Named(code, stance, readings.text[word.start : word.end], word.start))
            part.intent = part.intent if is_for_another or part.intent == "price" else "want"
    return further


def dropped_loosely(scene: Scene, readings: Readings, named: Sequence[Named]) -> list[Named]:
    """Of several chosen services, the one that is given up by a word of it: "forget the beard"."""
    tenant, dropped = scene.tenant, []
    chosen = {*services.chosen(scene)} - {each.code for each in named}
    cues = (*tenant.booking_words.dropping, *tenant.negations)
    for part in readings.parts if len(services.chosen(scene)) > 1 else ():
        words = split(part.text)
        if part.mentions or part.intent in ("keep", *ASKING) or len([*find(cues, words)]) != 1:
            continue
        told = {word.text for word in words} - tenant.small_price_words
        meant = [code for code in chosen if any(is_word_of(tenant, code, each) for each in told)]
        if len(meant) == 1:
            part.is_read, part.intent = True, "want"
            dropped.append(Named(meant[0], "refused", part.text, part.clause.start))
    return dropped


def ambiguous_beside(scene: Scene, readings: Readings, named: Sequence[Named]) -> list[c.Command]:
    """Asks which manicure it is in "a manicure and a pedicure", where the list has two."""
    path = services.path_of(scene)
    wanted = {each.code for each in named if each.stance != "refused"}
    known = {*wanted, *services.chosen(scene)}
    if not (path and known and scene.tenant.list_beside(path)) or scene.is_booked:
        return []
    for part, each in readings.mentions("service"):
        is_wanted = part.intent in WANTING and (
            each.stance == "added" or (each.stance == "wanted" and wanted)
        )
        codes = each.rivals or (each.code or "",)
        if (
            is_wanted
            and not each.is_sure
            and known.isdisjoint(codes)
            and not scene.tenant.mends_faults
        ):
            if not codes[1:]:  # there is nothing to choose, and the quote will show it
                return [c.Add(path=path, value=codes[0], words=readings.words_of(each))]
            return [_which_of(scene, readings, path, codes).model_copy(update={"further": codes})]
    return []


def among_options(scene: Scene, readings: Readings) -> list[Named]:
    """The offered service that a word of its own picks: "the gel one"."""
    path = services.path_of(scene)
    if not (path and scene.asks("field") and scene.state.asked == path) or readings.has("decline"):
        return []
    labels = {each.label for each in scene.options}
    offered = {
        code: {word.text for word in split(name)}
        for code, names in scene.tenant.details[path].names.items()
        for name in labels & set(names.values())
    }
    said = {word.text for word in split(readings.text)}
    scores = {
        code: sum(any(is_called(scene.tenant, word, each) for word in said) for each in own)
        for code, own in offered.items()
    }
    best = [code for code, score in scores.items() if score and score == max(scores.values())]
    own = offered[best[0]] - scene.tenant.small_price_words if len(best) == 1 else ()
    if not (
        naming := {word for word in said for each in own if is_called(scene.tenant, word, each)}
    ):
        return []
    for part in readings.parts:
        if any(word.text in naming for word in split(part.text)):
            part.is_read, part.intent = True, "want"
    readings.doubts.pop(path, None)
    readings.facts.pop(path, None)
    return [
        Named(best[0], "added" if services.is_asked_which_further(scene) else "wanted", min(naming))
    ]


def _which_of(scene: Scene, readings: Readings, path: str, codes: Sequence[str]) -> c.Unusable:
    tenant = scene.tenant
    language = tenant.language(language_of(readings.text, tenant.wordings, scene.state.language))
    names = tuple(in_language(tenant.details[path].names[code], language) for code in codes)
    return c.Unusable(path=path, reason="ambiguous", options=names)


def _lacked(scene: Scene, readings: Readings) -> NamedBy:
    """One who "hasn't got a microchip" does not refuse one."""
    cues = scene.tenant.booking_words.lacking
    return {
        each.code: frozenset()
        for part, each in readings.mentions("service")
        if each.code and each.stance == "refused" and mentions(cues, part.text)
    }


def _read_back(scene: Scene) -> list[str]:
    """The service of an open "Did you mean…?"."""
    every = (each for option in scene.options for each in option.commands if scene.asks("confirm"))
    return [
        str(e.value) for e in every if isinstance(e, c.Set) and e.path == services.path_of(scene)
    ]


def _may_name_one(scene: Scene, part: Part) -> bool:
    is_asked = scene.state.asked == services.path_of(scene)
    is_telling = part.intent in (*WANTING, "describe", None) or (
        part.intent != "chat" and part.score < FAIR
    )
    return is_telling or (is_asked and part.intent in ("yes", "pick", "chat", "note", "name"))


def _told(scene: Scene, readings: Readings, parts: Sequence[Part]) -> set[str]:
    """The words that are left once values, animals, small words and denied ones are taken out."""
    tenant, words = scene.tenant, split(readings.text)
    idle = [*tenant.booking_words.animals, *tenant.booking_words.examining]
    idle += tenant.booking_words.besides
    idle += (each.words for each in facts.lasting(scene, readings).values() if each.words)
    prices = [wording.prices for wording in tenant.wordings.values()]
    idle += (word for each in prices for word in each.general_words)
    skipped = {at for place in find(idle, words) for at in place}
    neutral = find([word for each in prices for word in each.neutral_words], words)
    skipped |= {
        at for place in neutral for at in place if not tenant.services_with([words[at].text])
    }
    skipped |= {at + n for at, w in enumerate(words) if w.text in tenant.negations for n in (1, 2)}
    return {
        word.text
        for at, word in enumerate(words)
        if at not in skipped and len(word.text) >= SHORTEST_STEM - 1
        if word.text not in tenant.small_price_words | tenant.marks.fillers
        if any(part.holds(word.start, word.end) for part in parts)
        if not readings.is_a_value(word)
    }


def _general(scene: Scene, readings: Readings) -> list[str]:
    words, price_list = scene.tenant.booking_words, scene.tenant.settings.price_list
    wishes = readings.having("want", "times")
    is_told = readings.has("describe") or any(
        part.clause.intents.get("describe", 0) >= HINT or mentions(words.examining, part.text)
        for part in wishes
    )
    if not (price_list and (is_told or (wishes and scene.state.asked == services.path_of(scene)))):
        return []
    general = set(map(fold, words.general_services))
    every = price_list.services.items()
    return [code for code, each in every if general & set(map(fold, each.names.values()))][:1]


def _to_confirm(scene: Scene, path: str, codes: Sequence[str]) -> list[c.Command]:
    values = {path: next(iter(codes), None), scene.tenant.list_beside(path): codes[1:]}
    return [c.Set(path=p, value=v, is_sure=False) for p, v in values.items() if p and v]


def _quoting(
    scene: Scene, readings: Readings, commands: Sequence[c.Command], named: NamedBy
) -> list[c.Command]:
    """Gives them their evidence. A clause that has nothing else in it asks no question."""
    naming = set[str]().union(*named.values())
    for part in readings.parts:
        if (told := _told(scene, readings, [part])) and told <= naming:
            part.is_read, part.intent = True, "want" if part.intent in ASKING else part.intent
    typed = (readings.text[e.start : e.end] for e in split(readings.text) if e.text in naming)
    words = ", ".join(typed)
    return [each.model_copy(update={"words": words}) for each in commands]
