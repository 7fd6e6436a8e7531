"""Which of a message's values are meant for the context. A filled field is defended."""

from collections.abc import Iterable, Iterator
from typing import Literal

from elo.domain.catalog.stages import StageField
from elo.domain.dialog import commands as c
from elo.domain.dialog.state import Source, label_of
from elo.domain.facts.clauses import FAIR, PLAIN, SURE
from elo.domain.facts.paths import is_filled, touches, value_at
from elo.domain.text.words import find, mentions, split
from elo.domain.understanding import prices
from elo.domain.understanding.intents import ASKING
from elo.domain.understanding.readings import Readings
from elo.domain.understanding.scene import Scene

Verdict = Literal["take", "confirm", "leave"]

_STEM = 4  # letters, so that a label is known in any of its forms
_NO_NAMES = ("yes", "no", "person", "skip", "hold", "thanks", "greeting", "unclear", "decline")
_GIVING_UP = ("never_mind", "cancel", "later")


def lasting(scene: Scene, readings: Readings) -> dict[str, c.Set]:
    """The sure values that would outlast the turn."""
    every = readings.facts.items()
    return {p: each for p, each in every if each.is_sure and p not in scene.tenant.fleeting}


def keep_an_answer_whole(scene: Scene, readings: Readings) -> None:
    """A free answer, such as a name, holds no other value: "Bill Nail" wants no manicure."""
    _tell_pet_from_people(scene, readings)
    answer = readings.facts.get(scene.state.asked or "")
    if not (answer and isinstance(answer.value, str) and _is_free_text(scene, answer)):
        return
    parts = readings.parts_with(answer.words)
    is_giving_up = any(part.intent in _GIVING_UP and part.score >= PLAIN for part in parts)
    if is_giving_up or any(part.intent in _NO_NAMES and part.score >= 1 for part in parts):
        del readings.facts[answer.path]  # a yes in another language would pass for a name
        return
    if scene.state.request.own_name is not None and any(e.intent == "name" for e in parts):
        readings.facts[answer.path] = answer.model_copy(update={"is_sure": True})  # "he is Leo"
    start, end = readings.span_of(answer.words)
    staff = (each for part, each in readings.mentions("staff") if readings.means_staff(part))
    if any((each.start, each.end) == (start, end) for each in staff):
        return  # "Marina did it last time, so anybody else"
    readings.drop_mentions(start, end)
    for part in parts:
        part.intent = part.intent if part.mentions else "name"
    for by_path in (readings.facts, readings.doubts):
        for path in [path for path, each in by_path.items() if path != answer.path]:
            own_start, own_end = readings.span_of(by_path[path].words)
            if start <= own_start < own_end <= end:
                del by_path[path]


def _tell_pet_from_people(scene: Scene, readings: Readings) -> None:
    """Two rules may have read the same name. The one whose field was asked keeps it."""
    if not (scene.form and (pet := readings.facts.get(scene.form.for_whom or ""))):
        return
    staff = (
        readings.words_of(each)
        for _, each in readings.mentions("staff")
        if each.is_sure or pet.words.endswith(("'s", "’s"))  # "Becky's day off"
    )
    name, asked = readings.facts.get(scene.form.name), scene.state.asked
    services = (readings.words_of(each) for _, each in readings.mentions("service"))
    is_a_word = pet.words.islower() and pet.words in services
    is_a_time = any(pet.words in readings.words_of(each) for _, each in readings.mentions("when"))
    if (
        is_a_word
        or (is_a_time and (pet.words.islower() or scene.state.asked != pet.path))
        or mentions(scene.tenant.booking_words.animals, pet.words)
        or any(pet.words in each for each in staff)
    ):
        del readings.facts[pet.path]
    elif name and pet.words in name.words:
        del readings.facts[pet.path if asked == name.path else name.path]


def commands_for(scene: Scene, readings: Readings) -> Iterator[c.Set | c.Unusable]:
    verdicts: dict[str, Verdict] = {}
    for path in lasting(scene, readings):
        if (
            _overwrites(scene, readings.facts[path])
            and (own := verdict(scene, readings, path)) != "take"
        ):
            verdicts |= dict.fromkeys(_read_with(scene, readings, path), own)
    for path, fact in readings.facts.items():
        if path in scene.tenant.fleeting:
            yield from [fact] if fact.is_sure else []
            continue
        if _is_only_asked_about(scene, readings, fact):
            continue
        is_kept = (
            _is_worth_asking(scene, readings, fact)
            if not fact.is_sure
            else verdicts.get(path) != "leave"
        )
        if is_kept or fact.is_sure:
            readings.mark_read(fact.words)
        if is_kept:
            yield fact.model_copy(update={"is_sure": fact.is_sure and path not in verdicts})
    for doubt in readings.doubts.values():
        parts = readings.parts_with(doubt.words)
        is_only_asked_about = parts and all(part.intent in ASKING for part in parts)
        if doubt.path == scene.state.asked or not (is_only_asked_about and scene.stage):
            readings.mark_read(doubt.words)
            yield doubt


