"""Values that are worked out on first use, in a worker that has many threads."""

from collections.abc import Callable
from functools import cache, wraps
from threading import RLock
from typing import Any, Generic, TypeVar, cast

Build = TypeVar("Build", bound=Callable[..., Any])
Held = TypeVar("Held")


def built_once(build: Build) -> Build:
    """`functools.cache` alone lets each thread of a chord build its own copy, at the same time."""
    lock, remembered = RLock(), cache(build)

    @cache
    @wraps(build)
    def table(*arguments: Any) -> Any:
        with lock:
            return remembered(*arguments)

    return cast(Build, table)


class unlocked_cached_property(Generic[Held]):
    """Does what `functools.cached_property` does from Python 3.12 on.

    In 3.11 all instances share one lock, so one slow query would hold up every turn in a worker.
    """

    def __init__(self, compute: Callable[[Any], Held]) -> None:
        self._compute = compute

    def __get__(self, instance: object, _owner: type) -> Held:
        if instance is None:
            return self  # type: ignore[return-value]
        held = vars(instance)[self._compute.__name__] = self._compute(instance)
        return held
