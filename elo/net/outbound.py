"""The one way in which elo makes an HTTP request: no cookies, no redirects, no URL in a log."""

import json
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from functools import lru_cache, partial
from typing import Any

import httpx

from elo.net import clients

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
    ca_file: str | None = None,
) -> Response:
    """Returns the reply, whatever its status, within `timeout` seconds, or raises OutboundError.

    `ca_file` holds a certificate authority that is trusted for this request, beside the usual ones.
    """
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
    for name, value in _HEADERS.items():
        outgoing.headers.setdefault(name, value)
    try:
        return clients.send(outgoing, timeout, partial(_read, max_bytes), ca_file)
    except (TimeoutError, httpx.TimeoutException):
        failure = OutboundError(f"no whole reply within {timeout:.3g} s")
    except LastingError as error:
        failure = error
    except (
        httpx.HTTPError,
        httpx.InvalidURL,
        clients.UnusableEnvironment,
        ValueError,
        zlib.error,
    ) as error:
        failure = _explained(error)
    raise type(failure)(f"{target.netloc.decode()}: {failure}")


_parsed = lru_cache(maxsize=256)(httpx.URL)


def _read(max_bytes: int, reply: httpx.Response) -> Response:
    """Reads a body of bounded size. httpx would unpack a small chunk to any size uncounted."""
    is_packed = reply.headers.get("Content-Encoding", "").lower() == "gzip"
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 16) if is_packed else None
    body = bytearray()
    for chunk in reply.iter_raw():
        body += unpacker.decompress(chunk, max_bytes + 1) if unpacker else chunk
        if max(len(body), reply.num_bytes_downloaded) > max_bytes:
            raise LastingError(f"the reply is larger than {max_bytes} bytes")
    return Response(reply.status_code, reply.headers, bytes(body))


def _explained(error: Exception) -> OutboundError:
    """Words the error so that it is safe to log: a protocol error may quote a header."""
    match error:
        case clients.UnusableEnvironment():
            return OutboundError("the environment's proxy or certificates are unusable")
        case httpx.ConnectError():
            return OutboundError(f"cannot connect: {error}")
        case httpx.ProxyError():
            return OutboundError("the proxy refused the request")
        case httpx.LocalProtocolError() | ValueError():
            return OutboundError("the host, the method or a header is malformed")
        case zlib.error():
            return OutboundError("the reply cannot be unpacked")
    if isinstance(error, httpx.InvalidURL) or isinstance(error.__context__, httpx.InvalidURL):
        return LastingError("the redirect's URL is malformed")
    return OutboundError("the connection broke before a whole HTTP reply came")
