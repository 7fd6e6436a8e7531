"""Waiting for what other processes bring about."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def eventually(check: Callable[[], T], timeout: float = 60, interval: float = 0.05) -> T:
    """The first true value that `check` returns. A failed assertion in it counts as not yet."""
    deadline = time.monotonic() + timeout
    while True:
        try:
            if value := check():
                return value
            failure = AssertionError(f"still {value!r} after {timeout} s")
        except AssertionError as error:
            failure = error
        if time.monotonic() > deadline:
            raise failure
        time.sleep(interval)
