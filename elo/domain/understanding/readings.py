"""What the chord found in one message, arranged for `understand`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from elo.domain.catalog.requests import INTENT_OF
from elo.domain.catalog.tenant import Tenant, is_requests
from elo.domain.dialog.commands import Set, Unusable
from elo.domain.facts.clauses import SURE, Clause, Mention, MentionKind
from elo.domain.facts.entities import Outcome
from elo.domain.facts.when import When
from elo.domain.understanding.scene import Scene

WANTING = ("want", "times", "another", "move", "correct", "series", "waitlist")
ASKING = ("question", "price", "hours", "what_if")

_FOR_A_PERSON = ("complaint", "urgent", "person")
_ALIKE = (
    ("want", "times", "move", "another", "correct"),
    ("no", "decline", "later", "never_mind"),
    ("yes", "coming", "pick"),
    ("cancel", "cannot_come", "never_mind", "move"),
    ("chat", "thanks", "note", "describe", "coming", "keep"),
    _FOR_A_PERSON,
    ASKING,
)
"""Intents that share a clause's score between them. Together they may be sure where none is."""
_SURE_TOGETHER = SURE + 0.12
_HINT, _FAINT, _PLAIN = 0.2, 0.6, 0.7
_FAVOUR = 1.35
_FOR_A_HANDOFF = 0.09  # more, since a weak guess would silence the bot


@dataclass
class Part:
    """A clause, with the intent that fits the scene. None if the examples are unsure."""

    text: str
    clause: Clause
    intent: str | None
    mentions: list[Mention]
    is_read: bool = False
    """Whether it has become a command."""

    @property
    def score(self) -> float:
        return self.clause.intents.get(self.intent or "", 0)

    def speaks_of(self, staff: Mention) -> bool:
        """Whether a member of staff is meant, where the name might be the customer's own."""
        is_asked_about = self.clause.is_question or self.intent in ("times", *ASKING)
        return self.intent != "name" and (staff.stance == "refused" or is_asked_about)

    def holds(self, start: int, end: int) -> bool:
        return start < self.clause.end and self.clause.start < end


@dataclass
class Readings:
    """Each step of `understand` takes out the values that it has turned into commands."""

    text: str
    parts: list[Part]
    facts: dict[str, Set] = field(default_factory=dict)
    doubts: dict[str, Unusable] = field(default_factory=dict)

    def has(self, *intents: str) -> bool:
        return any(part.intent in intents for part in self.parts)

    def having(self, *intents: str) -> list[Part]:
        return [part for part in self.parts if part.intent in intents]

    def mentions(self, kind: MentionKind) -> Iterator[tuple[Part, Mention]]:
        return ((part, each) for part in self.parts for each in part.mentions if each.kind == kind)

    def words_of(self, mention: Mention) -> str:
        return self.text[mention.start : mention.end]

    def span_of(self, words: str) -> tuple[int, int]:
        """Where a rule's evidence stands. A list of several stands at its first."""
        first = words if words in self.text else words.partition(", ")[0]
        start = self.text.find(first) if first else -1
        return (start, start + len(first)) if start >= 0 else (0, 0)

    def parts_with(self, words: str) -> list[Part]:
        return [part for part in self.parts if part.holds(*self.span_of(words))]

    def mark_read(self, words: str) -> None:
        for piece in [words] if words in self.text else words.split(", "):
            for part in self.parts_with(piece):
                part.is_read = True

    def drop_mentions(self, start: int, end: int) -> None:
        for part in self.parts:
            part.mentions = [m for m in part.mentions if m.end <= start or end <= m.start]

    def drop_values(self, start: int, end: int) -> None:
        """Forgets all that was read in these words."""
        self.drop_mentions(start, end)
        spans = {path: self.span_of(each.words) for path, each in self.facts.items()}
        for path in (path for path, (a, b) in spans.items() if a < end and start < b):
            del self.facts[path]


def readings_of(scene: Scene, text: str, outcomes: Sequence[Outcome]) -> Readings:
    tenant = scene.tenant
    clauses = next((each.clauses for each in outcomes if each.clauses), None)
    whole = [Clause(start=0, end=len(text))] if text.strip() else []
    parts = [
        Part(
            text[each.start : each.end].strip(" \n,.;"),
            each,
            _intent(scene, each),
            [*each.mentions],
        )
        for each in clauses or whole
    ]
    _weigh_together(parts)
    readings = Readings(text, parts, {each.path: each for each in facts_in(tenant, outcomes)})
    readings.doubts = {each.path: each for each in doubts_in(tenant, outcomes)}
    for outcome in outcomes:
        for code, read in (
            outcome.unsure.items() if is_requests(tenant.context_types[outcome.code]) else ()
        ):
            for part in readings.parts_with(read.words)[:1]:  # by a model, where the examples fail
                part.intent = part.intent or INTENT_OF.get(code)
    return readings


