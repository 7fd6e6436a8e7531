"""Compares what happened in a dialog with what its part in the script should have brought about."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from benchmarks.chaos import chats, diary, ledger, tenants
from benchmarks.chaos.evidence import Post, Record, Spell, StoredTurn
from benchmarks.chaos.findings import Finding, Harm, compare
from benchmarks.chaos.parts import Move, Part
from elo.domain.facts.paths import value_at
from elo.domain.values import Json
from tests.support.tenants import REPAIR

AFTERMATH = 30  # how long after the model's fault a turn may still suffer from it


def check(
    part: Part, record: Record, spells: Sequence[Spell] = (), wiped: Collection[str] = ()
) -> list[Finding]:
    """`wiped` are the ids that Redis held at a wipe. Only an unawaited task may be lost so."""
    posts = _first_of_each(record.posts)
    outputs = [post.body for post in posts if not post.event]
    replies = [post.body["reply"] for post in posts if post.body["reply"]]
    moves = _moves_that_count(part, record, wiped if part.way == tenants.TASK else ())
    texts = [move.text for move in moves if move.text]
    events, appointments = _expected(part, record, replies)
    held = [f"{row.status} {diary.in_words(row.start)}" for row in record.appointments]
    findings = [
        *_unfinished(part, record, events),
        *compare("stored turn", texts, [turn.text for turn in record.turns]),
        *compare("delivered output", texts, [output["text"] for output in outputs]),
        *compare("stored event", events, record.events),
        *compare("delivered event", events, [post.event for post in posts if post.event]),
        *compare("appointment", appointments, held),
        *(() if record.chat is None else chats.check(part.way, replies, record.chat, spells)),
        *_disagreements(record, outputs),
        *_facts(moves, record, spells),
    ]
    return [Finding(harm, f"{part.name}, by {part.way}: {what}") for harm, what in findings]


def check_diary(records: Iterable[Record]) -> list[Finding]:
    rows = [row for record in records for row in record.appointments]
    return [Finding(Harm.DOUBLE_BOOKED, what) for what in diary.overlaps(rows)]


def is_incomplete(turn: StoredTurn) -> bool:
    return turn.output is not None and not turn.output["integrity"]["is_complete"]


def _first_of_each(posts: Sequence[Post]) -> list[Post]:
    """A receiver drops a delivery whose Idempotency-Key it has seen."""
    first: dict[str, Post] = {}
    for post in posts:
        first.setdefault(post.key, post)
    return list(first.values())


def _moves_that_count(part: Part, record: Record, excused: Collection[str]) -> list[Move]:
    """In the order sent, or on a way that promises none, in the order stored."""
    places = {turn.text: place for place, turn in reversed(list(enumerate(record.turns)))}
    moves = [
        move
        for index, move in enumerate(part.moves[: len(record.acknowledged)])
        if move.text in places or part.id_of(index) not in excused
    ]
    if part.way in tenants.UNORDERED:
        moves.sort(key=lambda move: places.get(move.text, len(record.turns)))
    return moves


def _expected(part: Part, record: Record, replies: Sequence[str]) -> tuple[list[str], list[str]]:
    """The dialog's events, and its rows in the diary."""
    told = diary.told_in(replies) if part.tenant_id == REPAIR else []
    if part.tenant_id == REPAIR and part.messages:  # one who keeps losing races may get a person
        events = [*told, *["handoff"] * ("handoff" in record.events)]
    else:
        events = list(record.events if record.events in part.endings else part.endings[0])
    return events, diary.believed(told)


def _unfinished(part: Part, record: Record, events: Sequence[str]) -> Iterator[Finding]:
    if unsent := len(part.moves) - len(record.acknowledged):
        yield Finding(Harm.STUCK, f"{unsent} requests were never acknowledged")
    for turn in record.turns:
        if turn.status in ("pending", "running"):
            yield Finding(Harm.STUCK, f"turn {turn.trace_id} is {turn.status}")
    if record.undelivered:
        yield Finding(Harm.STUCK, f"{record.undelivered} deliveries are still in the outbox")
    if len(record.runs) > part.has_run:
        yield Finding(Harm.DOUBLED, f"it has {len(record.runs)} runs")
    elif part.has_run and record.runs != events[-1:]:
        yield Finding(Harm.STUCK, f"its run is {record.runs[0] if record.runs else 'not there'}")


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


def _facts(moves: Sequence[Move], record: Record, spells: Sequence[Spell]) -> Iterator[Finding]:
    """After each turn, and at the end, the context is the sum of the moves so far."""
    known: Json = {}
    said = Counter[str]()
    for move in moves:
        known |= move.facts
        if not move.text:
            continue
        alike = [turn for turn in record.turns if turn.text == move.text][said[move.text] :]
        said[move.text] += 1
        if not alike or not (turn := alike[0]).output:
            return  # reported as lost or stuck
        if is_incomplete(turn):
            if _is_models_fault(turn, spells):
                for path in _left_to_the_failed_model(move.facts, turn.output):
                    del known[path]
            else:
                errors = turn.output["integrity"]["errors"]
                yield Finding(Harm.LOST, f"{turn.trace_id} is incomplete with no cause: {errors}")
        yield from _differences(moves, known, turn.output["context"], f"after {turn.trace_id}")
    yield from _differences(moves, known, record.context, "at the end")


def _is_models_fault(turn: StoredTurn, spells: Sequence[Spell]) -> bool:
    ailing = (spell for spell in spells if spell.target == "model")
    return any(spell.began <= turn.finished_at <= spell.ended + AFTERMATH for spell in ailing)


def _left_to_the_failed_model(facts: Json, output: Json) -> list[str]:
    failed = {error["type"] for error in output["integrity"]["errors"]} & {ledger.MODEL_TYPE}
    return [path for path in facts if path.partition(".")[0] in failed]


def _differences(moves: Sequence[Move], known: Json, context: Json, when: str) -> Iterator[Finding]:
    """A wrong value is forgotten once it is reported, so that it counts once."""
    for path in dict.fromkeys(path for move in moves for path in move.facts):
        found, expected = value_at(context, path), known.get(path)
        if found != expected:
            is_another_moves = found is not None and any(
                move.facts.get(path) == found for move in moves
            )
            harm = Harm.OUT_OF_ORDER if is_another_moves else Harm.LOST
            yield Finding(harm, f"{when}, {path} is {found!r} and not {expected!r}")
            known[path] = found
