"""The only code that touches Celery's or kombu's private parts. Check it at each upgrade.

It mends faults in reconnecting and in beat, and keeps customers' words out of logs and traces.
Arguments, results and exceptions' messages can all hold them, so none is shown: names, ids and
stack frames are enough to find the turn. `--loglevel debug` leaves the logs whole.
"""

import logging
import threading
from collections.abc import Mapping
from typing import Any

from celery import Celery, _state, beat, signals
from celery.app import trace as task_trace
from celery.app.defaults import DEFAULTS
from celery.exceptions import TaskPredicate
from celery.worker.consumer import consumer

from elo import tracing
from elo.logs import HIDDEN, class_alone, describe, scrub, trace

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


def apply(app: Celery) -> None:
    app.conf.worker_consumer = f"{__name__}:{Consumer.__name__}"
    app.conf.beat_scheduler = f"{__name__}:{Scheduler.__name__}"
    signals.beat_init.connect(_publish_from_the_pool)


def freeze_task_settings(app: Celery) -> None:
    """Copies the settings that Celery reads for each task into plain attributes.

    That spares eight calls a read. A later change to one of them goes unseen.
    """
    read = (
        name for name in DEFAULTS if name.startswith(("task_", "result_chord_", "broker_pool_"))
    )
    vars(app.conf).update({name: app.conf[name] for name in read})


def lighten_tracing(app: Celery) -> None:
    """Spares each task the repr of its result, which is never shown, and Celery's thread locals.

    Those are written in Python, so that they can serve greenlets too.
    """
    vars(task_trace)["saferepr"] = lambda *_: HIDDEN
    for stack in (vars(_state)["_task_stack"], *(e.request_stack for e in app.tasks.values())):
        vars(stack)["_local"] = _ThreadsStack()


class _ThreadsStack(threading.local):
    """What Celery's `LocalStack` needs of its storage."""

    def __init__(self) -> None:
        self.stack: list[object] = []

    __release_local__ = __init__


class Scheduler(beat.Scheduler):
    """Writes no file, unlike the default one."""

    def adjust(self, n: float, drift: float = 0) -> float:
        """Celery would wake 10 ms early for each task, and spin until it is due."""
        return n


def _publish_from_the_pool(sender: Any, **_: Any) -> None:
    """Beat keeps one producer for life. After a failed reconnection, kombu 5.7 leaves it a closed
    channel whose errors cause no new one, so beat would never send another sweep."""
    sender.scheduler.producer = None


class Consumer(consumer.Consumer):
    task_consumer: Any
    event_dispatcher: Any

    def on_connection_error_after_connected(self, exc: Exception) -> None:
        """kombu 5.7 would restore and acknowledge the tasks in hand through the channel that it
        has torn down, and the error would end the worker. They run on instead, and if Redis
        delivers them again, their attempt is over."""
        if self.task_consumer:
            lost = self.task_consumer.channel
            lost.do_restore = False
            lost.basic_ack = lost.basic_reject = lambda *_, **__: None
        super().on_connection_error_after_connected(exc)

    def stop(self) -> None:
        """Sends the events that were gathered since the last heartbeat."""
        if self.event_dispatcher:
            self.event_dispatcher.flush()
        super().stop()


def hide_words(app: Celery) -> None:
    """Applies to the app's tasks and workers, and to no other app in the process."""
    app.Task.resultrepr_maxsize = app.amqp.argsrepr_maxsize = 0  # neither is ever shown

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


def scrub_record(record: logging.LogRecord) -> bool:
    if record.msg == _UNKNOWN_TASK and isinstance(record.args, tuple):
        record.msg, record.args = "Dropped a task with the unknown name %s.", (str(record.args[0]),)
    elif isinstance(record.msg, str) and record.msg in _REFUSALS:
        record.msg, record.args = _REFUSALS[record.msg], ()
    elif record.name == "py.warnings" and _OUTSIDE_BODY in record.getMessage():
        cause = record.getMessage().partition(_OUTSIDE_BODY)[2]
        record.msg, record.args = _OUTSIDE_BODY + class_alone(cause), ()
    elif isinstance(record.args, Mapping):
        record.args = scrub(record.args)
    elif record.args:
        record.args = tuple(describe(a) if isinstance(a, Exception) else a for a in record.args)
    if record.exc_info and (error := record.exc_info[1]):
        record.exc_info, record.exc_text = None, trace(error)
    return True
