"""Keeps customers' words out of Celery's events, its inspection replies, logs and traces.

Arguments, results and exceptions' messages can all hold them, and a foreign sender chooses how its
arguments are described. So none is shown: names, ids, states, times and stack frames are enough to
find the turn in the database. `--loglevel debug` leaves the logs whole.
"""

import logging
import re
from collections.abc import Mapping
from typing import Any

from celery import Celery, signals
from celery.exceptions import TaskPredicate
from celery.worker.consumer import consumer
from celery.worker.request import Request

from elo import tracing
from elo.logs import HIDDEN, describe, trace

_PRIVATE_FIELDS = {"args", "kwargs", "result", "return_value", "traceback"}
_EXCEPTION_FIELDS = {"exception", "exc"}

# Celery reports a message that it cannot run by printing all of it.
_REFUSALS = {
    vars(consumer)[template]: replacement
    for template, replacement in {
        "MESSAGE_DECODE_ERROR": "Dropped a message that is not JSON.",
        "UNKNOWN_FORMAT": "Dropped a message that is not a Celery task.",
        "INVALID_TASK_ERROR": "Dropped a malformed task.",
    }.items()
}
_UNKNOWN_TASK = vars(consumer)["UNKNOWN_TASK_ERROR"]
_OUTSIDE_BODY = "Exception raised outside body: "


def protect(app: Celery) -> None:
    """Apply to the app's tasks and workers, and to no other app in the process."""
    app.Task.Request = f"{__name__}:{DiscreetRequest.__name__}"
    app.Task.resultrepr_maxsize = 1  # results are never shown

    def filter_logs(instance: Any, **_: Any) -> None:
        if instance.app is app and not logging.getLogger().isEnabledFor(logging.DEBUG):
            for name in (None, "celery.task"):
                for handler in logging.getLogger(name).handlers:
                    handler.addFilter(scrub_record)

    def filter_traces(instance: Any, **_: Any) -> None:
        if instance.app is app and tracing.is_on():
            app.Task.__call__ = _run_discreetly

    signals.celeryd_after_setup.connect(filter_logs, weak=False)
    signals.celeryd_after_setup.connect(filter_traces, weak=False)


class TaskFailed(Exception):
    """Names the class of the real exception, whose frames the log still shows."""


def _run_discreetly(task: Any, /, *args: Any, **kwargs: Any) -> Any:
    """OpenTelemetry copies the message of a task's exception, and those of its causes."""
    try:
        return task.run(*args, **kwargs)
    except TaskPredicate:  # a word to Celery, such as Reject
        raise
    except Exception as error:
        raise TaskFailed(type(error).__name__) from None


class DiscreetRequest(Request):
    argsrepr = kwargsrepr = HIDDEN

    def info(self, safe: bool = False) -> Any:
        return scrub(super().info(safe=True))

    def send_event(self, type: str, **fields: Any) -> None:
        super().send_event(type, **scrub(fields))


def scrub(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of an event, or of one of Celery's log lines, with the private ones hidden."""
    hidden = dict.fromkeys(fields.keys() & _PRIVATE_FIELDS, HIDDEN)
    named = {name: _class_alone(fields[name]) for name in fields.keys() & _EXCEPTION_FIELDS}
    return {**fields, **hidden, **named}


def scrub_record(record: logging.LogRecord) -> bool:
    if record.msg == _UNKNOWN_TASK and isinstance(record.args, tuple):
        record.msg, record.args = "Dropped a task with the unknown name %s.", (str(record.args[0]),)
    elif isinstance(record.msg, str) and record.msg in _REFUSALS:
        record.msg, record.args = _REFUSALS[record.msg], ()
    elif record.name == "py.warnings" and _OUTSIDE_BODY in record.getMessage():
        cause = record.getMessage().partition(_OUTSIDE_BODY)[2]
        record.msg, record.args = _OUTSIDE_BODY + _class_alone(cause), ()
    elif isinstance(record.args, Mapping):
        record.args = scrub(record.args)
    elif record.args:
        record.args = tuple(describe(a) if isinstance(a, Exception) else a for a in record.args)
    if record.exc_info and (error := record.exc_info[1]):
        record.exc_info, record.exc_text = None, trace(error)
    return True


def _class_alone(described: object) -> str:
    """`ValueError('...')` without what is in the brackets."""
    name = re.match(r"([A-Z][A-Za-z0-9_]*)\(", str(described))
    return f"{name[1]}{HIDDEN}" if name else HIDDEN
