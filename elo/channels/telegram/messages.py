"""What a Telegram message says, in the terms of a turn."""

import re
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import MAX_TEXT
from elo.domain.values import Json

# An animation is a document too, and a venue a location, so the order matters.
_ATTACHMENTS = (
    *("animation", "audio", "contact", "dice", "document", "photo", "poll"),
    *("sticker", "venue", "location", "video", "video_note", "voice"),
)
_START = re.compile(r"/start(@\w+)?(\s+(?P<parameter>\S+))?\s*", re.IGNORECASE)


class User(BaseModel):
    id: int
    language_code: str = ""


class Chat(BaseModel):
    id: int = Field(gt=-(2**63), lt=2**63)
    type: str = "private"


class Message(BaseModel):
    model_config = ConfigDict(extra="allow")

    message_id: int
    chat: Chat
    sender: User | None = Field(None, alias="from")
    date: datetime | None = None
    edit_date: datetime | None = None
    text: str = ""
    caption: str = ""

    @property
    def words(self) -> str:
        return self.text or self.caption


def content_of(message: Message, tenant: Tenant) -> tuple[str, Json | None]:
    """The turn's text and media. A group's notices, such as who joined, have neither."""
    rest = message.model_extra or {}
    if start := _START.fullmatch(message.text):
        spoken = message.sender.language_code.lower().partition("-")[0] if message.sender else None
        hello = tenant.wordings[tenant.language(spoken)].hello
        return hello, {"type": "start", "parameter": start["parameter"]}
    text, media = message.words, None
    if kind := next((kind for kind in _ATTACHMENTS if kind in rest), None):
        media = {"type": kind, kind: rest[kind]}
        if kind == "contact":
            text = _number_in(rest[kind])
    elif not text.strip() and message.chat.type == "private":
        media = {"type": "other", "other": rest}
    if len(text) > MAX_TEXT:
        return text[:MAX_TEXT], (media or {"type": "long_text"}) | {"text": text}
    return text, media


def _number_in(contact: Any) -> str:
    """An account's number is international, and Telegram may leave its plus out."""
    number = str(contact["phone_number"])
    return f"+{number}" if number.isdecimal() and contact.get("user_id") else number
