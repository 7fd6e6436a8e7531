"""Where a customer's file may come from. Every address here is one of the test's own stubs."""

import ssl

import pytest
import trustme

from elo.net import clients, downloads
from elo.net.outbound import LastingError, OutboundError
from tests.support.http import HttpStub, Reply, in_turn

KEY = {"Authorization": "Bearer hush"}


@pytest.fixture
def base():
    with HttpStub() as stub:
        yield stub


@pytest.fixture
def secure(monkeypatch):
    """Its certificate is good for 127.0.0.1, and not for localhost."""
    authority, served = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(served)
    authority.configure_trust(trusting := ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    monkeypatch.setattr(clients, "_tls", lambda _: trusting)
    clients._close_idle()
    with HttpStub(in_turn(Reply(body="photo")), tls=served) as stub:
        yield stub
    clients._close_idle()


def fetch(url, base, timeout=30):
    return downloads.fetch(url, timeout=timeout, max_bytes=100, credentials=KEY, base=base.url)


def redirect_to(url):
    return in_turn(Reply(302, headers={"Location": url}))


def test_an_inside_address_is_refused_also_after_a_redirect(base, secure, monkeypatch):
    monkeypatch.setenv("ELO_ALLOWED_HOSTS", f"127.0.0.1:{secure.port}")  # which is for jobs
    causes = {
        f"http://127.0.0.1:{secure.port}": "must come over HTTPS",
        secure.url: "not a public address",
        f"https://localhost:{secure.port}": "not a public address",
        f"https://[::ffff:127.0.0.1]:{secure.port}": "not a public address",
        f"https://127.0.0.1:{base.port}@localhost:{secure.port}": "not a public address",
    }
    for url, cause in causes.items():
        base.handler = redirect_to(url)
        for first in (url, base.url):
            with pytest.raises(LastingError, match=cause):
                fetch(first, base)
    assert secure.requests == []


def test_a_public_host_gets_no_credentials_and_must_prove_its_name(base, secure, monkeypatch):
    monkeypatch.setattr(downloads, "is_public", lambda _address: True)
    base.handler = redirect_to(secure.url)
    assert fetch(base.url, base).body == b"photo"
    with pytest.raises(OutboundError, match="CERTIFICATE_VERIFY_FAILED"):
        fetch(f"https://localhost:{secure.port}", base)
    seen = [each.headers["Authorization"] for each in (*base.requests, *secure.requests)]
    assert seen == ["Bearer hush", None]


def test_size_and_time_are_bounded(base):
    base.handler = in_turn(Reply(body="x" * 101), Reply(body="slow", drip=0.2))
    with pytest.raises(LastingError, match="larger than 100 bytes"):
        fetch(base.url, base)
    with pytest.raises(OutboundError, match="no whole reply within"):
        fetch(base.url, base, timeout=0.3)
