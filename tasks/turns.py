"""A turn: claim it, run a chord of one task per context type, commit in the callback."""

import time
from typing import Any

from celery import Task
from celery.exceptions import Reject
from pydantic import ValidationError

from elo import logs
from elo.domain.dialog.inbound import Inbound
from elo.domain.incoming import faults_in
from elo.domain.values import Json
from elo.store import database, tables
from elo.store.catalog import tenants
from elo.store.dialogs import intake, turns
from elo.store.upkeep import dead_letters
from elo.tasks import attempts, heartbeat, models, questions
from elo.tasks.app import app
from elo.worker.chords import FlatChord


@app.task(name="elo.turn.start", shared=False)
def start(dialog: int) -> None:
    if claimed := turns.claim(dialog):
        tenant, turn, attempt = claimed
        members = [extract.s(turn, attempt, codes) for codes in models.shares_of(tenant)]
        FlatChord(members, commit.s(turn, attempt)).publish()


@app.task(name="elo.turn.extract", shared=False)
def extract(turn_id: int, attempt: int, codes: list[str]) -> list[Json]:
    """A model's failure is a value. An outage of ours raises, and the turn is tried again."""
    with heartbeat.holding(tables.turns, turn_id, attempt):
        if not (turn := attempts.read(turn_id, attempt)):
            return []
        with logs.about(**turn.subject):
            return models.extract(turn.tenant, codes, turn.message)


@app.task(name="elo.turn.commit", shared=False)
def commit(results: list[list[Json]], turn_id: int, attempt: int) -> None:
    if not (turn := attempts.read(turn_id, attempt)):
        return
    outcomes = models.outcomes_in(results, turn.tenant)
    try:
        with heartbeat.holding(tables.turns, turn_id, attempt), logs.about(**turn.subject):
            turns.commit(turn, outcomes, questions.answer_to_question(turn, outcomes))
    except database.UNREACHABLE:
        raise
    except Exception as error:  # the funnel is pure, so another attempt would fail alike
        turns.give_up(turn_id, attempt, dead_letters.reason_for(error))


@app.task(name="elo.ingest", shared=False, bind=True, typing=False)
def ingest(task: "Task[..., None]", message: Any = None) -> None:
    """The way in for other apps. Nobody waits for an error here, so a bad message is kept."""
    try:
        _accept(message, task.request.id)
    except database.UNREACHABLE as error:
        time.sleep(1)
        raise Reject("the database is away", requeue=True) from error


def _accept(message: Any, task_id: str | None) -> None:
    try:
        inbound = Inbound.model_validate(message)
        # With no trace_id of its own, a redelivered task would become a second turn.
        inbound = inbound.model_copy(update={"trace_id": inbound.trace_id or task_id})
        intake.accept(tenants.get(inbound.tenant_id), inbound)
        return
    except ValidationError as error:
        reason = "; ".join("{field}: {cause}".format(**fault) for fault in faults_in(error))
    except database.NotFound as error:
        reason = f"{error.field}: {error}"
    with database.transaction() as tx:
        dead_letters.add(tx, "message", reason, message)
