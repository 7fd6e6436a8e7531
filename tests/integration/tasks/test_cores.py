"""Each worker keeps to a core of its own."""

import os
import subprocess
import sys
from contextlib import ExitStack

import psutil
import pytest

from elo import broker
from tests.support.stack import Stack
from tests.support.waiting import eventually

TWO = set(sorted(os.sched_getaffinity(0))[:2])
THREADED = "import threading; threading.Thread(target=input).start(); print(flush=True)"

pytestmark = pytest.mark.skipif(len(TWO) < 2, reason="there is only one core to choose")


def cores_of(pid):
    """Of all its threads."""
    return set().union(*(os.sched_getaffinity(each.id) for each in psutil.Process(pid).threads()))


@pytest.fixture
def seated(store, monkeypatch):
    """Starts a process with two threads on two cores, and lets it claim one."""
    from elo.tasks.worker import cores  # its package needs the settings that `store` gives

    def start():
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = cleanup.enter_context(subprocess.Popen([sys.executable, "-c", THREADED], **pipes))
        cleanup.callback(process.kill)
        process.stdout.readline()
        for thread in psutil.Process(process.pid).threads():
            os.sched_setaffinity(thread.id, TWO)
        seat = cores.CoreClaim(broker.redis(), process.pid)
        seat.keep()
        return seat, process.pid

    monkeypatch.setattr(cores, "CLAIM_SECONDS", 600)  # nothing renews them here
    broker.redis().flushdb()
    with ExitStack() as cleanup:
        yield start


def test_no_two_share_a_core_and_one_too_many_runs_on_all(seated):
    (seat, first), (_, second), (_, third) = seated(), seated(), seated()
    taken = cores_of(first)
    seat.keep()
    assert len(taken) == 1
    assert [cores_of(each) for each in (first, second, third)] == [taken, TWO - taken, TWO]


def test_after_a_wipe_of_redis_one_that_lost_its_core_to_another_lets_go(seated):
    _, (late, second), (early, third) = seated(), seated(), seated()
    broker.redis().flushdb()
    early.keep()
    _, fourth = seated()
    late.keep()
    assert cores_of(third) == TWO - cores_of(fourth)
    assert cores_of(second) == TWO


def test_the_procfiles_worker_takes_a_core_and_the_one_for_agents_does_not(servers):
    with Stack(servers, processes={"worker": 1, "agents": 1}) as stack:
        eventually(lambda: len(cores_of(stack.process("worker").pid)) == 1)
        eventually(lambda: stack.redis.exists(f"elo:present:{broker.Queue.RUNS}"))
        assert cores_of(stack.process("agents").pid) == os.sched_getaffinity(0)
