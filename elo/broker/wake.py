"""Asking a worker to look at something. A call may be lost or repeated: the sweep makes up for
the one, and the claim in PostgreSQL for the other."""

from uuid import UUID

from elo.broker.celery_app import celery_app
from elo.broker.queues import Priority
from elo.domain.values import Json


def turn(dialog: int, *, last_in_line: bool = False) -> None:
    """Workers end the turns that they have begun before they begin more."""
    priority = Priority.LAST_IN_LINE if last_in_line else Priority.AFTER_WORK_IN_HAND
    _send("elo.turn.start", dialog, priority=priority)


def files(turn: int) -> None:
    _send("elo.turn.files", turn)


def extraction(tenant_id: UUID, message: Json, subject: str) -> None:
    _send("elo.text.start", str(tenant_id), message, subject, priority=Priority.AFTER_WORK_IN_HAND)


def run(run_id: UUID, *, priority: Priority = Priority.NOW) -> None:
    _send("elo.run.resume", str(run_id), priority=priority)


def job(job_id: UUID, to_do: str | None, *, last_in_line: bool = False) -> None:
    """With nothing to do, only the job's result is left to push."""
    priority = Priority.LAST_IN_LINE if last_in_line else Priority.NOW
    _send(f"elo.job.{to_do or 'report'}", str(job_id), priority=priority)


def courier(dialog: int, channel: str, tenant_id: UUID) -> None:
    _send("elo.deliver", dialog, channel, str(tenant_id))


def _send(task: str, *arguments: object, priority: Priority = Priority.NOW) -> None:
    celery_app().send_task(task, arguments, priority=int(priority), ignore_result=True)
