"""Every process logs JSON lines, which say whose work they are about and never what was said."""

import json
import logging
import re
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from hashlib import sha256
from types import MappingProxyType
from typing import Any

import kombu.exceptions
import psycopg2
import redis.exceptions

from elo.settings import settings

_PRIVATE_FIELDS = {"args", "kwargs", "result", "return_value", "traceback"}
_EXCEPTION_FIELDS = {"exception", "exc"}

HIDDEN = "(hidden)"

# These speak of a server, never of a message, and the operator needs their words.
_OUTAGES = (
    ConnectionError,
    kombu.exceptions.OperationalError,
    psycopg2.OperationalError,
    redis.exceptions.ConnectionError,
    redis.exceptions.TimeoutError,
)

# A sender may build its ids from a phone number or an address, and WhatsApp's encode the number.
_IN_AN_ID = re.compile(
    r"""
    (?P<opaque> [0-9a-f]{8} (?:-[0-9a-f]{4}){3} -[0-9a-f]{12} | [0-9a-f]{24,} )
    | [\w.+]+ @ [\w.-]+
    | wamid\. [\w+/=]+
    | \d (?: [\s().-]{0,3} \d ){6,}
    """,
    re.VERBOSE | re.IGNORECASE,
)
_IN_A_CAUSE = re.compile(r"\d{9,}")  # a service's words; error codes and ports are shorter
_MASKED = {"dialog": _IN_AN_ID, "trace_id": _IN_AN_ID, "cause": _IN_A_CAUSE}

_subject = ContextVar[Mapping[str, str]]("subject", default=MappingProxyType({}))


def setup() -> None:
    """Handlers that are there already, such as Celery's, keep their streams and their filters."""
    logging.basicConfig()
    logging.captureWarnings(True)
    for name in (None, "celery.task"):
        for handler in logging.getLogger(name).handlers:
            handler.setFormatter(JsonFormatter())
    logging.getLogger("elo").setLevel(settings().log_level.upper())


@contextmanager
def about(**names: str) -> Iterator[None]:
    """Adds `trace_id`, `tenant` or `dialog` to every line that this thread logs meanwhile."""
    outer = _subject.set({**_subject.get(), **names})
    try:
        yield
    finally:
        _subject.reset(outer)


def subject() -> dict[str, str]:
    """What `about` was told, to be handed to the process that carries the work on."""
    return dict(_subject.get())


def fields(**values: object) -> dict[str, object]:
    """For a line's `extra`."""
    return {"fields": {name: value for name, value in values.items() if value is not None}}


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {
            "time": moment.replace("+00:00", "Z"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **_subject.get(),
            **getattr(record, "fields", {}),
        }
        for name in _MASKED.keys() & line.keys():
            line[name] = _MASKED[name].sub(_tag, str(line[name]))
        if record.levelno != logging.INFO:
            line["logger"] = record.name
        if record.exc_info and (error := record.exc_info[1]):
            is_whole = logging.getLogger().isEnabledFor(logging.DEBUG)
            line["error"] = self.formatException(record.exc_info) if is_whole else trace(error)
        elif record.exc_text:
            line["error"] = record.exc_text
        return json.dumps(line, separators=(",", ":"), default=str)


def _tag(found: re.Match[str]) -> str:
    """Enough to follow one dialog's lines. Thousands of numbers share it, so it gives none away."""
    if found.lastgroup == "opaque":
        return found[0]
    return "#" + sha256(found[0].encode(errors="replace")).hexdigest()[:4]


def describe(error: BaseException) -> str:
    """An exception's message may quote a customer."""
    name = type(error).__name__
    return f"{name}: {error}" if isinstance(error, _OUTAGES) else f"{name}{HIDDEN}"


def trace(last: BaseException) -> str:
    """A traceback, causes first, with every frame and no message."""
    chain: list[BaseException] = []
    error: BaseException | None = last
    while error is not None and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or error.__context__
    return "\n".join(
        f"Traceback (most recent call last):\n"
        f"{''.join(traceback.format_tb(link.__traceback__))}{describe(link)}"
        for link in chain
    )


def scrub(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of an event, or of one of Celery's log lines, with the private ones hidden."""
    hidden = dict.fromkeys(fields.keys() & _PRIVATE_FIELDS, HIDDEN)
    named = {name: class_alone(fields[name]) for name in fields.keys() & _EXCEPTION_FIELDS}
    return {**fields, **hidden, **named}


def class_alone(described: object) -> str:
    """`ValueError('...')` without what is in the brackets."""
    name = re.match(r"([A-Z][A-Za-z0-9_]*)\(", str(described))
    return f"{name[1]}{HIDDEN}" if name else HIDDEN
