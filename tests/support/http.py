"""A loopback HTTP server that stands in for an outside service.

with HttpStub(lambda request: Reply(json={"ok": True})) as stub:
    ...  # call stub.url
    assert stub.requests[0].json == {...}
"""

import json
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import parse_qsl, urlsplit


@dataclass(frozen=True)
class Request:
    method: str
    path: str  # without the query
    query: dict[str, str]
    headers: Message  # names in any letter case
    body: bytes
    client_port: int  # the same for requests that share a connection

    @property
    def json(self) -> Any:
        return json.loads(self.body)


@dataclass(frozen=True)
class Reply:
    status: int = 200
    json: Any = None
    body: bytes | str = b""
    headers: dict[str, str] = field(default_factory=dict)
    delay: float = 0  # seconds before the first byte; closing the stub cuts it short
    drip: float = 0  # seconds between any two bytes, the headers' too
    hang_up: bool = False  # close the connection instead of answering

    def encoded(self) -> bytes:
        body = self.body if self.json is None else json.dumps(self.json, ensure_ascii=False)
        content = body.encode() if isinstance(body, str) else body
        kind = {} if self.json is None else {"Content-Type": "application/json"}
        headers = {**kind, "Content-Length": str(len(content)), **self.headers}
        lines = [f"HTTP/1.1 {self.status} Stub", *(f"{k}: {v}" for k, v in headers.items())]
        return "\r\n".join([*lines, "", ""]).encode() + content


Handler = Callable[[Request], Reply]


def in_turn(*replies: Reply) -> Handler:
    """A handler that gives these replies in order, and then the last one again."""
    waiting = iter(replies)
    return lambda _request: next(waiting, replies[-1])


class HttpStub:
    """Records every request. `handler` may be replaced at any time; by default it says 200."""

    def __init__(
        self, handler: Handler | None = None, *, port: int = 0, tls: ssl.SSLContext | None = None
    ) -> None:
        self.handler: Handler = handler or in_turn(Reply(json={}))
        self.requests: list[Request] = []
        self._arrived = threading.Condition()
        self._server = _Server(port, self._answer)
        self.port: int = self._server.server_address[1]
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._server.stop()

    def wait_for(self, count: int = 1, timeout: float = 30) -> list[Request]:
        """The requests so far, once there are at least `count`."""
        with self._arrived:
            if not self._arrived.wait_for(lambda: len(self.requests) >= count, timeout):
                raise TimeoutError(f"{len(self.requests)} of {count} requests arrived")
            return list(self.requests)

    def _answer(self, request: Request) -> Reply:
        with self._arrived:
            self.requests.append(request)
            self._arrived.notify_all()
        return self.handler(request)


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024  # the default of 5 drops connections when a chord fans out

    def __init__(self, port: int, answer: Handler) -> None:
        super().__init__(("127.0.0.1", port), _Connection)
        self.answer = answer
        self.stopped = threading.Event()
        self.connections: set[socket.socket] = set()

    def stop(self) -> None:
        self.stopped.set()
        self.shutdown()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.server_close()


class _Connection(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            with suppress(ConnectionError):  # callers time out and get killed
                if not self.server.stopped.is_set():
                    super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def _serve(self) -> None:
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionResetError
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query, keep_blank_values=True))
        port = self.client_address[1]
        self._send(
            self.server.answer(Request(self.command, url.path, query, self.headers, body, port))
        )

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _serve

    def _send(self, reply: Reply) -> None:
        if self.server.stopped.wait(reply.delay) or reply.hang_up:
            raise ConnectionAbortedError
        content = reply.encoded()
        size = 1 if reply.drip else len(content)
        for start in range(0, len(content), size):
            self.server.stopped.wait(reply.drip)
            self.wfile.write(content[start : start + size])
