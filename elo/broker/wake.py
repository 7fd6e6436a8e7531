"""Asking a worker to look at something. A call may be lost or repeated: the sweep makes up for
the one, and the claim in PostgreSQL for the other."""

from uuid import UUID

from elo.broker.celery_app import celery_app
from elo.broker.connection import redis
from elo.broker.queues import Priority
from elo.domain.values import Json
from elo.logs import HIDDEN

TICKET_SECONDS = 5  # after which a line's ticket may have been lost, and another can be sent


def turn(dialog: int, *, is_behind: bool) -> None:
    _send("elo.turn.start", dialog, priority=Priority.to_begin(is_behind))


def files(turn: int) -> None:
    _send("elo.turn.files", turn)


def extraction(tenant_id: UUID, message: Json, subject: str, in_line: int, is_behind: bool) -> None:
    arguments = (str(tenant_id), message, subject, in_line)
    _send("elo.text.start", *arguments, priority=Priority.to_begin(is_behind))


def run(run_id: UUID) -> None:
    _send("elo.run.resume", str(run_id))


def job(job_id: UUID, job_type: str, tenant_id: UUID | None) -> None:
    _send(f"elo.job.{job_type}", str(job_id), str(tenant_id) if tenant_id else None)


def report(job_id: UUID) -> None:
    _send("elo.job.report", str(job_id))


def line(kind: str, tenant_id: UUID | None, *, is_behind: bool = True) -> None:
    """Sends the ticket of a tenant's turns, runs or jobs, unless it is in the queue already."""
    tenant = str(tenant_id) if tenant_id else None
    if redis().set(_ticket(kind, tenant, is_behind), 1, nx=True, ex=TICKET_SECONDS):
        _send(f"elo.{kind}.next", tenant, is_behind, priority=Priority.to_begin(is_behind))


def ticket_arrived(kind: str, tenant_id: str | None, is_behind: bool) -> None:
    """Call it before looking at the line, so that whatever joins it later sends a new ticket."""
    redis().delete(_ticket(kind, tenant_id, is_behind))


def courier(dialog: int, channel: str, tenant_id: UUID) -> None:
    _send("elo.deliver", dialog, channel, str(tenant_id))


def _ticket(kind: str, tenant_id: str | None, is_behind: bool) -> str:
    return f"elo:ticket:{kind}:{tenant_id or 'list'}:{'behind' if is_behind else 'ahead'}"


def _send(task: str, *arguments: object, priority: Priority = Priority.NOW) -> None:
    unshown: Json = {"argsrepr": HIDDEN, "kwargsrepr": HIDDEN}
    celery_app().send_task(task, arguments, priority=int(priority), ignore_result=True, **unshown)
