"""The chaos run's checker must see each kind of harm, and pass what the guarantees allow."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from benchmarks.chaos import diary, sabotage, script
from benchmarks.chaos.checker import Harm, check, check_diary
from benchmarks.chaos.evidence import Post, Record, StoredTurn
from elo.domain.facts.paths import with_value
from elo.settings import PACKAGE

TODAY = date(2030, 3, 4)
PLAY = script.write(1, script.FULL, TODAY)
PARTS = {part.dialog_id: part for part in PLAY.parts}
LEDGER, API_TRIP, REVISED_TRIP = PARTS["ledger-0"], PARTS["trip-1"], PARTS["trip-2"]
FINISHED_AT = 100.0
AROUND_THEN, EARLIER = [(90, 110)], [(10, 20)]


def played(part, *, without=(), failed=None):
    """The record of a dialog. It drops the facts at the paths `without`; `failed` is the number
    of a turn and the context type that failed in it."""
    record = Record(acknowledged=list(part.messages), posts=[], events=list(part.events))
    for index, move in enumerate(part.moves):
        for path in move.facts.keys() - without:
            record.context = with_value(record.context, path, move.facts[path])
        if move.text:
            errors = [{"type": failed[1]}] if failed and failed[0] == index + 1 else []
            output = {
                "trace_id": part.trace_id(index),
                "reply": None,
                "context": record.context,
                "integrity": {"is_complete": not errors, "errors": errors},
            }
            record.turns.append(StoredTurn(output["trace_id"], "done", FINISHED_AT, output))
            record.posts.append(Post(f"output {index}", output))
        if part.events:
            event = {"event": "checkpoint", "data": {"name": part.events[index]}}
            record.posts.append(Post(f"event {index}", event))
            record.runs = ["done"]
    return record


def harms(part, record, spells=()):
    return {finding.harm for finding in check(part, record, spells)}


def swap(items, first, second):
    items[first], items[second] = items[second], items[first]


def test_a_faultless_run_has_no_findings():
    assert [found for part in PLAY.parts for found in check(part, played(part), ())] == []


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
        (LEDGER, lambda r: r.context.pop("entry10"), Harm.LOST),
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
        (LEDGER, lambda r: r.context.update(latest=r.context["entry3"]), Harm.OUT_OF_ORDER),
        (REVISED_TRIP, lambda r: swap(r.events, 1, 2), Harm.OUT_OF_ORDER),
        (LEDGER, lambda r: r.turns.append(replace(r.turns.pop(), status="running")), Harm.STUCK),
        (LEDGER, lambda r: setattr(r, "undelivered", 1), Harm.STUCK),
        (API_TRIP, lambda r: setattr(r, "runs", ["waiting"]), Harm.STUCK),
    ],
)
def test_each_damage_is_called_by_its_name(part, damage, harm):
    record = played(part)
    damage(record)
    assert harms(part, record) == {harm}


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
        ("entry5", (5, "memo"), AROUND_THEN, {Harm.LOST}),
    ],
)
def test_only_the_models_fact_in_a_flagged_turn_during_its_fault_is_excused(
    missing, failed, spells, expected
):
    assert harms(LEDGER, played(LEDGER, without=[missing], failed=failed), spells) == expected


def test_a_lost_fact_counts_once():
    assert len(check(LEDGER, played(LEDGER, without=["entry1"]), ())) == 1


def test_the_seed_decides_the_script():
    assert script.write(1, script.FULL, TODAY) == PLAY != script.write(2, script.FULL, TODAY)


@pytest.mark.parametrize("size", [script.FULL, script.SHORT])
def test_every_size_deals_every_fault_and_spares_the_model_until_the_last_act(size):
    play = script.write(3, size, TODAY)
    dealt = {(fault.action, fault.target) for fault in play.faults}
    assert dealt == {*script.KILLS, *script.OUTAGES, *script.OUTSIDE, script.FREEZE}
    first_of_model = min(fault.at for fault in play.faults if fault.target == "model")
    assert first_of_model >= play.seconds - size.act_seconds[1]


def test_the_attempt_check_is_still_where_the_sabotage_looks_for_it():
    source = (PACKAGE / sabotage.FILE).read_text()
    assert sabotage.without_attempt_check(source) != source


def row_at(hour, status="booked", technician="staff_1"):
    start = datetime(2030, 3, 14, tzinfo=UTC) + timedelta(hours=hour)
    return diary.Row("customer", status, start, start + timedelta(hours=1), [technician])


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
    part = PARTS["customer-2"]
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
        record.posts.append(Post(what, {"event": f"appointment_{what}", "data": data}))
    record.appointments = rows
    assert harms(part, record) == found


def test_two_appointments_of_one_technician_at_once_are_found():
    apart = [row_at(11), row_at(12), row_at(11, "cancelled"), row_at(11, technician="staff_2")]
    assert check_diary([Record(appointments=apart)]) == []
    assert len(check_diary([Record(appointments=apart), Record(appointments=[row_at(10.5)])])) == 1
