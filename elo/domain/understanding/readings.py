"""What the chord found in one message, arranged for `understand`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from elo.domain.catalog.booking import Books
from elo.domain.catalog.requests import INTENT_OF
from elo.domain.catalog.tenant import Tenant, is_requests
from elo.domain.dialog.commands import Set, Unusable
from elo.domain.facts.clauses import PLAIN, Clause, Mention, MentionKind
from elo.domain.facts.entities import Outcome
from elo.domain.text.words import Word, split
from elo.domain.understanding.intents import ASKING, intents_of
from elo.domain.understanding.scene import Scene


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

    def having(self, *intents: str | None) -> list[Part]:
        return [part for part in self.parts if part.intent in intents]

    def mentions(self, kind: MentionKind) -> Iterator[tuple[Part, Mention]]:
        return ((part, each) for part in self.parts for each in part.mentions if each.kind == kind)

    def means_staff(self, part: Part) -> bool:
        """Whether a name in it is of the staff, where it might be the customer's own."""
        is_asked_about = part.clause.is_question or part.intent in ("times", *ASKING)
        is_instead = any(each.stance == "refused" for _, each in self.mentions("staff"))
        return part.intent != "name" and (is_instead or is_asked_about)

    def is_a_value(self, word: Word) -> bool:
        """Whether the word belongs to something that the grammar has read."""
        every = (each for part in self.parts for each in part.mentions)
        spans = [
            range(e.start, e.end) for e in every if e.kind != "service" or e.is_sure or e.rivals
        ]
        spans += (range(e.start, e.end) for part in self.parts for e in part.clause.details)
        return any(word.start in each for each in spans)

    def words_of(self, mention: Mention) -> str:
        return self.text[mention.start : mention.end]

    def words_in(self, part: Part) -> list[Word]:
        return [word for word in split(self.text) if part.holds(word.start, word.end)]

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
    clauses = clauses or ((Clause(start=0, end=len(text)),) if text.strip() else ())
    parts = [
        Part(text[each.start : each.end].strip(" \n,.;"), each, intent, [*each.mentions])
        for each, intent in zip(clauses, intents_of(scene, text, clauses), strict=True)
    ]
    readings = Readings(text, parts, {each.path: each for each in facts_in(tenant, outcomes)})
    readings.doubts = {each.path: each for each in doubts_in(tenant, outcomes)}
    for part in readings.having("complaint", "urgent", "person"):
        part.intent = "name" if _is_only_a_signature(scene, readings, part) else part.intent
    for outcome in outcomes:
        for code, read in (
            outcome.unsure.items() if is_requests(tenant.context_types[outcome.code]) else ()
        ):
            for part in readings.parts_with(read.words)[:1]:  # by a model, where the examples fail
                part.intent = part.intent or INTENT_OF.get(code)
    return readings


def _is_only_a_signature(scene: Scene, readings: Readings, part: Part) -> bool:
    """Whether it is a sure name, perhaps with a number: "Sue Day" threatens nobody."""
    books = scene.form or Books()
    name, phone = (readings.facts.get(path) for path in (books.name, books.phone))
    if not (name and name.is_sure and part.score < PLAIN):
        return False
    return not split(part.text.replace(name.words, "").replace(phone.words if phone else "", ""))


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
