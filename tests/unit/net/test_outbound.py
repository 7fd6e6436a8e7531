import gzip
import logging
import socket
import ssl
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import trustme

from elo.net import clients, outbound
from elo.net.outbound import OutboundError, Response
from tests.support.http import HttpStub, Reply, in_turn

TOKEN = "s3cret"


@pytest.fixture
def stub():
    with HttpStub() as stub:
        yield stub


def get(url, **options):
    return outbound.request("GET", url, **{"timeout": 30, **options})


def failure_of(url, **options):
    with pytest.raises(OutboundError) as caught:
        get(url, **options)
    assert TOKEN not in "".join(traceback.format_exception(caught.value))
    return str(caught.value)


def test_a_request_carries_its_query_headers_and_json(stub):
    stub.handler = lambda request: Reply(201, {"got": request.json})
    reply = outbound.request(
        "POST", f"{stub.url}/a?b=1", params={"c": 2}, headers={"X": "y"}, json=["я"], timeout=30
    )
    assert (reply.status, reply.ok, reply.json()) == (201, True, {"got": ["я"]})
    assert stub.requests[0].query == {"b": "1", "c": "2"}
    assert stub.requests[0].headers["x"] == "y"


def test_a_large_file_arrives_whole(stub):
    content = bytes(range(256)) * 4000
    outbound.request("POST", stub.url, files={"f": ("a.bin", content, "x/y")}, timeout=30)
    assert content in stub.requests[0].body


def test_a_password_in_the_url_becomes_basic_authorization(stub):
    get(f"http://a:b@127.0.0.1:{stub.port}")
    assert stub.requests[0].headers["Authorization"] == "Basic YTpi"


def test_a_connection_is_used_again(stub):
    get(stub.url), get(stub.url)
    assert len({request.client_port for request in stub.requests}) == 1


def test_requests_from_many_threads_are_in_flight_at_once(stub):
    together = threading.Barrier(32, timeout=30)
    stub.handler = lambda request: (together.wait(), Reply(body=request.path))[1]
    with ThreadPoolExecutor(32) as pool:
        replies = list(pool.map(lambda n: get(f"{stub.url}/{n}").text, range(32)))
    assert replies == [f"/{n}" for n in range(32)]


def test_redirects_are_not_followed_and_cookies_are_not_kept(stub):
    stub.handler = in_turn(Reply(302, headers={"Location": "/b", "Set-Cookie": "a=1"}))
    assert [get(stub.url).status, get(stub.url).status] == [302, 302]
    assert [(r.path, r.headers["Cookie"]) for r in stub.requests] == [("/", None)] * 2


@pytest.mark.parametrize("slow", [Reply(delay=20), Reply(body="x" * 500, drip=0.02)])
def test_the_deadline_covers_the_whole_exchange(stub, slow):
    stub.handler = lambda request: slow if request.path == "/slow" else Reply(body="next")
    assert "no whole reply within 0.2 s" in failure_of(f"{stub.url}/slow", timeout=0.2)
    assert get(stub.url).text == "next"


def test_a_server_that_drips_its_headers_is_hung_up_on_at_the_deadline():
    def drip(server):
        connection, _ = server.accept()
        with connection, pytest.raises(ConnectionError):
            connection.sendall(b"HTTP/1.1 200 OK\r\nX: ")
            for _ in range(1000):
                connection.sendall(b"x")
                time.sleep(0.02)

    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
        dripping = pool.submit(drip, server)
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        assert "no whole reply" in failure_of(url, timeout=1)
        dripping.result()


def test_the_deadline_covers_name_resolution(monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: released.wait(30))
    assert "no whole reply" in failure_of("http://localhost:1", timeout=0.05)
    released.set()


