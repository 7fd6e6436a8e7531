"""How a channel says that something failed, and what should be done about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

Verdict = Literal["retry", "alert", "refused", "give_up"]
"""`retry` will pass by itself. `alert` lasts until the operator mends it, as a revoked token does.
`refused` would most likely be refused again, and `give_up` surely would."""


class ChannelError(Exception):
    """A call to a messenger or a webhook failed. The message is safe to log."""

    def __init__(self, cause: str, verdict: Verdict = "retry", retry_after: float | None = None):
        super().__init__(cause)
        self.verdict, self.retry_after = verdict, retry_after


class WindowClosed(ChannelError):
    """The customer has been silent for too long to be sent anything but a template."""


class TemplateBroken(ChannelError):
    """The template cannot be used, though other messages may still pass."""


class ChatHasMoved(ChannelError):
    """The chat now has another id."""

    def __init__(self, new_chat: str) -> None:
        super().__init__("the chat has a new id")
        self.new_chat = new_chat


class FileRefused(Exception):
    """The channel takes no such file, so the customer gets a link to it."""


@contextmanager
def unexpected_answers_as_errors() -> Iterator[None]:
    """Raises ChannelError for an answer of the wrong shape, as from some other server."""
    try:
        yield
    except (LookupError, TypeError, AttributeError) as error:
        raise ChannelError(f"the answer is not that of its API: {error!r}") from None
