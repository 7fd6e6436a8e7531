"""The sample page needs no key, so it is closed until somebody opens it."""

import pytest
from fastapi import Request

from elo.web.chat.gate import may_see_sample
from tests.support.model import settings_from


@pytest.mark.parametrize(
    ("setting", "client", "headers", "may"),
    [
        ("", "127.0.0.1", {}, False),
        ("off", "127.0.0.1", {}, False),
        ("local", "127.0.0.1", {}, True),
        ("local", "::1", {"host": "[::1]:8000"}, True),
        ("local", "203.0.113.7", {}, False),
        ("local", "127.0.0.1", {"host": "chat.example.com"}, False),
        ("local", "127.0.0.1", {"x-forwarded-proto": "https"}, False),
        ("public", "203.0.113.7", {"host": "chat.example.com"}, True),
    ],
)
def test_who_may_see_it(setting, client, headers, may):
    sent = [(k.encode(), v.encode()) for k, v in ({"host": "localhost:8000"} | headers).items()]
    request = Request({"type": "http", "path": "/", "client": (client, 1), "headers": sent})
    with settings_from({"ELO_SAMPLE_PAGE": setting}):
        assert may_see_sample(request) is may


def test_nginx_as_it_comes_is_known_for_a_proxy():
    scope = {"type": "http", "http_version": "1.0", "path": "/", "client": ("127.0.0.1", 1)}
    with settings_from({"ELO_SAMPLE_PAGE": "local"}):
        assert not may_see_sample(Request(scope | {"headers": [(b"host", b"127.0.0.1:8000")]}))
