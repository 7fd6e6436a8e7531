"""The entries of an allow-list: `host`, `host:port` and `*.domain`."""

import ipaddress
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

_ENTRY = re.compile(
    r"(?:(?P<wildcard>\*\.)?(?P<name>[\w-]+(?:\.[\w-]+)*)\.?|\[(?P<address>[0-9a-f:.]+)\])"
    r"(?::(?P<port>[1-9][0-9]{0,4}))?"
)


@dataclass(frozen=True)
class HostPattern:
    host: str
    port: int | None = None  # any
    is_wildcard: bool = False

    @classmethod
    def parse(cls, written: str) -> Self:
        entry = _ENTRY.fullmatch(written.lower())
        if not entry or int(entry["port"] or 0) > 65535:
            raise ValueError("write each entry as host, host:port or *.domain, with no scheme")
        host = _one_spelling(entry["name"] or entry["address"])
        if entry["wildcard"] and host.rpartition(".")[2].isdecimal():
            raise ValueError("`*.` goes before a domain, not before a part of an address")
        return cls(host, int(entry["port"]) if entry["port"] else None, bool(entry["wildcard"]))

    def matches(self, host: str, port: int) -> bool:
        host = _one_spelling(host)
        is_named = host.endswith(f".{self.host}") if self.is_wildcard else host == self.host
        return is_named and self.port in (None, port)


def patterns_in(written: str) -> tuple[HostPattern, ...]:
    return tuple(map(HostPattern.parse, written.replace(",", " ").split()))


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _one_spelling(host: str) -> str:
    with suppress(ValueError):
        return str(ipaddress.ip_address(host))
    name = host.lower().removesuffix(".")
    return name if name.isascii() else name.encode("idna").decode()
