"""Reads which things are to be done: those that are named, added, dropped or swapped."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from elo.domain.catalog.recognition import phrases_of, telling_words
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import commands as c
from elo.domain.facts.clauses import Mention
from elo.domain.text.words import as_phrase, mentions, opens_with, split
from elo.domain.understanding import facts, prices
from elo.domain.understanding.intents import ASKING, WANTING
from elo.domain.understanding.naming import is_called, named_wholly_and_partly
from elo.domain.understanding.readings import Part, Readings
from elo.domain.understanding.scene import Scene
from elo.domain.understanding.which_visits import spares_some

_STEM = 4  # letters, so that a word is known in any of its forms
_OF_A_BOOKING = ("show", "late", "coming", "complaint", "urgent", "what_if")


class Named(NamedTuple):
    code: str
    stance: str
    words: str
    start: int = 0
    by: c.Reader = "rule"


def path_of(scene: Scene) -> str | None:
    return scene.tenant.things_field(scene.form.service if scene.form else None)


def chosen(scene: Scene) -> list[str]:
    """What the request in the context is for."""
    is_void = scene.is_between_requests
    return [] if is_void else scene.tenant.things_in(scene.state.context, path_of(scene))


def named_in(scene: Scene, readings: Readings) -> list[Named]:
    """The services that the message wants or refuses. It leaves an unsure one among the facts."""
    tenant, path, current = scene.tenant, path_of(scene), chosen(scene)
    if not path:
        return []
    first, further = (
        facts.lasting(scene, readings).get(p or "") for p in (path, tenant.list_beside(path))
    )
    found = {str(first.value): first} if first else {}
    found |= dict.fromkeys(map(str, further.value), further) if further else {}
    added = set(further.value) - set(current) if further and not first else set()
    added |= found.keys() if is_asked_which_further(scene) else set()
    named, seen = [], set()
    for part, each in readings.mentions("service"):
        seen.add(each.code)
        stance = "added" if each.code in added and each.stance == "wanted" else each.stance
        if meant := _stance(scene, readings, part, each, stance, is_found=each.code in found):
            named.append(Named(each.code or "", meant, readings.words_of(each), each.start))
    unseen = (code for code in found if code not in seen and not (code in current and further))
    named += [Named(code, "wanted", found[code].words, by=found[code].by) for code in unseen]
    if first and not current:  # the rule knows which of several faults is the cause of the others
        named.sort(key=lambda each: each.code != first.value)
    if any(each.stance != "refused" for each in named):
        readings.doubts.pop(path, None)
        readings.facts.pop(path, None)
    for fact in filter(None, (first, further)):
        readings.facts.pop(fact.path, None)
    return [_in_full(scene, readings, each) for each in named]


def commands_for(scene: Scene, readings: Readings, named: Sequence[Named]) -> Iterator[c.Command]:
    """A wanted service takes the place of the chosen ones, unless it is said to join them."""
    path, current = path_of(scene) or "", [] if readings.has("restart") else chosen(scene)
    by_stance = {
        s: [each for each in named if each.stance == s]
        for s in ("wanted", "added", "only", "refused")
    }
    new = [each for each in named if each.stance != "refused" and each.code not in current]
    staying = {each.code for each in named if each.stance != "refused"}
    dropped = {each.code: each.words for each in by_stance["refused"] if each.code in current}
    for each in new:  # "with gel, please" makes another manicure of it, and no second one
        dropped |= {
            code: each.words for code in current if _is_a_kind_of(scene.tenant, each.code, code)
        }
    is_replacing = (
        any(each.stance == "wanted" for each in new) and not dropped and not by_stance["added"]
    )
    for each in named:
        readings.mark_read(each.words)
    if is_replacing and current and not staying & set(current):
        fact = c.Set(path=path, value=new[0].code, words=new[0].words, by=new[0].by)
        readings.facts[path] = fact
        is_wanted = any(part.intent in WANTING for part in readings.parts_with(fact.words))
        is_asking = all(part.intent in ASKING for part in readings.parts_with(fact.words))
        verdict = (
            "take"
            if is_wanted
            and scene.tenant.details[path].from_price_list
            and _is_plain(scene, readings)
            else facts.verdict(scene, readings, path)
        )
        del readings.facts[path]
        if verdict != "take" or is_asking:
            yield from [fact.model_copy(update={"is_sure": False})] * (
                verdict == "confirm" and not is_asking
            )
            return
        dropped = dict.fromkeys(current, fact.words)
    if by_stance["only"]:
        dropped |= dict.fromkeys(current, by_stance["only"][0].words)
    if new and not set(current) - (dropped.keys() - staying):  # nothing stays, so it is set anew
        yield c.Set(path=path, value=new[0].code, words=new[0].words, by=new[0].by)
        new, dropped = (
            new[1:],
            {code: words for code, words in dropped.items() if code != current[0]},
        )
    if scene.tenant.list_beside(path):
        yield from (c.Add(path=path, value=each.code, words=each.words, by=each.by) for each in new)
    elif new and current:
        yield c.Set(path=path, value=new[0].code, words=new[0].words, is_sure=False)
    for code, words in dropped.items():
        if code not in staying:
            yield c.Drop(path=path, value=code, words=words)


def is_asked_which_further(scene: Scene) -> bool:
    return any(isinstance(each, c.Add) for option in scene.options for each in option.commands)


def is_asked_for_again(scene: Scene, readings: Readings, named: Sequence[Named]) -> bool:
    """At "Shall I book you in?", naming the same service once more is a way to agree."""
    is_the_same = {each.code for each in named if each.stance != "refused"} == set(chosen(scene))
    is_plain = all(e.intent in ("want", "no") and not e.clause.is_question for e in readings.parts)
    is_all = not facts.lasting(scene, readings) and all(e.stance != "refused" for e in named)
    return bool(scene.form and named) and scene.asks("call") and is_the_same and is_plain and is_all


def for_a_child(tenant: Tenant, code: str, words: str) -> str:
    """The price list's service for children that goes with this one, or else this one."""
    own = {word for name in _names(tenant, code) for word in name}
    services = tenant.settings.price_list.services if tenant.settings.price_list else {}
    theirs = _for_children(tenant)
    alike = [each for each in theirs if any(name & own for name in _names(tenant, each))]
    variants = [each for each, _ in _variants_of(tenant, code) if each in theirs]
    is_general = not any(
        name & own
        for other in services
        if other not in (code, *theirs)
        for name in _names(tenant, other)
        if name < own
    )
    told = telling_words(words, tenant.small_price_words)
    called = [  # "a haircut", whichever service that word is listed under
        each
        for each in theirs
        if told
        and all(any(is_called(tenant, w, e) for n in _names(tenant, each) for e in n) for w in told)
    ]
    fitting = set(variants or called or (alike if is_general else []))
    return fitting.pop() if len(fitting) == 1 and code not in theirs else code


