"""Requests to URLs that a tenant or a job chose: they reach only hosts that the operator allows."""

import time
from collections.abc import Callable, Collection, Mapping
from typing import Any

import httpx

from elo.net import outbound
from elo.net.outbound import LastingError
from elo.settings import settings

MAX_REDIRECTS = 3

_REDIRECTS = (301, 302, 303, 307, 308)
_PORTS = {"http": 80, "https": 443}

Origin = tuple[str, str, int]


def refusal_of(url: str, trusted: Collection[str | None] = ()) -> str | None:
    """Returns why the URL may not be called, or None. `trusted` URLs are the operator's own."""
    try:
        origin = origin_of(url)
        if url not in trusted:
            _require_listed(origin)
    except LastingError as refusal:
        return str(refusal)
    return None


def request(
    method: str,
    url: str,
    *,
    timeout: float,
    headers: Mapping[str, str] | None = None,
    credentials: Mapping[str, str] | None = None,
    json: Any = None,
    content: bytes | None = None,
    trusted: Collection[str | None] = (),
    max_bytes: int = outbound.MAX_REPLY_BYTES,
    admit: Callable[[Origin], None] | None = None,
    ca_file: str | None = None,
) -> outbound.Response:
    """As `outbound.request`, and follows redirects, each checked, within the same `timeout`.

    `credentials` are headers that go only to the URL's own scheme, host and port. `admit` raises
    for a place that may not be reached, and stands in for the operator's list.
    """
    deadline, home = time.monotonic() + timeout, origin_of(url)
    exempt = home if url in trusted else None
    for _ in range(MAX_REDIRECTS + 1):
        if (origin := origin_of(url)) != exempt:
            (admit or _require_listed)(origin)
        sent = httpx.Headers(credentials if origin == home else None)
        sent.update(headers)
        left = max(deadline - time.monotonic(), 0)
        reply = outbound.request(
            method,
            url,
            timeout=left,
            headers=sent,
            json=json,
            content=content,
            max_bytes=max_bytes,
            ca_file=ca_file,
        )
        if reply.status not in _REDIRECTS or "Location" not in reply.headers:
            return reply
        url = _joined(url, reply.headers["Location"])
        # Browsers drop the body on 301 and 302 too, which here would pass a loss for a success.
        if reply.status == 303:
            method, json, content = "GET", None, None
    raise LastingError(f"{home[1]}: more than {MAX_REDIRECTS} redirects")


def _require_listed(origin: Origin) -> None:
    _, host, port = origin
    if not any(each.matches(host, port) for each in settings().host_patterns):
        named = f"[{host}]" if ":" in host else host
        raise LastingError(f"{named}:{port} is not in ELO_ALLOWED_HOSTS")


def origin_of(url: str) -> Origin:
    """Returns the scheme, host and port, as read by the parser that makes the request."""
    try:
        parsed = httpx.URL(url)
        host = parsed.raw_host.decode()
    except (httpx.InvalidURL, ValueError):
        raise LastingError("the URL is malformed") from None
    if parsed.scheme not in _PORTS or not host or not 0 <= (parsed.port or 0) <= 65535:
        raise LastingError("the URL needs http:// or https://, a host and a valid port")
    return parsed.scheme, host, _PORTS[parsed.scheme] if parsed.port is None else parsed.port


def _joined(url: str, location: str) -> str:
    try:
        return str(httpx.URL(url).join(location))
    except (httpx.InvalidURL, ValueError):
        raise LastingError("the redirect's URL is malformed") from None
