from typing import Literal

Verdict = Literal["retry", "alert", "refused", "give_up"]
"""`retry` will pass by itself. `alert` lasts until the operator mends it, as a revoked token does.
`refused` would most likely be refused again, and `give_up` surely would."""


class ChannelError(Exception):
    """The message is safe to log."""

    def __init__(self, cause: str, verdict: Verdict = "retry", retry_after: float | None = None):
        super().__init__(cause)
        self.verdict, self.retry_after = verdict, retry_after
