from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

Verdict = Literal["retry", "alert", "refused", "give_up"]
"""`retry` will pass by itself. `alert` lasts until the operator mends it, as a revoked token does.
`refused` would most likely be refused again, and `give_up` surely would."""


class ChannelError(Exception):
    """The message is safe to log."""

    def __init__(self, cause: str, verdict: Verdict = "retry", retry_after: float | None = None):
        super().__init__(cause)
        self.verdict, self.retry_after = verdict, retry_after


class FileRefused(Exception):
    """The channel takes no such file, so the customer gets a link to it."""


@contextmanager
def odd_answers_explained() -> Iterator[None]:
    """For commands, which would show a traceback if the API's URL led to some other server."""
    try:
        yield
    except (LookupError, TypeError, AttributeError) as error:
        raise ChannelError(f"the answer is not that of its API: {error!r}") from None
