"""A model service that costs next to nothing: `python -m benchmarks.speed.stub PORT`.

GET /delay/SECONDS  sets how long each completion takes
GET /calls          how many there have been
GET /latest         the bodies of the last few
"""

import asyncio
import json
import re
import sys
from collections import deque

_DEVICE = {"brand": "Apple", "model": "iPhone 13", "quote": "iPhone 13"}
_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)
_SCHEMA_NAME = re.compile(rb'"json_schema": ?\{"name": ?"(\w+)"')


def _reply(content: object) -> bytes:
    body = json.dumps(content).encode()
    head = f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    return f"{head}\r\n\r\n".encode() + body


def _completion(answer: object) -> bytes:
    message = {"role": "assistant", "content": json.dumps(answer)}
    usage = {"prompt_tokens": 100, "completion_tokens": 10}
    return _reply({"choices": [{"message": message, "finish_reason": "stop"}], "usage": usage})


_ANSWERS = {b"device": _completion(_DEVICE), b"batch": _completion({"device": _DEVICE})}
_NOTHING = _completion({"value": None, "quote": None})


class Service:
    def __init__(self) -> None:
        self.delay, self.calls, self.latest = 0.0, 0, deque[bytes](maxlen=64)

    def complete(self, body: bytes) -> bytes:
        self.calls += 1
        self.latest.append(body)
        named = _SCHEMA_NAME.search(body)
        return _ANSWERS.get(named[1], _NOTHING) if named else _NOTHING

    def control(self, path: str) -> bytes:
        if path.startswith("/delay/"):
            self.delay = float(path.removeprefix("/delay/"))
        return _reply(list(map(json.loads, self.latest)) if path == "/latest" else self.calls)


class Connection(asyncio.Protocol):
    def __init__(self, service: Service) -> None:
        self._service, self._received = service, b""

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._send = transport.write

    def data_received(self, data: bytes) -> None:
        self._received += data
        head, is_whole, body = self._received.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if not is_whole or (length and len(body) < int(length[1])):
            return
        self._received, service = b"", self._service
        if head.startswith(b"GET"):
            self._send(service.control(head.split()[1].decode()))
        elif service.delay:
            asyncio.get_running_loop().call_later(service.delay, self._send, service.complete(body))
        else:
            self._send(service.complete(body))


async def serve(port: int) -> None:
    service, loop = Service(), asyncio.get_running_loop()
    server = await loop.create_server(lambda: Connection(service), "127.0.0.1", port, backlog=2048)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[1])))
