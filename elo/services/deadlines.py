"""A deadline for work that may never return."""

import contextvars
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

Result = TypeVar("Result")


class Overdue(Exception):
    pass


def within(seconds: float, work: Callable[[], Result]) -> Result:
    """Python cannot stop a thread, so overdue work runs on, and nobody reads its result.

    The thread is a daemon, unlike an executor's, or it would keep the worker from stopping.
    """
    outcome = Future[Result]()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=[run], daemon=True).start()
    if not wait([outcome], seconds).done:
        raise Overdue(f"did not finish within {seconds:g} s")
    return outcome.result()