def test_a_compressed_reply_is_unpacked_and_counted_at_its_full_size(stub):
    packed = Reply(body=gzip.compress(b"x" * 5000), headers={"Content-Encoding": "gzip"})
    stub.handler = in_turn(packed)
    assert get(stub.url, max_bytes=5000).body == b"x" * 5000
    assert "larger than 4999 bytes" in failure_of(stub.url, max_bytes=4999)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(body="x" * 101), "larger than 100 bytes"),
        (Reply(hang_up=True), "connection broke"),
        (Reply(headers={"Content-Length": TOKEN}), "connection broke"),
        (Reply(body="plain", headers={"Content-Encoding": "gzip"}), "cannot be unpacked"),
    ],
)
def test_a_bad_reply_names_its_cause_and_no_secret(stub, reply, cause):
    stub.handler = in_turn(reply)
    assert cause in failure_of(f"{stub.url}/bot{TOKEN}?key={TOKEN}", max_bytes=100)


def test_a_bad_request_names_its_cause_and_no_secret(stub):
    assert "malformed" in failure_of(stub.url, headers={"Authorization": f"{TOKEN}\n"})
    assert "cannot be encoded" in failure_of(stub.url, headers={"Authorization": f"я{TOKEN}"})
    assert "malformed" in failure_of(f"http://127.0.0.1:{TOKEN}/")
    assert "needs http://" in failure_of(f"/{TOKEN}")
    assert not stub.requests


def test_a_server_that_is_down_is_named():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        assert failure_of(f"http://{address}/{TOKEN}").startswith(f"{address}: cannot connect")


@pytest.fixture
def serving_as(monkeypatch, tmp_path):
    """Makes an HTTPS stub with a certificate for a name, from an authority that elo trusts."""
    trusted = trustme.CA()
    trusted.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    monkeypatch.setattr(clients, "_tls", clients._tls.__wrapped__)
    clients._close_idle()

    def stub(name, authority=trusted):
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert(name).configure_cert(tls)
        return HttpStub(lambda request: Reply(body=request.body), tls=tls)

    yield stub
    clients._close_idle()


def test_https_carries_a_large_body_and_keeps_its_connection(serving_as):
    content = b"x" * 100_000
    with serving_as("127.0.0.1") as stub:
        replies = [outbound.request("POST", stub.url, content=content, timeout=30) for _ in "12"]
    assert [reply.body for reply in replies] == [content, content]
    assert len({request.client_port for request in stub.requests}) == 1


def test_https_refuses_another_hosts_certificate_and_an_unknown_authoritys(serving_as):
    for wrong in (serving_as("elsewhere.invalid"), serving_as("127.0.0.1", trustme.CA())):
        with wrong:
            assert "certificate verify failed" in failure_of(f"{wrong.url}/{TOKEN}")
        assert not wrong.requests


def test_a_proxy_that_cannot_be_used_is_named(monkeypatch):
    monkeypatch.setenv("http_proxy", f"ftp://{TOKEN}@127.0.0.1:1")
    monkeypatch.setenv("no_proxy", "")
    clients._close_idle()
    assert "proxy or certificates are unusable" in failure_of("http://misproxied.invalid/")


def test_urls_are_not_logged_at_any_level(stub, caplog):
    caplog.set_level(logging.DEBUG)
    get(f"{stub.url}/bot{TOKEN}")
    assert caplog.text and TOKEN not in caplog.text


def test_the_environments_proxy_carries_all_but_loopback_requests(stub, monkeypatch):
    with HttpStub() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        clients._close_idle()  # a client reads the environment when it is made
        get("http://proxied.invalid/far"), get(f"{stub.url}/near")
        clients._close_idle()
    assert [request.path for request in proxy.requests] == ["/far"]
    assert [request.path for request in stub.requests] == ["/near"]


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("3", 3), ("0.5", 0.5), ("Wed, 21 Oct 2015 07:28:00 GMT", 0), ("soon", None), ("-1", None)],
)
def test_retry_after_is_read_as_seconds(header, seconds):
    assert Response(429, httpx.Headers({"Retry-After": header}), b"").retry_after == seconds
