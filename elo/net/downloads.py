"""Fetching a file from a URL that came with a customer's message, and so may lead anywhere."""

import socket
from collections.abc import Mapping
from ipaddress import ip_address

from elo.net import allowed_hosts, outbound
from elo.net.allowed_hosts import Origin
from elo.net.outbound import LastingError, OutboundError


def fetch(
    url: str,
    *,
    timeout: float,
    max_bytes: int,
    credentials: Mapping[str, str],
    base: str | None,
    ca_file: str | None = None,
) -> outbound.Response:
    """Downloads a file. Each hop must be a public HTTPS address, or have the origin of `base`."""
    trusted = allowed_hosts.origin_of(base) if base else None

    def admit(origin: Origin) -> None:
        if origin != trusted:
            _require_public(*origin)

    return allowed_hosts.request(
        "GET",
        url,
        timeout=timeout,
        max_bytes=max_bytes,
        credentials=credentials,
        admit=admit,
        ca_file=ca_file,
    )


def _require_public(scheme: str, host: str, port: int) -> None:
    """Raises unless the host is public and the scheme is HTTPS.

    The name may resolve differently a moment later. An inside server then fails TLS's check of
    that name before any request is sent, which is why plain HTTP is refused.
    """
    if scheme != "https":
        raise LastingError(f"{host}: a file must come over HTTPS")
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise OutboundError(f"{host}: the name does not resolve") from None
    if not all(is_public(str(each[4][0])) for each in found):
        raise LastingError(f"{host} is not a public address")


def is_public(written: str) -> bool:
    address = ip_address(written)
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_global and not address.is_multicast
