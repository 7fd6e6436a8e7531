import json
import logging
import sys

from elo import logs


def line(exc_info=None):
    record = logging.LogRecord("any", logging.ERROR, __file__, 1, "two\nlines", (), exc_info)
    written = logs.JsonFormatter().format(record)
    assert "\n" not in written
    return json.loads(written)


def test_a_subject_lasts_only_for_its_block():
    with logs.about(tenant="repair"):
        with logs.about(trace_id="t"):
            assert line().items() >= {"tenant": "repair", "trace_id": "t"}.items()
        assert "trace_id" not in line()
    assert "tenant" not in line()


def test_any_process_logs_a_traceback_without_its_message():
    words = "call me on 555-0142"
    try:
        raise ValueError(words)
    except ValueError:
        error = line(sys.exc_info())["error"]
    assert "test_logs.py" in error
    assert "ValueError" in error
    assert words not in error
