"""Slowness and outages must not pass for a crash or for poison. No worker is needed here."""

from uuid import UUID, uuid4

import pytest
from sqlalchemy import select, text

from elo import broker
from elo.broker.celery_app import celery_app
from elo.domain.dialog.inbound import Inbound
from elo.services import sweep
from elo.services.turns import attempts
from elo.services.turns.accept import accept
from elo.services.turns.commit import commit_or_give_up
from elo.store import catalog, database
from tests.support import tenants
from tests.support.store import sql
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("store")

OVERDUE = "lease_until = now() - interval '1 s', wake_at = now() - interval '1 s'"


@pytest.fixture
def dialog():
    """Its row's id. It has one pending turn."""
    message = Inbound(tenant_id=tenants.REPAIR, dialog_id=str(uuid4()), text="hello")
    receipt = accept(catalog.tenants.get(UUID(tenants.REPAIR)), message)
    return sql("SELECT dialog FROM elo_turns WHERE trace_id = :trace", trace=receipt.trace_id)


def status_of(turn):
    return sql("SELECT status FROM elo_turns WHERE id = :turn", turn=turn)


def test_a_turn_whose_members_only_waited_in_line_keeps_its_attempt(dialog, monkeypatch):
    monkeypatch.setattr(attempts, "FRESH_SECONDS", 0)
    _, turn, attempt, *_ = attempts.begin(dialog)
    sql(f"UPDATE elo_turns SET {OVERDUE} WHERE id = :turn", turn=turn)
    assert attempts.read(turn, attempt)
    assert attempts.begin(dialog) is None


def test_an_attempt_that_was_given_up_on_cannot_commit(dialog):
    _, turn, attempt, *_ = attempts.begin(dialog)
    assert attempts.read(turn, attempt)  # and this worker remembers it
    sql(f"UPDATE elo_turns SET {OVERDUE} WHERE id = :turn", turn=turn)
    assert attempts.begin(dialog)[2] == attempt + 1

    commit_or_give_up(turn, attempt, [])
    assert status_of(turn) == "running"
    commit_or_give_up(turn, attempt + 1, [])
    assert status_of(turn) == "done"


def test_the_sweep_does_not_overtake_the_steps_of_a_run(dialog):
    run = uuid4()
    sql(
        "INSERT INTO elo_runs (id, tenant_id, dialog, workflow, language, context)"
        " VALUES (:run, :tenant, :dialog, 'any', 'en', '{}')",
        run=run,
        tenant=tenants.REPAIR,
        dialog=dialog,
    )
    sweep.wake_overdue()
    celery_app().send_task("elo.run.step", [str(run), 1, "a later step"], ignore_result=True)

    with celery_app().connection() as connection:
        taken = [connection.default_channel._get(broker.Queue.RUNS.value) for _ in range(2)]
    assert [each["headers"]["task"] for each in taken] == ["elo.run.step", "elo.run.next"]


def test_a_frozen_process_loses_its_locks_and_sees_an_outage(dialog):
    row = f"SELECT id FROM elo_t_dialogs WHERE id = {dialog} FOR UPDATE SKIP LOCKED"
    assert sql("SHOW idle_in_transaction_session_timeout") == database.LONGEST_IDLE

    with pytest.raises(database.UNREACHABLE), database.transaction() as frozen:
        frozen.execute(text(f"SET LOCAL idle_in_transaction_session_timeout = 200; {row}"))
        eventually(lambda: sql(row))
        frozen.execute(select(1))
