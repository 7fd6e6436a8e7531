"""Accepting a job. Once its row is committed, nothing can lose it."""

from typing import Any
from uuid import UUID

from elo.domain.incoming import Conflict
from elo.domain.jobs.kinds import JobRequest, Source, digest_of
from elo.services import lines
from elo.store import jobs
from elo.store.database import Transaction, transaction


def submit(
    tenant_id: UUID,
    request: JobRequest,
    idempotency_key: str | None = None,
    client_id: str | None = None,
) -> UUID:
    """A repeated key gets the first job."""
    key = idempotency_key and digest_of("tenant", str(tenant_id), idempotency_key)
    with transaction() as tx:
        if job := add(tx, "api", request, tenant_id, key=key, client_id=client_id):
            jobs.require_room(tx, tenant_id)
            return job
        first = jobs.with_key(tx, key or "")
    if first.digest != request.digest:
        raise Conflict("idempotency_key", "was used for a different job")
    return UUID(str(first.id))


def add(
    tx: Transaction, source: Source, request: JobRequest, tenant_id: UUID | None, **columns: Any
) -> UUID | None:
    """The new job's id, or None if its `key` is taken."""
    asked = request.as_json() | {"digest": request.digest, "tenant_id": tenant_id}
    if job := jobs.add(tx, source=source, **asked, **columns):
        lines.wake_job(tx, tenant_id, job, request.type)
    return job
