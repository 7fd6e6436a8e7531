"""A few quick tries within one deadline, since a customer is waiting for the reply."""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from tenacity import Retrying, retry_if_exception, stop_after_attempt, stop_before_delay, wait_fixed

from elo.channels.errors import ChannelError
from elo.net.outbound import LastingError, OutboundError

Result = TypeVar("Result")

FAILURES = (OutboundError, ChannelError)
"""Their messages are safe to keep and to log."""


def until(deadline: float, call: Callable[[float], Result]) -> Result:
    """`call` is given the seconds that are left."""
    if (seconds := deadline - monotonic()) <= 0:
        raise OutboundError("its message's other files have used up the time")
    retrying = Retrying(
        retry=retry_if_exception(may_pass),
        stop=stop_after_attempt(3) | stop_before_delay(seconds),
        wait=wait_fixed(0.5),
        reraise=True,
    )
    return retrying(lambda: call(deadline - monotonic()))


def may_pass(error: BaseException) -> bool:
    if isinstance(error, ChannelError):
        return error.verdict == "retry"
    return isinstance(error, OutboundError) and not isinstance(error, LastingError)
