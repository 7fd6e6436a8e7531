"""One URL for Redis, in the two spellings that redis-py and Celery need."""

from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from kombu.exceptions import OperationalError
from redis import Redis, RedisError
from redis.commands.core import Script

from elo.settings import UnusableSetting, required, settings

UNREACHABLE = (OperationalError, RedisError, OSError)

_SOCKET_SCHEMES = ("unix", "redis+socket", "socket")
_MISSHAPEN = (
    "ELO_REDIS_URL must read redis://:PASSWORD@HOST:PORT/NUMBER, or rediss://, "
    "with %2F, %3F and %23 for /, ? and # in the password."
)


class _Address(NamedTuple):
    scheme: str
    place: str  # credentials, and the host or the socket's path
    database: str
    options: dict[str, str]


def redis_url() -> str:
    scheme, place, database, options = _address()
    return f"{scheme}://{place}?{urlencode(options | {'db': database})}"


def celery_url() -> str:
    """kombu takes any option but those of TLS for an argument of its own."""
    scheme, place, database, options = _address()
    if scheme == "unix":
        return f"redis+socket://{place}?virtual_host={database}"
    tls = {name: value for name, value in options.items() if name.startswith("ssl_")}
    return f"{scheme}://{place}/{database}?{urlencode(tls)}".removesuffix("?")


def _address() -> _Address:
    url = _parsed(required(settings().redis_url, "ELO_REDIS_URL").strip())
    options = dict(parse_qsl(url.query) + parse_qsl(settings().redis_options))
    database = options.pop("db", None) or options.pop("virtual_host", None)
    if url.scheme in _SOCKET_SCHEMES:
        return _Address("unix", url.netloc + url.path, database or "0", options)
    if url.scheme == "rediss":  # kombu would trust any certificate unless told otherwise
        level = options.get("ssl_cert_reqs", "required")
        options["ssl_cert_reqs"] = level.lower().removeprefix("cert_")
    return _Address(url.scheme, url.netloc, database or url.path.strip("/") or "0", options)


def _parsed(written: str) -> SplitResult:
    """Refused in words of our own, since a parser's may quote a part of the password."""
    with suppress(ValueError):
        url = urlsplit(written)
        if url.scheme in _SOCKET_SCHEMES:
            return url
        has_number = (url.path.strip("/") or "0").isdecimal()
        if url.scheme in ("redis", "rediss") and url.port != 0 and has_number:
            return url
    raise UnusableSetting(_MISSHAPEN)


@cache
def redis() -> Redis:
    return Redis.from_url(redis_url(), socket_connect_timeout=2, socket_timeout=5)


def script(source: str) -> Script:
    return _script(redis(), source)


_script = lru_cache(maxsize=16)(Redis.register_script)
