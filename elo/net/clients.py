"""httpx clients that are kept for the next request, and bound by one overall deadline."""

import atexit
import logging
import os
import socket
import ssl
import threading
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache, lru_cache
from http.cookiejar import CookieJar
from queue import Empty, SimpleQueue
from typing import Any, TypeVar
from weakref import WeakSet

import httpx

from elo.domain.hosts import is_loopback

Result = TypeVar("Result")
_Read = Callable[[httpx.Response], Result]

_THREAD = "elo-request"
_building = threading.Lock()  # or a chord's threads would each load the certificates

# httpx logs each URL, and ours may hold a token.
logging.getLogger("httpx").addFilter(lambda record: record.threadName != _THREAD)


class UnusableEnvironment(Exception):
    """The proxy or the certificates that the environment names cannot be used."""


@cache
def _tls(ca_file: str | None) -> ssl.SSLContext:
    context = httpx.create_ssl_context()
    if ca_file:
        context.load_verify_locations(ca_file)
    return context


class _NoCookies(CookieJar):
    """Keeps none, since the next request may be another tenant's."""

    def extract_cookies(self, *_: object, **__: object) -> None:
        pass


class _Client:
    """Serves one request at a time, since threads that share a client queue up on its lock.

    httpx times each read alone and the resolver not at all, so a server that drips bytes could
    hold a caller for ever. Requests therefore run on the client's thread, which can be left behind.
    """

    def __init__(self, is_direct: bool, ca_file: str | None) -> None:
        limits = httpx.Limits(max_keepalive_connections=4, keepalive_expiry=30)
        try:
            with _building:
                tls = _tls(ca_file)
                self._http = httpx.Client(
                    verify=tls, trust_env=not is_direct, limits=limits, cookies=_NoCookies()
                )
        except (OSError, ValueError, ImportError, httpx.InvalidURL):
            raise UnusableEnvironment from None
        self.is_closed = False
        self._sockets = WeakSet[socket.socket]()
        self._requests = SimpleQueue[tuple[httpx.Request, _Read[Any]] | None]()
        self._outcomes = SimpleQueue[Any]()
        threading.Thread(target=self._serve, name=_THREAD, daemon=True).start()

    def send(self, request: httpx.Request, seconds: float, read: _Read[Result]) -> Result:
        request.extensions.update(timeout=httpx.Timeout(seconds).as_dict(), trace=self._trace)
        try:
            self._requests.put((request, read))
            outcome: Result | Exception = self._outcomes.get(timeout=seconds)
        except BaseException:  # a late outcome must never reach the next caller
            self.close()
            raise
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        """Closes the client. A request in hand fails, now or as soon as it has connected."""
        self.is_closed = True
        self._requests.put(None)
        for each in list(self._sockets):
            with suppress(OSError):
                socket.socket.shutdown(each, socket.SHUT_RDWR)  # beneath TLS, which may be in use

    def _serve(self) -> None:
        with self._http:
            for request, read in iter(self._requests.get, None):
                try:
                    with closing(self._http.send(request, stream=True)) as reply:
                        outcome = read(reply)
                except Exception as error:
                    outcome = error
                self._outcomes.put(outcome)

    def _trace(self, event: str, details: dict[str, Any]) -> None:
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._sockets.add(details["return_value"].get_extra_info("socket"))
            if self.is_closed:
                self.close()


_idle = defaultdict[tuple[bool, str | None], deque[_Client]](deque)  # by their arguments
os.register_at_fork(after_in_child=_idle.clear)  # a forked process does not have their threads


def send(
    request: httpx.Request, seconds: float, read: _Read[Result], ca_file: str | None = None
) -> Result:
    """Returns what `read` makes of the streamed reply, or raises TimeoutError after `seconds`."""
    if seconds <= 0:
        raise TimeoutError
    kind = _is_this_machine(request.url.host), ca_file
    try:
        client = _idle[kind].pop()
    except IndexError:
        client = _Client(*kind)
    try:
        return client.send(request, seconds, read)
    except Empty:
        raise TimeoutError from None
    finally:
        if not client.is_closed:
            _idle[kind].append(client)


@atexit.register
def _close_idle() -> None:
    for clients in list(_idle.values()):
        while clients:
            clients.pop().close()


_is_this_machine = lru_cache(maxsize=1024)(is_loopback)
