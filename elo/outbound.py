"""The one way in which elo makes an HTTP request.

Requests go straight to httpx's transports. Its client would add only what is not wanted:
cookies shared between tenants, redirects, and a log line with the URL, which may hold a token.
"""

import atexit
import ipaddress
import json
import socket
import ssl
import threading
import time
import zlib
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from functools import cache, lru_cache
from typing import Any
from urllib.request import getproxies, proxy_bypass

import httpcore
import httpx

MAX_REPLY_BYTES = 2_000_000
_HEADERS = {"User-Agent": "elo", "Accept": "*/*", "Accept-Encoding": "gzip"}


class OutboundError(Exception):
    """No usable reply came. The message holds the cause and the host, and is safe to log."""


class LastingError(OutboundError):
    """The same request would fail in the same way again."""


@dataclass(frozen=True)
class Response:
    status: int
    headers: httpx.Headers = field(repr=False)
    body: bytes = field(repr=False)

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def is_worth_retrying(self) -> bool:
        return self.status >= 500 or self.status in (408, 409, 425, 429)

    @property
    def text(self) -> str:
        return self.body.decode("utf-8-sig", errors="replace")

    @property
    def retry_after(self) -> float | None:
        """The seconds that the server asks to be left alone for."""
        asked = self.headers.get("Retry-After", "")
        if asked.replace(".", "", 1).isdecimal():
            return float(asked)
        with suppress(ValueError, OverflowError):
            if moment := parsedate_tz(asked):
                return max(mktime_tz(moment) - time.time(), 0)
        return None

    def json(self) -> Any:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise OutboundError(f"the reply (HTTP {self.status}) is not JSON") from None


def request(
    method: str,
    url: str,
    *,
    timeout: float,
    params: Mapping[str, Any] | None = None,
    headers: Mapping[str, str] | None = None,
    json: Any = None,
    content: bytes | str | None = None,
    data: Mapping[str, Any] | None = None,
    files: Mapping[str, tuple[str, bytes, str]] | None = None,
    max_bytes: int = MAX_REPLY_BYTES,
) -> Response:
    """The reply, whatever its status, within `timeout` seconds in all; or an OutboundError."""
    try:
        target = _parsed(url).copy_merge_params(params) if params else _parsed(url)
        outgoing = httpx.Request(
            method, target, headers=headers, json=json, content=content, data=data, files=files
        )
    except httpx.InvalidURL:
        raise OutboundError("the URL is malformed") from None
    except ValueError:
        raise OutboundError("the URL, a header or the body cannot be encoded") from None
    if target.scheme not in ("http", "https") or not target.host or (target.port or 0) > 65535:
        raise OutboundError("the URL needs http:// or https://, a host and a valid port")
    _deadline.set(time.monotonic() + timeout)
    try:
        return _exchange(outgoing, max_bytes)
    except httpx.TimeoutException:
        cause = f"no whole reply within {timeout:.3g} s"
    except LastingError as error:
        raise LastingError(f"{target.netloc.decode()}: {error}") from None
    except (httpx.HTTPError, OutboundError, zlib.error, UnicodeError) as error:
        cause = _cause_of(error)
    raise OutboundError(f"{target.netloc.decode()}: {cause}")


_parsed = lru_cache(maxsize=256)(httpx.URL)


def _exchange(outgoing: httpx.Request, max_bytes: int) -> Response:
    url = outgoing.url
    for name, value in _HEADERS.items():
        outgoing.headers.setdefault(name, value)
    if url.userinfo:
        next(httpx.BasicAuth(url.username, url.password).auth_flow(outgoing))
    with (
        _transport(_proxy_for(url.scheme, url.host)) as transport,
        closing(transport.handle_request(outgoing)) as reply,
    ):
        return Response(reply.status_code, reply.headers, _body_of(reply, max_bytes))


def _body_of(reply: httpx.Response, max_bytes: int) -> bytes:
    is_packed = reply.headers.get("Content-Encoding", "").lower() == "gzip"
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 16)
    body = bytearray()
    for chunk in reply.iter_raw():
        body += unpacker.decompress(chunk, max_bytes + 1) if is_packed else chunk
        if max(len(body), reply.num_bytes_downloaded) > max_bytes:
            raise LastingError(f"the reply is larger than {max_bytes} bytes")
    return bytes(body)


