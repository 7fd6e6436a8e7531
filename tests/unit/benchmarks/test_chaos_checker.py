"""The chaos run's checker must see each kind of harm, and pass what the guarantees allow."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from benchmarks.chaos import diary, jobs, sabotage, script, tenants
from benchmarks.chaos.checker import check, check_diary
from benchmarks.chaos.evidence import Post, Record, Said, Spell, StoredTurn
from benchmarks.chaos.findings import Harm
from benchmarks.chaos.redis_watch import Tally
from elo.domain.facts.paths import with_value
from elo.settings import PACKAGE

TODAY = date(2030, 3, 4)
SIZE = script.Size.of(1500)
PLAY = script.write(1, SIZE, TODAY)
SENT_AT, FINISHED_AT = 50.0, 100.0
AROUND_THEN, EARLIER = [Spell("fail", "model", 90, 110)], [Spell("fail", "model", 10, 20)]
WAYS = list(tenants.LEDGER_BY_WAY)
CHATS = [way for way in WAYS if way not in (tenants.HTTP, *tenants.TASKS)]


def first(kind, way=None, moves=None):
    alike = (x for x in PLAY.parts if x.name.startswith(kind) and x.tenant_id != tenants.BULK)
    return next(x for x in alike if way in (None, x.way) and moves in (None, len(x.moves)))


def ledger_by(way):
    return first(("ledger", "task"), way)


LEDGER, TRACE = ledger_by(tenants.HTTP), first("job")
API_TRIP, REVISED_TRIP = (next(x for x in PLAY.parts if x.name == f"trip-{n}") for n in (3, 2))
SILENT, PATIENT = first("silent", tenants.WEB_CHAT), first("patient", moves=2)
LAPSING, ANSWERED_LATE = first("hesitant", moves=1), first("hesitant", moves=2)


def played(part, *, without=(), failed=None, order=None, events=None):
    """The record of a dialog. It drops the facts at the paths `without`; `failed` is the number
    of a turn and the context type that failed in it; `order` lists the moves that were stored."""
    record = Record([SENT_AT] * len(part.moves), posts=[], events=list(events or part.endings[0]))
    for index in order or range(len(part.moves)):
        move = part.moves[index]
        for path in move.facts.keys() - without:
            record.context = with_value(record.context, path, move.facts[path])
        if move.text:
            errors = [{"type": failed[1]}] if failed and failed[0] == index + 1 else []
            output = {
                "trace_id": part.id_of(index),
                "text": move.text,
                "reply": f"Reply {index}",
                "context": record.context,
                "integrity": {"is_complete": not errors, "errors": errors},
            }
            turn = StoredTurn(move.text, output["trace_id"], "done", FINISHED_AT, output)
            record.turns.append(turn)
            record.posts.append(Post(f"output {len(record.posts)}", output))
    for index, name in enumerate(record.events):
        event = {"event": "checkpoint", "data": {"name": name}, "reply": f"It is {name}."}
        record.posts.append(Post(f"event {index}", event))
    record.runs = record.events[-1:] * part.has_run
    if part.way == tenants.DESK:
        ((what, start),) = part.moves[-1].body.items()
        status = "cancelled" if what == "cancelled" else "booked"
        record.appointments = [row_at(0, status)._replace(start=datetime.fromisoformat(start))]
        for post, name in zip(record.posts, record.events, strict=True):
            post.body["reply"] = name
    if part.way in CHATS:
        record.chat = [Said(post.body["reply"], FINISHED_AT) for post in record.posts]
    return record


def row_at(hour, status="booked", technician="staff_1"):
    start = datetime(2030, 3, 14, tzinfo=UTC) + timedelta(hours=hour)
    return diary.Row("customer", status, start, start + timedelta(hours=1), [technician])


def harms(part, record, spells=(), excused=()):
    return {finding.harm for finding in check(part, record, spells, excused)}


def swap(items, first, second):
    items[first], items[second] = items[second], items[first]


def test_a_faultless_run_has_no_findings():
    dialogs = [part for part in PLAY.parts if part.way != tenants.LIST]
    assert [found for part in dialogs for found in check(part, played(part))] == []


def test_a_delivery_may_come_again_even_late():
    record = played(LEDGER)
    record.posts.append(record.posts[0])
    assert harms(LEDGER, record) == set()


def altered(post):
    return post.body | {"reply": "another"}


@pytest.mark.parametrize(
    ("part", "damage", "harm"),
    [
        (LEDGER, lambda r: r.turns.pop(), Harm.LOST),
        (LEDGER, lambda r: r.posts.pop(3), Harm.LOST),
        (LEDGER, lambda r: r.context.pop("column1"), Harm.LOST),
        (API_TRIP, lambda r: r.posts.pop(), Harm.LOST),
        (API_TRIP, lambda r: r.context["trip"].pop("travelers"), Harm.LOST),
        (LEDGER, lambda r: r.turns.append(r.turns[0]), Harm.DOUBLED),
        (LEDGER, lambda r: r.posts.append(Post("new", r.posts[0].body)), Harm.DOUBLED),
        (LEDGER, lambda r: r.posts.append(Post("output 0", altered(r.posts[0]))), Harm.DOUBLED),
        (LEDGER, lambda r: r.posts.insert(0, Post("0", altered(r.posts.pop(0)))), Harm.DOUBLED),
        (API_TRIP, lambda r: r.posts.append(Post("new", r.posts[0].body)), Harm.DOUBLED),
        (API_TRIP, lambda r: r.events.append("done"), Harm.DOUBLED),
        (API_TRIP, lambda r: r.runs.append("done"), Harm.DOUBLED),
        (LEDGER, lambda r: swap(r.posts, 1, 2), Harm.OUT_OF_ORDER),
        (LEDGER, lambda r: swap(r.turns, 1, 2), Harm.OUT_OF_ORDER),
        (LEDGER, lambda r: r.context.update(latest=r.context["column2"]), Harm.OUT_OF_ORDER),
        (REVISED_TRIP, lambda r: swap(r.events, 1, 2), Harm.OUT_OF_ORDER),
        (LEDGER, lambda r: r.turns.append(replace(r.turns.pop(), status="running")), Harm.STUCK),
        (LEDGER, lambda r: setattr(r, "undelivered", 1), Harm.STUCK),
        (API_TRIP, lambda r: setattr(r, "runs", ["waiting"]), Harm.STUCK),
        (SILENT, lambda r: r.events.remove("reminder"), Harm.LOST),
        (SILENT, lambda r: r.chat.pop(), Harm.LOST),
        (SILENT, lambda r: r.events.insert(0, "reminder"), Harm.DOUBLED),
        (SILENT, lambda r: r.events.reverse(), Harm.OUT_OF_ORDER),
        (LAPSING, lambda r: r.events.remove("timeout"), Harm.LOST),
        (LAPSING, lambda r: r.events.append("timeout"), Harm.DOUBLED),
        (ANSWERED_LATE, lambda r: r.events.append("done"), Harm.DOUBLED),
        (PATIENT, lambda r: r.posts.pop(1), Harm.LOST),
        (PATIENT, lambda r: r.appointments.clear(), Harm.LOST),
        (PATIENT, lambda r: r.events.insert(1, r.events[1]), Harm.DOUBLED),
        (PATIENT, lambda r: r.appointments.append(row_at(11)), Harm.DOUBLED),
    ],
)
def test_each_damage_is_called_by_its_name(part, damage, harm):
    record = played(part)
    damage(record)
    assert harms(part, record) == {harm}


def test_a_checkpoint_ends_as_done_only_if_it_was_answered():
    done = ["approval", "done"]
    assert harms(ANSWERED_LATE, played(ANSWERED_LATE, events=done)) == set()
    assert Harm.LOST in harms(LAPSING, played(LAPSING, events=done))


@pytest.mark.parametrize("way", WAYS)
def test_no_way_may_lose_or_double_a_message_and_only_avito_may_reorder_them(way):
    part, every = ledger_by(way), list(range(10))
    assert harms(part, played(part, order=every[:-1])) == {Harm.LOST}
    assert harms(part, played(part, order=[*every, 9])) == {Harm.DOUBLED}
    found = harms(part, played(part, order=[1, 0, *every[2:]]))
    assert found == set() if way == "avito webhook" else Harm.OUT_OF_ORDER in found


@pytest.mark.parametrize("way", CHATS)
@pytest.mark.parametrize(
    ("damage", "harm"),
    [
        (lambda chat: chat.pop(3), Harm.LOST),
        (lambda chat: chat.append(Said("Somebody else's", FINISHED_AT)), Harm.DOUBLED),
        (lambda chat: swap(chat, 3, 4), Harm.OUT_OF_ORDER),
    ],
)
def test_a_chat_must_show_the_replies_whatever_fails(way, damage, harm):
    record = played(part := ledger_by(way))
    damage(record.chat)
    assert harms(part, record, [Spell("kill", "courier.1", 0, 200)]) == {harm}


@pytest.mark.parametrize(
    ("way", "spell", "found"),
    [
        ("telegram webhook", Spell("kill", "courier.1", 101, 103), set()),
        ("max polling", Spell("hang-up", "messengers", 99, 101), set()),
        ("telegram webhook", Spell("kill", "courier.1", 10, 13), {Harm.DOUBLED}),
        ("telegram webhook", Spell("kill", "courier.1", 120, 123), {Harm.DOUBLED}),
        ("telegram webhook", Spell("kill", "worker.1", 101, 103), {Harm.DOUBLED}),
        ("vk webhook", Spell("kill", "courier.1", 101, 103), {Harm.DOUBLED}),
        ("web chat", Spell("kill", "courier.1", 101, 103), {Harm.DOUBLED}),
    ],
)
def test_a_reply_may_come_twice_only_with_a_cause_and_where_nothing_drops_it(way, spell, found):
    record = played(part := ledger_by(way))
    record.chat.insert(4, record.chat[3]._replace(at=FINISHED_AT + 10))
    assert harms(part, record, [spell]) == found


@pytest.mark.parametrize(
    ("way", "wiped", "found"),
    [
        (tenants.TASK, [8, 9], set()),
        (tenants.TASK, [7, 9], {Harm.LOST}),
        (tenants.AWAITED_TASK, [8, 9], {Harm.LOST}),
    ],
)
def test_a_task_may_be_lost_only_in_a_wipe_and_only_if_nobody_waited_for_it(way, wiped, found):
    part, spells = ledger_by(way), [Spell("kill", "courier.1", 60, 61)]
    record = played(part, order=range(8))
    assert harms(part, record, spells, set(map(part.id_of, wiped))) == found


def tally(*indexes, **changes):
    ids = map(TRACE.id_of, indexes)
    results = [{"task_id": id, "result": {"status": 200, "body": {"task_id": id}}} for id in ids]
    status = "complete" if len(results) >= len(TRACE.moves) else "pending"
    return Tally(results, len(results), status)._replace(**changes)


WHOLE = tally(4, 0, 1, 2, 3)
MIXED_UP = [WHOLE.results[0] | {"result": WHOLE.results[1]["result"]}, *WHOLE.results[1:]]


@pytest.mark.parametrize(
    ("tallies", "jobs_made", "is_wiped", "found"),
    [
        ([WHOLE], 1, False, set()),
        ([tally(0, 1), tally(1, 2, 3, 4)], 1, False, set()),
        ([tally(0, 1, 2, 3)], 0, True, set()),
        ([tally(0, 1, 2, 3)], 0, False, {Harm.LOST}),
        ([tally(0, 1, 2, 3)], 1, True, {Harm.LOST}),
        ([WHOLE._replace(results=MIXED_UP)], 1, False, {Harm.LOST}),
        ([WHOLE._replace(counter=4)], 1, False, {Harm.LOST}),
        ([tally(0, 1, 2, 3, 4, 4)], 1, False, {Harm.DOUBLED}),
        ([WHOLE._replace(counter=6)], 1, False, {Harm.DOUBLED}),
        ([WHOLE], 2, False, {Harm.DOUBLED}),
        ([WHOLE._replace(status="pending")], 1, False, {Harm.STUCK}),
    ],
)
def test_the_last_job_of_a_trace_is_counted_once_unless_a_wipe_came_before_it_was_stored(
    tallies, jobs_made, is_wiped, found
):
    last = TRACE.id_of(4)
    findings = jobs.check(TRACE, tallies, {last: set(range(jobs_made))}, [last] * is_wiped)
    assert {finding.harm for finding in findings} == found


def test_a_dialog_that_never_got_through_is_stuck():
    assert harms(LEDGER, Record()) == {Harm.STUCK}


@pytest.mark.parametrize(
    ("missing", "failed", "spells", "expected"),
    [
        ("memo.n4", (4, "memo"), AROUND_THEN, set()),
        ("memo.n4", (4, "memo"), EARLIER, {Harm.LOST}),
        ("memo.n4", None, AROUND_THEN, {Harm.LOST}),
        ("memo.n4", (4, "greeting"), AROUND_THEN, {Harm.LOST}),
        ("memo.n6", (4, "memo"), AROUND_THEN, {Harm.LOST, Harm.OUT_OF_ORDER}),
        ("column2", (5, "memo"), AROUND_THEN, {Harm.LOST}),
    ],
)
def test_only_the_models_fact_in_a_flagged_turn_during_its_fault_is_excused(
    missing, failed, spells, expected
):
    assert harms(LEDGER, played(LEDGER, without=[missing], failed=failed), spells) == expected


def test_a_lost_fact_counts_once():
    assert len(check(LEDGER, played(LEDGER, without=["memo.n2"]), ())) == 1


def test_the_seed_decides_the_script():
    assert script.write(1, SIZE, TODAY) == PLAY != script.write(2, SIZE, TODAY)


@pytest.mark.parametrize("size", [SIZE, script.SHORT])
def test_every_size_deals_every_fault_and_spares_the_model_until_the_last_act(size):
    play = script.write(3, size, TODAY)
    dealt = {(fault.action, fault.target) for fault in play.faults}
    assert dealt == {*script.KILLS, *script.OUTAGES, *script.OUTSIDE, script.FREEZE, script.ROLL}
    assert {part.way for part in play.parts} == {*WAYS, tenants.LIST, tenants.DESK}
    first_of_model = min(fault.at for fault in play.faults if fault.target == "model")
    assert first_of_model >= play.seconds - size.act_seconds[1]


def test_a_longer_seed_has_more_faults_too():
    play = script.write(1, script.Size.of(10_000), TODAY)
    assert sum(len(part.messages) for part in play.parts) >= 10_000
    assert len(play.faults) > 2 * len(PLAY.faults)


def test_the_attempt_check_is_still_where_the_sabotage_looks_for_it():
    source = (PACKAGE / sabotage.FILE).read_text()
    assert sabotage.without_attempt_check(source) != source


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        ([row_at(17)], set()),
        ([], {Harm.LOST}),
        ([row_at(11), row_at(17)], {Harm.DOUBLED}),
        ([row_at(11)], {Harm.LOST, Harm.DOUBLED}),
        ([row_at(17, "cancelled")], {Harm.LOST, Harm.DOUBLED}),
    ],
)
def test_the_diary_must_hold_what_the_customer_was_told(rows, found):
    part = first("customer", tenants.HTTP)
    record = played(part)
    replies = {
        2: "Olga, you are booked for March 14 at 11:00 AM.",
        4: "I've moved it.\nOlga, you are booked for March 14 at 5:00 PM.",
        5: "You are booked for Thursday, March 14 at 5:00 PM.",
    }
    for index, turn in enumerate(record.turns):
        turn.output["reply"] = replies.get(index)
    record.events = ["booked March 14 at 11:00 AM", "moved March 14 at 5:00 PM"]
    for what, hour in (("booked", 11), ("moved", 17)):
        data = {"start": row_at(hour).start.isoformat()}
        record.posts.append(
            Post(what, {"event": f"appointment_{what}", "data": data, "reply": None})
        )
    record.appointments = rows
    assert harms(part, record) == found


def test_two_appointments_of_one_technician_at_once_are_found():
    apart = [row_at(11), row_at(12), row_at(11, "cancelled"), row_at(11, technician="staff_2")]
    assert check_diary([Record(appointments=apart)]) == []
    (found,) = check_diary([Record(appointments=apart), Record(appointments=[row_at(10.5)])])
    assert found.harm == Harm.DOUBLE_BOOKED
