"""Files that come with a customer's message. A turn keeps them in `media.attachments`."""

from typing import Literal

from elo.domain.values import Value

Kind = Literal["voice", "audio", "photo", "video", "document", "sticker"]


class Attachment(Value):
    kind: Kind
    ref: str | None = None
    """What its channel needs to find the file. None if the service does not hand it out."""
    media_type: str | None = None
    filename: str | None = None
    size: int | None = None
    """In bytes, as the service states it."""
    seconds: float | None = None
    transcript: str | None = None
    """The service's own, of a voice note."""
