"""Telling waiting callers of a turn, an extraction, a job or a chat, over one channel."""

from uuid import UUID, uuid4

from elo.broker.connection import redis

_SEPARATOR = b"\0"  # no id may hold it


def channel() -> str:
    """Redis's databases share their channels, and each may hold an installation of its own."""
    return f"elo:{redis().get_connection_kwargs().get('db', 0)}:endings"


def of_turn(tenant_id: UUID, trace_id: str) -> str:
    return f"turn:{tenant_id}:{trace_id}"


def of_job(job_id: UUID) -> str:
    return f"job:{job_id}"


def of_chat(chat: str) -> str:
    return f"chat:{chat}"


def of_new_extraction() -> str:
    return f"extraction:{uuid4()}"


def announce(subject: str, result: bytes = b"") -> None:
    redis().publish(channel(), subject.encode() + _SEPARATOR + result)


def parse(announced: bytes) -> tuple[str, bytes]:
    """The subject and the result."""
    subject, _, result = announced.partition(_SEPARATOR)
    return subject.decode(errors="replace"), result
