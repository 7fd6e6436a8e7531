import json
import logging
import re
import sys

import pytest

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


@pytest.mark.parametrize(
    ("given", "logged"),
    [
        ("whatsapp-14155550134", "whatsapp-#e4df"),
        ("sms:+1 (415) 555-0134", "sms:+#"),
        ("wa14155550134_web", "wa#e4df_web"),
        ("mail-dana.roe@example.com", "mail-#"),
        ("wa-wamid.HBgLMTQxNTU1NTAxMzQVAgAS", "wa-#"),
    ],
)
def test_an_id_is_logged_without_its_phone_number_or_address(given, logged):
    with logs.about(dialog=given, trace_id=given):
        assert line()["dialog"] == line()["trace_id"]
        assert re.fullmatch(re.escape(logged) + "([0-9a-f]{4})?", line()["dialog"])


@pytest.mark.parametrize("given", ["d-123456", "12345678-1234-4000-8000-123456789012", "0" * 32])
def test_other_ids_are_logged_whole(given):
    with logs.about(dialog=given):
        assert line()["dialog"] == given


def test_a_services_words_lose_a_phone_number_and_keep_their_code():
    with logs.about(cause="answered 131026: +14155550134 is unknown"):
        assert line()["cause"] == "answered 131026: +#e4df is unknown"


def test_any_process_logs_a_traceback_without_its_message():
    words = "call me on 555-0142"
    try:
        raise ValueError(words)
    except ValueError:
        error = line(sys.exc_info())["error"]
    assert "test_logs.py" in error
    assert "ValueError" in error
    assert words not in error