def variant_in(scene: Scene, readings: Readings) -> Named | None:
    """A special kind of the chosen service, by a word that is all of its clause: "the deep one"."""
    tenant, current = scene.tenant, chosen(scene)
    idle = tenant.small_price_words | tenant.marks.bare_noes
    for part in readings.parts if current and not scene.is_booked else ():
        rest = [word.text for word in split(part.text) if word.text not in idle]
        variants = (
            (*_variants_of(tenant, current[0]), *_siblings_of(tenant, current[0]))
            if len(rest) == 1 and not part.clause.is_question
            else ()
        )
        meant = {code for code, marks in variants if all(mentions([m], rest[0]) for m in marks)}
        if len(meant) == 1 and not mentions(tenant.booking_words.besides, part.text):
            part.intent, part.mentions = "want", []
            for other in readings.parts:  # "not the plain one"
                said = {word.text for word in split(other.text)} - idle - tenant.negations
                if said and any(said <= name for name in _names(tenant, current[0])):
                    other.intent, other.is_read = "want", True
            return Named(meant.pop(), "wanted", part.text)
    return None


def _stance(
    scene: Scene, readings: Readings, part: Part, mention: Mention, stance: str, *, is_found: bool
) -> str | None:
    """How the service counts, if it does at all."""
    current = chosen(scene)
    is_asking = part.intent in ASKING or part.clause.is_question
    if is_asking and prices.is_only_asked_for(scene.tenant, part.text, readings.words_of(mention)):
        part.intent = "question"
        return None
    if is_found and not (current or mention.is_sure) and part.intent not in ("urgent", "what_if"):
        return "wanted"  # a symptom, as in "won't charge", is the rule's to judge
    is_moved = part.intent == "move" or any(e.when and e.stance == "wanted" for e in part.mentions)
    is_kept = part.intent == "move" or (stance == "refused" and current == [mention.code])
    if part.intent in _OF_A_BOOKING or (is_moved and is_kept and mention.code in current):
        return None
    is_its_subject = part.intent in ("move", "cancel") or _heads_a_note(scene, readings, part)
    is_its_subject |= stance == "only" and spares_some(scene, readings, part)
    if is_its_subject and any(each.service == mention.code for each in scene.visits):
        return None
    if scene.is_booked and part.intent in ("chat", "note", "thanks"):
        return None
    if part.intent in ("cancel", "cannot_come") and mention.code in current and len(current) > 1:
        part.intent = "want"
        return "refused"
    if part.intent in ("cancel", "cannot_come", "keep") and stance != "only":
        return None
    is_beside = any(each.code in current for each in part.mentions if each is not mention)
    if stance == "mentioned" and is_beside and mention.is_sure and part.intent == "want":
        return "added" if mention.code not in current else None
    if stance == "mentioned":
        has_rival = any(
            each.stance in ("wanted", "only") and not each.rivals
            for _, each in readings.mentions("service")
        )
        is_told = (
            is_found
            and not (current or has_rival)
            and part.intent not in ("chat", "thanks", "question")
        )
        return "wanted" if is_told else None
    is_asked_about = part.intent in ASKING and current and stance == "wanted"
    is_plain = mention.is_sure or is_found or mention.code in current
    return stance if is_plain and not is_asked_about else None


