"""Whether the service can take a message and answer it."""

from contextlib import suppress

from fastapi import APIRouter, Response
from sqlalchemy import select

from elo import broker
from elo.store import database

router = APIRouter(tags=["status"])


@router.get("/healthz", responses={503: {"model": dict[str, bool]}})
def health(response: Response) -> dict[str, bool]:
    """200 when the database, the broker and a worker all answer."""
    parts = dict.fromkeys(("database", "broker", "worker"), False)
    with suppress(*database.UNREACHABLE), database.transaction() as tx:
        parts["database"] = bool(tx.first(select(1)))
    with suppress(*broker.UNREACHABLE):
        parts |= {"worker": broker.is_present(broker.Queue.EXTRACT), "broker": True}
    response.status_code = 200 if all(parts.values()) else 503
    return parts