def _weigh_together(parts: Sequence[Part]) -> None:
    """Beside a wish for a visit, a faint alarm is its reason. Before a time, a "later" is a no."""
    has_wish = any(each.intent in WANTING for each in parts)
    calls = [
        (part.clause.intents.get(i, 0), i, part) for part in parts for i in ("complaint", "person")
    ]
    if len(parts) > 1 and sum(score for score, _, _ in calls if score >= SURE) >= _PLAIN:
        _, intent, part = max(calls, key=lambda each: each[0])
        part.intent = intent  # no one clause is sure, but all point the same way
    for at, part in enumerate(parts):
        wishes = (each for each in parts[at + 1 :] if each.intent in WANTING)
        times = [one for each in wishes for one in each.mentions if one.when]
        if part.intent == "urgent" and part.score < _FAINT and has_wish:
            part.intent = "describe"
        elif part.intent in ("later", "decline") and any(one.stance == "wanted" for one in times):
            part.intent = None if part.mentions else "no"


def facts_in(tenant: Tenant, outcomes: Sequence[Outcome]) -> Iterator[Set]:
    for outcome in outcomes:
        kind = tenant.context_types[outcome.code]
        for name, read in () if is_requests(kind) else (outcome.unsure | outcome.found).items():
            told = {"value": read.value, "words": read.words, "by": read.by, "name": read.name}
            yield Set(path=kind.path_of(name), is_sure=name in outcome.found, **told)


def doubts_in(tenant: Tenant, outcomes: Sequence[Outcome]) -> Iterator[Unusable]:
    for outcome in outcomes:
        for name, doubt in outcome.doubts.items():
            yield Unusable(path=tenant.context_types[outcome.code].path_of(name), **dict(doubt))


def _intent(scene: Scene, clause: Clause) -> str | None:
    scores = {intent: score for intent, score in clause.intents.items() if _fits(scene, intent)}
    if not scores:
        return None
    best = max(scores, key=lambda intent: scores[intent] * _likelihood(scene, clause, intent))
    together = (sum(scores.get(each, 0) for each in group) for group in _ALIKE if best in group)
    harder = _FOR_A_HANDOFF if best in ("complaint", "urgent") else 0
    is_sure = scores[best] >= SURE + harder or max(together, default=0) >= _SURE_TOGETHER + harder
    return _in_this_scene(scene, clause, best) if is_sure else None


def _in_this_scene(scene: Scene, clause: Clause, intent: str) -> str:
    match intent:
        case "complaint" if clause.intents[intent] < _PLAIN and _tells_of_a_fault(scene, clause):
            return "want"
        case "hours" if any(each.when and each.when.times for each in clause.mentions):
            is_arranging = scene.prompt or scene.is_booked or clause.start > 0
            return "want" if is_arranging else intent  # "is 2:45 open?"
        case "want" | "another" if scene.asks("proposal", "call") and _is_nearly_a_yes(clause):
            return "yes"
        case "later" | "decline" if scene.is_booked and not scene.prompt:
            return "cancel" if clause.intents.get("cancel", 0) >= _HINT else intent
    return intent


def _is_nearly_a_yes(clause: Clause) -> bool:
    """As "go ahead now" is, whose "now" asks for no other time."""
    is_vague = all(each.when and each.when == When(order="soonest") for each in clause.mentions)
    scores = clause.intents
    return is_vague and max(scores.values()) < _FAINT and scores.get("yes", 0) > _HINT


def _tells_of_a_fault(scene: Scene, clause: Clause) -> bool:
    """A broken socket is what a repair shop is for, and no complaint."""
    path = scene.tenant.things_field(scene.form.service if scene.form else None)
    has_symptoms = path and (scene.tenant.fields[path][0].rule or {}).get("symptoms")
    return bool(has_symptoms) and any(each.kind == "service" for each in clause.mentions)


def _likelihood(scene: Scene, clause: Clause, intent: str) -> float:
    """Where the scores are close, a customer who has no visit wants one, and one who has, not."""
    if clause.is_question and intent in ("question", "price"):
        return _FAVOUR * (1 if clause.mentions else _FAVOUR)
    if intent in _FOR_A_PERSON and clause.intents[intent] >= SURE + _FOR_A_HANDOFF:
        return _FAVOUR
    is_wanting = intent in ("want", "times")
    if scene.is_booked and not scene.asks("when", "proposal"):
        return 1 / _FAVOUR if is_wanting else 1
    is_of_a_visit = intent in ("move", "cancel", "cannot_come", "late", "coming", "show", "keep")
    return _FAVOUR if is_wanting else 1 / _FAVOUR if is_of_a_visit and not scene.visits else 1


def _fits(scene: Scene, intent: str) -> bool:
    match intent:
        case "pick":
            return bool(scene.options)
        case "skip":
            return scene.asks("field")
        case "other_times":
            return scene.asks("when", "proposal", "notice", "field") or scene.is_booked
        case "other_staff" | "any_staff" | "series" | "waitlist" | "unsubscribe":
            return bool(scene.form)
    return True
