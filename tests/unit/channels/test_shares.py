"""The two things that share a process between tenants: the rate limit and the bulkhead."""

import threading
from functools import partial
from uuid import uuid4

import pytest

from elo.services.bulkhead import Bulkhead
from elo.web import rates
from elo.web.errors import HttpError
from tests.support.model import settings_from
from tests.support.waiting import eventually


def taken(tenant_id):
    for count in range(1000):
        try:
            rates.count(tenant_id)
        except HttpError:
            return count
    return None


def test_a_tenant_gets_a_burst_and_then_its_rate(monkeypatch):
    now, tenant_id = [2e9], uuid4()
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    with settings_from({"ELO_MAX_RATE": "10"}):
        assert taken(tenant_id) == taken(uuid4()) == 10 * rates.BURST_SECONDS
        now[0] += 0.5
        assert taken(tenant_id) == 5
        now[0] += 3600
        assert taken(tenant_id) == 10 * rates.BURST_SECONDS


def test_owners_that_hang_leave_threads_for_others_and_lose_no_work():
    bulkhead, released, begun, threads = Bulkhead(8), threading.Event(), [], []

    def hang(item):
        begun.append(item)
        released.wait(60)

    for item in [(owner, number) for owner in "ab" for number in range(10)]:
        thread = threading.Thread(target=bulkhead.run, args=(item[0], item, partial(hang, item)))
        thread.start()
        threads.append(thread)
        eventually(lambda: item in begun or not thread.is_alive(), interval=0.001)  # noqa: B023
    bulkhead.run("c", 0, lambda: begun.append(("c", 0)))
    assert "".join(owner for owner, _ in begun) == "aaaabbc"

    released.set()
    for thread in threads:
        thread.join()
    assert len(begun) == len(set(begun)) == 21


def test_work_that_fails_gives_its_thread_back():
    bulkhead, done = Bulkhead(1), []
    with pytest.raises(ZeroDivisionError):
        bulkhead.run("a", 0, lambda: 1 / 0)
    bulkhead.run("a", 1, lambda: done.append(1))
    bulkhead.close()
    bulkhead.run("a", 2, lambda: done.append(2))
    assert done == [1]
