"""Tables that are large, and built on first use."""

from collections.abc import Callable
from functools import cache, wraps
from threading import RLock
from typing import Any, TypeVar, cast

Build = TypeVar("Build", bound=Callable[..., Any])


def built_once(build: Build) -> Build:
    """`functools.cache` alone lets each thread of a chord build its own copy, at the same time."""
    lock, remembered = RLock(), cache(build)

    @cache
    @wraps(build)
    def table(*arguments: Any) -> Any:
        with lock:
            return remembered(*arguments)

    return cast(Build, table)