def _heads_a_note(scene: Scene, readings: Readings, part: Part) -> bool:
    """Whether it only says which visit a note is for: "for the facial, I'm allergic to nuts"."""
    if not (scene.is_booked and readings.has("note", "describe") and len(part.mentions) == 1):
        return False
    rest = part.text.replace(readings.words_of(part.mentions[0]), "")
    return scene.tenant.marks.fillers.issuperset(word.text for word in split(rest))


def _is_plain(scene: Scene, readings: Readings) -> bool:
    return all(each.is_sure for _, each in readings.mentions("service"))


def _in_full(scene: Scene, readings: Readings, named: Named) -> Named:
    """Of two names that share a word, as in "pull a wisdom tooth", the one that says more."""
    tenant, price_list = scene.tenant, scene.tenant.settings.price_list
    if not price_list or sum(not each.rivals for _, each in readings.mentions("service")) > 1:
        return named
    said, read = (
        set(telling_words(e, tenant.small_price_words)) for e in (readings.text, named.words)
    )
    whole, _ = named_wholly_and_partly(tenant, said)
    fuller = [code for code, own in whole.items() if read & own and len(own) > len(read)]
    return named._replace(code=fuller[0]) if len(fuller) == 1 else named


def _is_a_kind_of(tenant: Tenant, code: str, other: str) -> bool:
    """Whether its name is the other's, "with" something."""
    price_list = tenant.settings.price_list
    if not (price_list and {code, other} <= price_list.services.keys()):
        return False
    links = [word for each in tenant.wordings.values() for word in each.prices.before_a_remark]
    longer = (
        f"{name} {link}" for name in price_list.services[other].names.values() for link in links
    )
    openings = [*map(as_phrase, longer)]
    is_longer = any(opens_with(openings, name) for name in price_list.services[code].names.values())
    return is_longer and code not in _for_children(tenant)


def _for_children(tenant: Tenant) -> list[str]:
    services = tenant.settings.price_list.services if tenant.settings.price_list else {}
    children = [_stem(word) for word in tenant.booking_words.children]
    return [
        code for code, each in services.items() if mentions(children, " ".join(phrases_of(each)))
    ]


def _siblings_of(tenant: Tenant, chosen: str) -> Iterator[tuple[str, list[str]]]:
    """Each service whose name differs from the chosen one's in one word, with that word."""
    plain = _names(tenant, chosen)
    for code in sorted(tenant.services_with(set[str]().union(*plain)) - {chosen}):
        for name, own in product(_names(tenant, code), plain):
            if name & own and len(name - own) == len(own - name) == 1:
                yield code, [*map(_stem, name - own)]


def _variants_of(tenant: Tenant, chosen: str) -> Iterator[tuple[str, list[str]]]:
    """Each service that is named as the chosen one and more, with the words that are more."""
    plain = _names(tenant, chosen)
    for code in sorted(tenant.services_with(set[str]().union(*plain)) - {chosen}):
        for more in (name - own for name in _names(tenant, code) for own in plain if own < name):
            yield code, [*map(_stem, more)]


def _names(tenant: Tenant, code: str) -> list[set[str]]:
    service = tenant.settings.price_list and tenant.settings.price_list.services.get(code)
    names = (
        set(telling_words(each, tenant.small_price_words))
        for each in (phrases_of(service) if service else ())
    )
    return list(filter(None, names))


def _stem(word: str) -> str:
    return f"{word[: max(_STEM, len(word) - 2)]}*" if len(word) > _STEM else word