def _is_only_asked_about(scene: Scene, readings: Readings, fact: c.Set) -> bool:
    """ "Are the parts original?" orders none, and "do you unlock iPhones?" brings no phone."""
    parts = readings.parts_with(fact.words)
    if not parts or any(e.intent != "question" or e.score < FAIR for e in parts):
        return False
    trial = scene.state.copied()
    trial.put(fact.path, fact.value, Source(by=fact.by, words=fact.words))
    is_of_else = not parts[0].mentions and prices.says_more(scene.tenant, trial, parts[0].text)
    return is_of_else or not (_matters(scene, fact.path) or fact.path == scene.state.asked)


def verdict(scene: Scene, readings: Readings, path: str) -> Verdict:
    """A field changes when it was asked, is corrected, or is nearly all that the message says."""
    state, fact = scene.state, readings.facts[path]
    source, parts = state.sources.get(path), readings.parts_with(fact.words)
    if scene.is_between_requests or readings.has("restart") or (source and source.by == "default"):
        return "take"
    if state.asked in _read_with(scene, readings, path):
        return "take"
    is_somebody_elses = _is_somebody_elses(scene, readings, fact)
    if _is_nearly_all(scene, readings) and not is_somebody_elses:
        return "take"
    if is_somebody_elses:
        return "confirm" if is_correction(scene, readings, path) else "leave"
    if readings.has("decline") and scene.tenant.funnel.call(state.stage, "decline"):
        return "leave"  # "No thanks, I'll buy a Samsung instead" corrects nothing
    kind = scene.tenant.fields[path][0]
    answers_its_sibling = state.asked in readings.facts and state.asked in map(
        kind.path_of, kind.properties
    )
    is_invited = (scene.run and scene.run.is_live) or scene.asks("change") or readings.has("move")
    is_invited = is_invited and not (scene.form and path == scene.form.for_whom)
    if is_correction(scene, readings, path) or answers_its_sibling or is_invited:
        return "take"
    if _names_the_field(scene, readings, path) or _leads_the_message(scene, readings, fact):
        return "take"
    if all(part.intent == "chat" for part in parts):
        return "leave"
    is_of_the_visit = scene.form and path == scene.form.for_whom
    return "confirm" if _matters(scene, path) or is_of_the_visit else "take"


def is_correction(scene: Scene, readings: Readings, *paths: str) -> bool:
    """Whether it is worded so, opens with a no, or denies an old value: "not 13 but 14"."""
    tenant, words, old = scene.tenant, split(readings.text), _old_words(scene, paths)
    denies = any(
        word.text in tenant.negations and old & {each.text for each in words[at + 1 : at + 4]}
        for at, word in enumerate(words)
    )
    opens_with_no = any(word.text in tenant.marks.bare_noes for word in words[:1])
    is_worded_so = readings.has("correct") or mentions(tenant.marks.corrections, readings.text)
    return is_worded_so or opens_with_no or denies or "*" in readings.text


def field_to_change(scene: Scene, readings: Readings) -> StageField | None:
    """The filled field that a wish names with no value: "the budget", "my name is wrong"."""
    is_open = scene.asks("change", "checkpoint") or (scene.run and scene.run.status == "blocked")
    parts = readings.parts if is_open else readings.having("correct", "no", "move")
    text = " ".join(part.text for part in parts if part.intent not in ASKING)
    if not text or lasting(scene, readings):
        return None
    fields = [
        field
        for stage in scene.tenant.funnel.stages
        for field in stage.fields
        if field.ask and field.path in scene.tenant.fields
        if is_filled(value_at(scene.state.context, field.path))
    ]
    best = max(fields, key=lambda field: _fit(scene, field, text), default=None)
    if best and _fit(scene, best, text):
        return best
    name = scene.form.name if scene.form and _corrects_a_name(scene, readings) else None
    return next((field for field in fields if field.path == name), None)


