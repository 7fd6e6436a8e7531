"""Files that come with a customer's message. A turn keeps them in `media.attachments`."""

from typing import Literal

from pydantic import ValidationError

from elo.domain.values import Json, Value

MOST_IN_A_MESSAGE = 10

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


def attachments_in(media: Json | None) -> list[Attachment]:
    """Other apps may put anything in `media`. What is not of this shape is left alone."""
    try:
        listed = (media or {})["attachments"][:MOST_IN_A_MESSAGE]
        return [Attachment.model_validate(each) for each in listed]
    except (KeyError, TypeError, ValidationError):
        return []
