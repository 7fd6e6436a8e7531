class Undelivered(Exception):
    """`is_refusal`: the receiver answered, and the same request would be refused again."""

    def __init__(
        self, cause: str, *, is_refusal: bool = False, retry_after: float | None = None
    ) -> None:
        super().__init__(cause)
        self.is_refusal, self.retry_after = is_refusal, retry_after
