"""Connections for outgoing HTTP: kept for the next request, and bound by one overall deadline."""

import atexit
import ipaddress
import socket
import ssl
import threading
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, lru_cache
from importlib import import_module
from typing import Any
from urllib.request import getproxies, proxy_bypass

import httpcore
import httpx


class UnusableEnvironment(Exception):
    """Its proxy or its certificates."""


# A pool serves one thread at a time: threads that share one queue up on its lock.
_idle: defaultdict[str | None, deque[httpcore.ConnectionPool]] = defaultdict(deque)
_tls = cache(httpx.create_ssl_context)
_building = threading.Lock()  # or a chord's threads would each load the certificates


@contextmanager
def pool_for(url: httpx.URL, seconds: float) -> Iterator[httpcore.ConnectionPool]:
    """Once the seconds are over, whatever it does raises `httpcore.TimeoutException`."""
    _deadline.set(time.monotonic() + seconds)
    proxy = _proxy_for(url.scheme, url.host)
    try:
        pool = _idle[proxy].pop()
    except IndexError:
        pool = _new_pool(proxy)
    try:
        yield pool
    finally:
        _idle[proxy].append(pool)


def _new_pool(proxy: str | None) -> httpcore.ConnectionPool:
    try:
        with _building:
            tls = _tls()
        through = httpx.Proxy(proxy) if proxy else None
        if through and through.url.scheme.startswith("socks"):
            import_module("socksio")
    except (OSError, ValueError, ImportError, httpx.InvalidURL):
        raise UnusableEnvironment from None
    return httpcore.ConnectionPool(
        tls,
        proxy=httpcore.Proxy(str(through.url), through.raw_auth) if through else None,
        max_keepalive_connections=4,
        keepalive_expiry=30,
        network_backend=_Network(),
    )


@atexit.register
def _close_idle() -> None:
    for pools in _idle.values():
        while pools:
            pools.pop().close()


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


# httpcore times each read alone, so a server that drips bytes could hold a thread for ever.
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


_ONE_SEND = 16384  # bytes; a TLS record


class _Stream(httpcore.NetworkStream):
    def __init__(self, stream: httpcore.NetworkStream) -> None:
        self._stream = stream
        self._unsent = b""

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        unsent, self._unsent = self._unsent, b""
        with suppress(httpcore.WriteError):  # the server may have refused early, with a reply
            for start in range(0, len(unsent), _ONE_SEND):
                self._stream.write(unsent[start : start + _ONE_SEND], _time_left())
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
