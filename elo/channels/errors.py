class Undelivered(Exception):
    """`is_refusal`: the receiver answered, and the same request would be refused again.

    `is_final`: so surely that it is not worth one more try.
    """

    def __init__(
        self,
        cause: str,
        *,
        is_refusal: bool = False,
        is_final: bool = False,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(cause)
        self.is_refusal, self.is_final, self.retry_after = is_refusal, is_final, retry_after
