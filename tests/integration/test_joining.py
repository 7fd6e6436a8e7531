"""A flat chord's messages and its join, one step at a time."""

import random
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from celery import signature, states
from celery.app.task import Context

from elo import broker
from elo.broker.celery_app import celery_app
from elo.worker import chords

pytestmark = pytest.mark.usefixtures("store")


@pytest.fixture(autouse=True)
def _inside_a_task(monkeypatch):
    parent = Context(id="start", root_id="root")
    monkeypatch.setattr(chords, "current_task", SimpleNamespace(request=parent))
    broker.redis().flushdb()


def taken_from(queue):
    """As kombu reads them, and as Celery hands them to a task."""
    with celery_app().connection() as connection:
        channel = connection.default_channel
        messages = iter(lambda: channel.basic_get(queue.value, no_ack=True), None)
        return [Context(each.headers | each.payload[2], args=each.payload[0]) for each in messages]


def members_of(size):
    members = [signature("elo.turn.extract", [number]) for number in range(size)]
    chords.FlatChord(members, signature("elo.turn.commit", ["turn"])).publish()
    return taken_from(broker.Queue.EXTRACT)


def finish(member, result, state=states.SUCCESS):
    backend = chords.ChordBackend(app=celery_app(), url=broker.redis_url())
    backend.on_chord_part_return(member, state, result)
    return taken_from(broker.Queue.COMMIT)


@pytest.mark.parametrize("size", [1, 2, 16])
def test_the_last_member_sends_the_callback_every_result_in_order(size):
    first, *others = members = members_of(size)
    assert [each.args for each in members] == [[number] for number in range(size)]
    assert {(each.parent_id, each.root_id) for each in members} == {("start", "root")}
    assert len({each.id for each in members}) == size

    assert not any(finish(each, [f"я{each.args[0]}"]) for each in reversed(others))
    (callback,) = finish(first, ["я0"])
    assert callback.args == [[[f"я{number}"] for number in range(size)], "turn"]
    assert (callback.parent_id, callback.root_id) == (first.id, "root")
    assert not broker.redis().keys("elo:chord:*")


def test_members_of_many_chords_that_finish_together_call_each_back_once():
    members = [(chord, each) for chord in range(6) for each in members_of(16)]
    random.Random(1).shuffle(members)
    backend = chords.ChordBackend(app=celery_app(), url=broker.redis_url())

    def report(chord, member):
        backend.on_chord_part_return(member, states.SUCCESS, [chord, *member.args])

    with ThreadPoolExecutor(32) as threads:
        list(threads.map(report, *zip(*members, strict=True)))
    called = sorted(each.args[0] for each in taken_from(broker.Queue.COMMIT))
    assert called == [[[chord, number] for number in range(16)] for chord in range(6)]


def test_a_redelivered_member_counts_once_and_a_late_one_expires():
    first, second = members_of(2)
    assert finish(first, "a") == finish(first, "again") == []
    assert finish(second, "b")[0].args[0] == ["a", "b"]
    assert finish(second, "late") == []
    (left,) = broker.redis().keys("elo:chord:*")
    assert 0 < broker.redis().ttl(left) <= chords.RESULT_SECONDS


def test_a_member_that_raises_leaves_the_turn_to_its_lease():
    first, second = members_of(2)
    assert finish(first, OSError(), states.FAILURE) == finish(second, "b") == []


def test_a_chord_of_no_members_goes_straight_to_its_callback():
    assert members_of(0) == []
    assert [each.args for each in taken_from(broker.Queue.COMMIT)] == [[[], "turn"]]
