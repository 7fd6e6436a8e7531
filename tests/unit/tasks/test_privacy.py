import logging
import runpy
import sys

import pytest
import redis
from celery.app.trace import LOG_FAILURE, LOG_SUCCESS
from celery.worker.consumer import consumer

from elo.logs import scrub
from elo.settings import PACKAGE

# Importing the package `elo.tasks` would build the Celery app, which needs a broker.
scrub_record = runpy.run_path(str(PACKAGE / "tasks/worker/compat.py"))["scrub_record"]

WORDS = "call me on 555-0142"


def logged(message, *args, name="celery", exc_info=None):
    record = logging.LogRecord(name, logging.ERROR, __file__, 1, message, args, exc_info)
    assert scrub_record(record)
    assert scrub_record(record)  # once for each handler
    return logging.Formatter().format(record)


def test_an_event_keeps_what_identifies_the_task():
    event = {"uuid": "7", "args": WORDS, "result": WORDS, "exception": repr(ValueError(WORDS))}
    assert scrub(event) == {
        "uuid": "7",
        "args": "(hidden)",
        "result": "(hidden)",
        "exception": "ValueError(hidden)",
    }


@pytest.mark.parametrize(
    ("message", "args", "kept"),
    [
        (LOG_SUCCESS, [{"name": "elo.a", "id": 7, "runtime": 1, "return_value": WORDS}], "elo.a"),
        (LOG_FAILURE, [{"name": "elo.a", "id": 7, "description": "", "exc": WORDS}], "elo.a"),
        ("Chord %r raised: %r", ["7", KeyError(WORDS)], "KeyError"),
        (consumer.UNKNOWN_TASK_ERROR, [KeyError("elo.injest"), WORDS, {}, {}], "elo.injest"),
        (consumer.UNKNOWN_FORMAT, [WORDS], "not a Celery task"),
    ],
)
def test_celerys_log_lines_lose_only_the_customers_words(message, args, kept):
    line = logged(message, *args)
    assert kept in line
    assert WORDS not in line


def test_a_failure_outside_the_tasks_body_is_named_without_its_message():
    warning = f"RuntimeWarning: Exception raised outside body: {TypeError(WORDS)!r}:\n{WORDS}"
    assert logged("%s", warning, name="py.warnings").endswith("body: TypeError(hidden)")


def test_a_traceback_keeps_its_frames_and_causes_but_no_message():
    try:
        raise RuntimeError(WORDS) from ValueError(WORDS)
    except RuntimeError:
        line = logged("failed", exc_info=sys.exc_info())
    assert WORDS not in line
    assert all(part in line for part in ("ValueError", "RuntimeError", "test_privacy.py"))


def test_an_outage_is_logged_in_full():
    assert "Connection refused" in logged("%s", redis.ConnectionError("Connection refused"))
