"""The one way in which elo makes an HTTP request.

httpx builds it, and its own core sends it. Its client would add only what is not wanted: cookies
shared between tenants, redirects, and a log line with the URL, which may hold a token.
"""

import json
import time
import zlib
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from functools import lru_cache
from typing import Any

import httpcore
import httpx

from elo.net import connections

MAX_REPLY_BYTES = 2_000_000
_HEADERS = ((b"User-Agent", b"elo"), (b"Accept", b"*/*"), (b"Accept-Encoding", b"gzip"))
_FAILURES = (
    httpcore.NetworkError,
    httpcore.ProtocolError,
    httpcore.ProxyError,
    connections.UnusableEnvironment,
    UnicodeError,
    zlib.error,
)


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
    try:
        return _exchange(outgoing, timeout, max_bytes)
    except httpcore.TimeoutException:
        cause = f"no whole reply within {timeout:.3g} s"
    except LastingError as error:
        raise LastingError(f"{target.netloc.decode()}: {error}") from None
    except _FAILURES as error:
        cause = _cause_of(error)
    raise OutboundError(f"{target.netloc.decode()}: {cause}")


_parsed = lru_cache(maxsize=256)(httpx.URL)


def _exchange(outgoing: httpx.Request, timeout: float, max_bytes: int) -> Response:
    url = outgoing.url
    if url.userinfo:
        next(httpx.BasicAuth(url.username, url.password).auth_flow(outgoing))
    headers = outgoing.headers.raw
    given = {name.lower() for name, _ in headers}
    headers += [default for default in _HEADERS if default[0].lower() not in given]
    place = httpcore.URL(
        scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path
    )
    plain = httpcore.Request(outgoing.method, place, headers=headers, content=outgoing.read())
    with connections.pool_for(url, timeout) as pool, closing(pool.handle_request(plain)) as reply:
        described = httpx.Headers(reply.headers)
        is_packed = described.get("Content-Encoding", "").lower() == "gzip"
        return Response(reply.status, described, _body_of(reply, is_packed, max_bytes))


def _body_of(reply: httpcore.Response, is_packed: bool, max_bytes: int) -> bytes:
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 16) if is_packed else None
    body, received = bytearray(), 0
    for chunk in reply.iter_stream():
        received += len(chunk)
        body += unpacker.decompress(chunk, max_bytes + 1) if unpacker else chunk
        if max(len(body), received) > max_bytes:
            raise LastingError(f"the reply is larger than {max_bytes} bytes")
    return bytes(body)


def _cause_of(error: Exception) -> str:
    """Only the system's own words are passed on: a protocol error may quote a header."""
    match error:
        case connections.UnusableEnvironment():
            return "the environment's proxy or certificates are unusable"
        case httpcore.ConnectError():
            return f"cannot connect: {error}"
        case httpcore.ProxyError():
            return "the proxy refused the request"
        case httpcore.LocalProtocolError() | UnicodeError():
            return "the host, the method or a header is malformed"
        case zlib.error():
            return "the reply cannot be unpacked"
    return "the connection broke before a whole HTTP reply came"
