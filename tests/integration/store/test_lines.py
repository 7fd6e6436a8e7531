"""Which work is woken, and in what order and for how long. The tests take the workers' place."""

import json
import threading
from base64 import b64decode
from datetime import timedelta
from uuid import UUID, uuid4

import pytest

from elo import broker
from elo.broker import Queue, wake
from elo.broker.queues import PRIORITY_SEPARATOR, Priority
from elo.domain.jobs.kinds import Attempt, JobRequest
from elo.services import lines, pacing, sweep
from elo.services.holding import renew_leases
from elo.services.jobs import intake, perform, work
from elo.services.runs import legs
from elo.services.runs.stepping import run_step
from elo.services.turns import attempts
from elo.services.turns.accept import accept_unattended
from elo.services.turns.commit import commit_or_give_up
from elo.settings import settings
from elo.store import jobs
from elo.store.lines import FLOOD, ON_ITS_WAY, SHORT, TURNS
from tests.support import slow_flow
from tests.support.store import sql
from tests.support.tenants import REPAIR, TRAVEL
from tests.support.waiting import eventually


@pytest.fixture(autouse=True)
def _nothing_waits(store):
    sql("DELETE FROM elo_t_dialogs")
    broker.redis().flushdb()
    pacing.note_served.cache_clear()


def send(tenant, dialog=None, **more):
    message = {"tenant_id": tenant, "dialog_id": dialog or str(uuid4()), "text": "hello"}
    accept_unattended(message | more, None)


def let_time_pass(by=ON_ITS_WAY):
    sql("UPDATE elo_turns SET accepted_at = accepted_at - :by", by=by)


def next_task():
    names = [f"{Queue.EXTRACT}{PRIORITY_SEPARATOR}{each}" for each in Priority if each]
    if popped := next(filter(None, map(broker.redis().rpop, names)), None):
        task = json.loads(popped)
        return task["headers"]["task"], json.loads(b64decode(task["body"]))[0]
    return None


def begin_next():
    """The next turn that a worker would claim."""
    while task := next_task():
        name, arguments = task
        dialog = arguments[0]
        if name == "elo.turn.next":
            wake.ticket_arrived(TURNS.kind, *arguments)
            dialog = getattr(lines.take(TURNS, UUID(arguments[0])), "dialog", None)
        if dialog and (claim := attempts.begin(dialog)):
            return claim
    return None


def tenants_begun():
    return "".join(claim.tenant.name[0] for claim in iter(begin_next, None))


def test_short_lines_go_first_and_long_ones_take_turns():
    for tenant in [TRAVEL] * SHORT + [REPAIR] * (SHORT + 3) + [TRAVEL] * 8:
        send(tenant)
    assert broker.length_of(Queue.EXTRACT) == 2 * (SHORT + 1)
    assert tenants_begun() == "t" * SHORT + "r" * SHORT + "rtrtrt" + "ttttt"


def test_a_tenant_that_is_alone_needs_a_ticket_only_in_a_flood_and_still_gives_way():
    for tenant in [TRAVEL] * (FLOOD + 8) + [REPAIR]:
        send(tenant)
    assert broker.length_of(Queue.EXTRACT) == FLOOD + 2
    assert tenants_begun() == "t" * SHORT + "r" + "t" * (FLOOD + 8 - SHORT)


def test_a_flood_in_few_dialogs_gives_way_too():
    for _ in range(SHORT + 8):
        send(TRAVEL, "one")
    first = begin_next()
    assert begin_next() is None
    commit_or_give_up(first.turn, first.attempt, [])
    send(REPAIR)
    assert tenants_begun() == "rt"


def test_the_sweep_finds_every_line_after_a_wipe_and_does_not_fill_redis():
    for tenant in [TRAVEL] * 20 + [REPAIR]:
        send(tenant)
    broker.redis().flushdb()
    let_time_pass()
    for _ in range(3):
        sweep.wake_overdue()
    assert broker.length_of(Queue.EXTRACT) == 2
    begun = tenants_begun()
    assert (sorted(begun[:2]), begun[2:]) == (["r", "t"], "t" * 19)


def test_the_sweep_leaves_a_new_turn_to_its_own_wake_up():
    send(TRAVEL)
    let_time_pass(timedelta(minutes=-1))  # so that it is new however slow the machine
    sweep.wake_overdue()
    assert broker.length_of(Queue.EXTRACT) == 1


def test_the_sweep_moves_a_long_line_ahead_of_later_short_ones():
    for _ in range(SHORT + 3):
        send(TRAVEL)
    assert all(begin_next() for _ in range(SHORT))
    let_time_pass()
    sweep.wake_overdue()
    send(REPAIR)
    assert tenants_begun() == "trtt"


@pytest.mark.parametrize(
    ("waiting", "others", "is_paced"),
    [(FLOOD + 1, 1, True), (FLOOD + 1, 0, False), (FLOOD, 1, False)],
)
def test_only_a_flood_is_paced_and_only_beside_others(waiting, others, is_paced, monkeypatch):
    waits = []
    monkeypatch.setattr(pacing.pace, "wait", lambda: waits.append("waited"))
    for tenant in [TRAVEL] * waiting + [REPAIR] * others:
        send(tenant)
    lines.give_way(UUID(TRAVEL))
    assert bool(waits) == is_paced


def test_an_overdue_job_fails_and_neither_keeps_its_lease_nor_takes_a_late_result(monkeypatch):
    released, its_thread = threading.Event(), []

    def hang(_job):
        its_thread.append(threading.current_thread())
        released.wait(60)
        return Attempt(result={"text": "late"})

    monkeypatch.setattr(work, "attempt", hang)
    monkeypatch.setattr(perform, "DEADLINE", 0.01)
    job = intake.submit(UUID(REPAIR), JobRequest(type="llm_generation", config={"message": "Hi"}))
    perform.perform(job)
    lease = sql("SELECT lease_until FROM elo_jobs")
    renew_leases()
    assert sql("SELECT lease_until FROM elo_jobs") == lease

    released.set()
    eventually(lambda: its_thread)[0].join()
    ended = jobs.view(job, None)
    assert (ended.status, ended.result) == ("failed", None)
    assert ended.error == "Overdue: did not finish within 0.01 s"


def test_an_overdue_step_fails_and_its_late_result_is_not_kept(monkeypatch):
    released, its_thread = threading.Event(), []

    def hang(_step):
        its_thread.append(threading.current_thread())
        return released.wait(60)

    monkeypatch.setattr(slow_flow, "_price", hang)
    monkeypatch.setattr(settings(), "step_timeout", 0.01)
    send(REPAIR)
    run = sql(
        "INSERT INTO elo_runs (id, tenant_id, dialog, workflow, language, context)"
        " SELECT gen_random_uuid(), tenant_id, id, :flow, 'en', :context FROM elo_t_dialogs"
        " RETURNING id",
        flow="tests.support.slow_flow:flow",
        context=json.dumps({"device": {"model": "iPhone 13"}}),
    )
    attempt, _ = legs.begin(run)
    run_step(run, attempt, "hotel")
    released.set()
    eventually(lambda: its_thread)[0].join()
    result = sql("SELECT result FROM elo_step_results")
    assert (result["output"], result["error"]) == (None, "Overdue: did not finish within 0.01 s")
    assert sql("SELECT count(*) FROM elo_dead_letters WHERE kind = 'step'") == 1


def test_the_last_in_a_line_sends_no_further_ticket():
    for _ in range(FLOOD + 2):
        send(TRAVEL)
    assert all(begin_next() for _ in range(FLOOD + 2))
    assert broker.length_of(Queue.EXTRACT) == 0