def _cause_of(error: Exception) -> str:
    """Only the system's own words are passed on: a protocol error may quote a header."""
    match error:
        case OutboundError():
            return str(error)
        case httpx.ConnectError():
            return f"cannot connect: {error}"
        case httpx.ProxyError():
            return "the proxy refused the request"
        case httpx.LocalProtocolError() | UnicodeError():
            return "the host, the method or a header is malformed"
        case zlib.error():
            return "the reply cannot be unpacked"
    return "the connection broke before a whole HTTP reply came"


# A transport serves one thread at a time: threads that share one queue up on its lock.
_idle: defaultdict[str | None, deque[httpx.HTTPTransport]] = defaultdict(deque)
_tls = cache(httpx.create_ssl_context)


@contextmanager
def _transport(proxy: str | None) -> Iterator[httpx.HTTPTransport]:
    try:
        transport = _idle[proxy].pop()
    except IndexError:
        transport = _new_transport(proxy)
    try:
        yield transport
    finally:
        _idle[proxy].append(transport)


_building = threading.Lock()  # or a chord's threads would each load the certificates


def _new_transport(proxy: str | None) -> httpx.HTTPTransport:
    limits = httpx.Limits(max_keepalive_connections=4, keepalive_expiry=30)
    try:
        with _building:
            transport = httpx.HTTPTransport(_tls(), limits=limits, proxy=proxy)
    except (OSError, ValueError, ImportError, httpx.InvalidURL):
        raise OutboundError("the environment's proxy or certificates are unusable") from None
    transport._pool._network_backend = _Network()  # httpx has no option for it
    return transport


@atexit.register
def _close_idle() -> None:
    for transports in _idle.values():
        while transports:
            transports.pop().close()


@lru_cache(maxsize=1024)
def _proxy_for(scheme: str, host: str) -> str | None:
    """What HTTPS_PROXY and its kin say. This machine is always reached directly."""
    with suppress(ValueError):
        if host == "localhost" or ipaddress.ip_address(host).is_loopback:
            return None
    proxies = getproxies()
    proxy = proxies.get(scheme) or proxies.get("all")
    if not proxy or proxy_bypass(host):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


# httpx times each read alone, so a server that drips bytes could hold a thread for ever.
_deadline: ContextVar[float] = ContextVar("deadline")


def _time_left() -> float:
    left = _deadline.get() - time.monotonic()
    if left <= 0:
        raise httpcore.TimeoutException
    return left


class _Network(httpcore.NetworkBackend):
    def connect_tcp(self, host: str, port: int, *_: Any, **__: Any) -> httpcore.NetworkStream:
        *others, last = _addresses(host, port)
        connect = httpcore.SyncBackend().connect_tcp
        for address in others:
            with suppress(httpcore.ConnectError, httpcore.ConnectTimeout):
                return _Stream(connect(address, port, _time_left() / 2))
        return _Stream(connect(last, port, _time_left()))


def _addresses(host: str, port: int) -> list[str]:
    """The resolver takes no timeout, so it runs on a thread that can be left behind."""
    found: Future[list[Any]] = Future()

    def resolve() -> None:
        try:
            found.set_result(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        except (OSError, UnicodeError):
            found.set_exception(httpcore.ConnectError("the host name is not known"))

    threading.Thread(target=resolve, daemon=True).start()
    try:
        return [address[0] for *_, address in found.result(_time_left())]
    except TimeoutError:
        raise httpcore.ConnectTimeout from None


class _Stream(httpcore.NetworkStream):
    def __init__(self, stream: httpcore.NetworkStream) -> None:
        self._stream = stream
        self._unsent = b""

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        unsent, self._unsent = self._unsent, b""
        with suppress(httpcore.WriteError):  # the server may have refused early, with a reply
            for start in range(0, len(unsent), 4096):  # small enough to leave in one send
                self._stream.write(unsent[start : start + 4096], _time_left())
        return self._stream.read(max_bytes, _time_left())

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._unsent += buffer  # the head and the body leave together

    def start_tls(
        self,
        ssl_context: ssl.SSLContext,
        server_hostname: str | None = None,
        timeout: float | None = None,
    ) -> httpcore.NetworkStream:
        return _Stream(self._stream.start_tls(ssl_context, server_hostname, _time_left()))

    def get_extra_info(self, info: str) -> Any:
        return self._stream.get_extra_info(info)

    def close(self) -> None:
        self._stream.close()
