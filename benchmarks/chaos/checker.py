"""Compares what happened in a dialog with what its part in the script should have brought about."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from benchmarks.chaos import diary, ledger
from benchmarks.chaos.evidence import Post, Record, StoredTurn
from benchmarks.chaos.script import Part
from elo.domain.facts.paths import value_at
from elo.domain.values import Json

Spell = tuple[float, float]


class Harm(StrEnum):
    LOST = "lost"
    DOUBLED = "doubled"
    OUT_OF_ORDER = "out of order"
    STUCK = "stuck"
    DEAD_LETTER = "dead letters"


class Finding(NamedTuple):
    harm: Harm
    what: str


def check(part: Part, record: Record, model_spells: Sequence[Spell]) -> list[Finding]:
    """`model_spells` are the times in which a turn may finish without the model's facts."""
    posts = _first_of_each(record.posts)
    outputs = [post.body for post in posts if not post.event]
    events = [post.event for post in posts if post.event]
    stored = [turn.trace_id for turn in record.turns]
    delivered = [output["trace_id"] for output in outputs]
    told = diary.told_in([output["reply"] or "" for output in outputs]) if part.books else []
    held = [f"{row.status} {diary.in_words(row.start)}" for row in record.appointments]
    expected = part.events or told
    if part.books and "handoff" in record.events:  # one who keeps losing races may get a person
        expected = [*told, "handoff"]
    findings = [
        *_unfinished(part, record),
        *_compare("stored turn", record.acknowledged, stored),
        *_compare("delivered output", record.acknowledged, delivered),
        *_compare("stored event", expected, record.events),
        *_compare("delivered event", expected, events),
        *_compare("appointment", diary.believed(told), held),
        *_disagreements(record, outputs),
        *_facts(part, record, model_spells),
    ]
    return [Finding(harm, f"{part.dialog_id}: {what}") for harm, what in findings]


def check_diary(records: Iterable[Record]) -> list[Finding]:
    rows = [row for record in records for row in record.appointments]
    return [Finding(Harm.DOUBLED, what) for what in diary.overlaps(rows)]


def is_incomplete(turn: StoredTurn) -> bool:
    return turn.output is not None and not turn.output["integrity"]["is_complete"]


def _first_of_each(posts: Sequence[Post]) -> list[Post]:
    """A receiver drops a delivery whose Idempotency-Key it has seen."""
    first: dict[str, Post] = {}
    for post in posts:
        first.setdefault(post.key, post)
    return list(first.values())


def _unfinished(part: Part, record: Record) -> Iterator[Finding]:
    if unsent := len(part.messages) - len(record.acknowledged):
        yield Finding(Harm.STUCK, f"{unsent} messages were never acknowledged")
    for turn in record.turns:
        if turn.status in ("pending", "running"):
            yield Finding(Harm.STUCK, f"turn {turn.trace_id} is {turn.status}")
    if record.undelivered:
        yield Finding(Harm.STUCK, f"{record.undelivered} deliveries are still in the outbox")
    if len(record.runs) > 1:
        yield Finding(Harm.DOUBLED, f"it has {len(record.runs)} runs")
    elif part.events and record.runs != ["done"]:
        yield Finding(Harm.STUCK, f"its run is {record.runs[0] if record.runs else 'not there'}")


def _compare(noun: str, expected: Sequence[str], seen: Sequence[str]) -> Iterator[Finding]:
    missing, extra = Counter(expected) - Counter(seen), Counter(seen) - Counter(expected)
    for name in missing.elements():
        yield Finding(Harm.LOST, f"no {noun} {name}")
    for name in extra.elements():
        yield Finding(Harm.DOUBLED, f"one more {noun} {name}")
    common = [name for name in dict.fromkeys(expected) if name in seen]
    is_in_order = common == [name for name in dict.fromkeys(seen) if name in expected]
    if not is_in_order or (not missing and not extra and list(expected) != list(seen)):
        yield Finding(Harm.OUT_OF_ORDER, f"{noun}s came as {', '.join(seen)}")


def _disagreements(record: Record, outputs: Sequence[Json]) -> Iterator[Finding]:
    """Two versions of one thing mean that it was made twice."""
    bodies: dict[str, Json] = {}
    for post in record.posts:
        if bodies.setdefault(post.key, post.body) != post.body:
            yield Finding(Harm.DOUBLED, f"two bodies have the Idempotency-Key {post.key}")
    last = {output["trace_id"]: output for output in outputs}
    for turn in record.turns:
        if last.get(turn.trace_id, turn.output) != turn.output:
            yield Finding(Harm.DOUBLED, f"{turn.trace_id} was delivered with another output")


def _facts(part: Part, record: Record, model_spells: Sequence[Spell]) -> Iterator[Finding]:
    """After each turn, and at the end, the context is the sum of the moves so far."""
    turns = {turn.trace_id: turn for turn in record.turns}
    known: Json = {}
    for index, move in enumerate(part.moves):
        if not move.text:
            known |= move.facts
            continue
        turn = turns.get(part.trace_id(index))
        if not turn or not turn.output:
            return  # reported as lost or stuck
        known |= move.facts
        if is_incomplete(turn):
            if any(began <= turn.finished_at <= ended for began, ended in model_spells):
                for path in _left_to_the_failed_model(move.facts, turn.output):
                    del known[path]
            else:
                errors = turn.output["integrity"]["errors"]
                yield Finding(Harm.LOST, f"{turn.trace_id} is incomplete with no cause: {errors}")
        yield from _differences(part, known, turn.output["context"], f"after {turn.trace_id}")
    yield from _differences(part, known, record.context, "at the end")


def _left_to_the_failed_model(facts: Json, output: Json) -> list[str]:
    failed = {error["type"] for error in output["integrity"]["errors"]} & {ledger.MODEL_TYPE}
    return [path for path in facts if path.partition(".")[0] in failed]


def _differences(part: Part, known: Json, context: Json, when: str) -> Iterator[Finding]:
    """A wrong value is forgotten once it is reported, so that it counts once."""
    for path in dict.fromkeys(path for move in part.moves for path in move.facts):
        found, expected = value_at(context, path), known.get(path)
        if found != expected:
            is_another_moves = found is not None and any(
                move.facts.get(path) == found for move in part.moves
            )
            harm = Harm.OUT_OF_ORDER if is_another_moves else Harm.LOST
            yield Finding(harm, f"{when}, {path} is {found!r} and not {expected!r}")
            known[path] = found
