"""A worker's threads."""

import sys
import threading
from queue import SimpleQueue

import pytest

from elo.worker.pool import ThreadPool
from tests.support.waiting import eventually


@pytest.fixture
def pool():
    started = ThreadPool(limit=2)
    started.start()
    yield started
    started.stop()


def held(pool, results, name):
    """Runs a task that lasts until the event is set, and returns its name and its thread."""
    release = threading.Event()

    def task():
        release.wait(30)
        return name, threading.get_ident()

    pool.apply_async(task, callback=results.put)
    return release


def test_a_task_past_the_limit_waits_for_the_first_free_thread(pool):
    results = SimpleQueue()
    first, second, third = (held(pool, results, name) for name in "abc")
    third.set()
    second.set()
    (b, b_thread), (c, c_thread) = results.get(timeout=30), results.get(timeout=30)
    assert (b, c, b_thread) == ("b", "c", c_thread)
    first.set()


def test_the_thread_that_finished_last_takes_the_next_task(pool):
    results = SimpleQueue()
    for idle, release in enumerate([held(pool, results, name) for name in "ab"], 1):
        release.set()
        _, latest = results.get(timeout=30)
        eventually(lambda idle=idle: len(pool._idle) == idle)
    held(pool, results, "c").set()
    assert results.get(timeout=30) == ("c", latest)


def test_a_task_that_exits_costs_no_thread(pool):
    results = SimpleQueue()
    for _ in range(3):
        pool.apply_async(lambda: None, callback=sys.exit)
    held(pool, results, "after").set()
    assert results.get(timeout=30)[0] == "after"


def test_stopping_finishes_the_running_tasks_and_begins_no_other(pool):
    results = SimpleQueue()
    releases = [held(pool, results, name) for name in "abc"]
    stopping = threading.Thread(target=pool.stop)
    stopping.start()
    eventually(lambda: not pool._waiting)
    for release in releases:
        release.set()
    stopping.join()
    assert sorted(results.get_nowait()[0] for _ in range(results.qsize())) == ["a", "b"]