def _corrects_a_name(scene: Scene, readings: Readings) -> bool:
    tells_one = any(part.clause.intents.get("name", 0) >= SURE for part in readings.parts)
    return tells_one and readings.has("correct") and not scene.asks("field")


def _fit(scene: Scene, field: StageField, text: str) -> float:
    label = split(label_of(scene.tenant, scene.state, field.path))
    words = [word.text for word in label if word.text not in scene.tenant.marks.fillers]
    stems = [f"{w[: max(_STEM, len(w) - 2)]}*" if len(w) >= _STEM else w for w in words]
    return sum(mentions([stem], text) for stem in stems) / (len(stems) or 1)


def _is_free_text(scene: Scene, fact: c.Set) -> bool:
    kind, name = scene.tenant.fields[fact.path]
    return not {"enum", "pattern", "format"} & kind.properties[name].keys() and (
        kind.rule or {}
    ).get("use") in ("person", "text")


def _overwrites(scene: Scene, fact: c.Set) -> bool:
    old = value_at(scene.state.context, fact.path)
    new = scene.tenant.normalized(fact.path, fact.value)
    adds = isinstance(old, list) and isinstance(new, list) and all(each in new for each in old)
    return is_filled(old) and is_filled(new) and new != old and not adds


def _read_with(scene: Scene, readings: Readings, path: str) -> list[str]:
    """A brand and a model that come from the same words stand or fall together."""
    fields, words = scene.tenant.fields, readings.facts[path].words
    return [
        other
        for other, fact in readings.facts.items()
        if fields[other][0] is fields[path][0]
        and (fact.words == words or scene.tenant.details[other].besides)
    ]


def _is_nearly_all(scene: Scene, readings: Readings) -> bool:
    """Whether at most one word is left, once values and small words are taken away."""
    facts = lasting(scene, readings)
    known = {word.text for fact in facts.values() for word in split(fact.words)}
    known |= scene.tenant.marks.fillers | scene.tenant.negations | _old_words(scene, facts)
    most = 0 if "?" in readings.text or readings.has(*ASKING) else 1
    return sum(word.text not in known for word in split(readings.text)) <= most


def _leads_the_message(scene: Scene, readings: Readings, fact: c.Set) -> bool:
    """As in "it's a 14, I can never tell them apart"."""
    words, own = split(readings.text), {word.text for word in split(fact.words)}
    first = {word.text for word in words if word.clause == words[0].clause}
    return bool(first & own) and first <= own | scene.tenant.marks.fillers


def _names_the_field(scene: Scene, readings: Readings, path: str) -> bool:
    """As in "the budget can go up to 7500"."""
    label = split(label_of(scene.tenant, scene.state, path))
    return bool(label) and mentions([label[-1].text], readings.text)


def _old_words(scene: Scene, paths: Iterable[str]) -> set[str]:
    sources = [scene.state.sources[path] for path in paths if path in scene.state.sources]
    return {word.text for source in sources for word in split(source.words or "")}


def _is_somebody_elses(scene: Scene, readings: Readings, fact: c.Set) -> bool:
    """As in "my wife has a Samsung". Only a field that is filled is defended so."""
    if not is_filled(value_at(scene.state.context, fact.path)):
        return False
    words, own = split(readings.text), {word.text for word in split(fact.words)}
    clauses = {word.clause for word in words if word.text in own}
    around = [word for word in words if word.clause in clauses and word.text not in own]
    return any(find(scene.tenant.marks.bystanders, around))


def _matters(scene: Scene, path: str) -> bool:
    funnel = scene.tenant.funnel
    return bool(funnel.field(path)) or any(touches(path, s.depends_on) for s in funnel.stages)


def _is_worth_asking(scene: Scene, readings: Readings, fact: c.Set) -> bool:
    """An empty field of a later stage gets its own question in good time."""
    if not _matters(scene, fact.path) or _is_somebody_elses(scene, readings, fact):
        return False
    parts = readings.parts_with(fact.words)
    if scene.is_booked and parts and all(e.intent in ("chat", "thanks", "note") for e in parts):
        return False
    funnel = scene.tenant.funnel
    stage = scene.stage or next((each for each in funnel.stages if each.fields), None)
    own = [field.path for field in stage.fields] if stage else []
    is_later = bool(own and funnel.field(fact.path)) and fact.path not in own
    return not is_later or is_filled(value_at(scene.state.context, fact.path))
