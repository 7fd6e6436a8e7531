"""What a Telegram update says."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any, get_args

from pydantic import BaseModel, ConfigDict, Field

from elo.channels.events import Event, Message, Press
from elo.domain.dialog.attachments import Attachment, Kind
from elo.domain.values import Json

# An animation is a document too, and a venue a location, so the order matters.
_ATTACHMENTS = (
    *("animation", "audio", "contact", "dice", "document", "photo", "poll"),
    *("sticker", "venue", "location", "video", "video_note", "voice"),
)
_FILES: dict[str, Kind] = {
    **dict.fromkeys(("animation", "video", "video_note"), "video"),
    **{kind: kind for kind in get_args(Kind)},
}
_NOTICES = {
    *("chat_background_set", "connected_website", "message_auto_delete_timer_changed"),
    *("pinned_message", "proximity_alert_triggered", "write_access_allowed"),
}
_START = re.compile(r"/start(@\w+)?(\s+(?P<parameter>\S+))?\s*", re.IGNORECASE)


class _User(BaseModel):
    id: int
    language_code: str = ""


class _Chat(BaseModel):
    id: int = Field(gt=-(2**63), lt=2**63)
    type: str = "private"


class _Message(BaseModel):
    model_config = ConfigDict(extra="allow")

    message_id: int
    chat: _Chat
    sender: _User | None = Field(None, alias="from")
    date: datetime | None = None
    edit_date: datetime | None = None
    text: str = ""
    caption: str = ""
    media_group_id: str | None = None

    def neutral(self, bot: str) -> Message:
        """Notices, such as a pin or who joined a group, have neither text nor media."""
        message = Message(
            id=f"tg-{bot}-{self.chat.id}-{self.message_id}",  # unique only in one bot's chat
            chat=str(self.chat.id),
            sender=str(self.sender.id) if self.sender else None,
            text=self.text or self.caption,
            album=self.media_group_id,
            sent_at=self.edit_date or self.date,
        )
        rest = self.model_extra or {}
        if start := _START.fullmatch(self.text):
            media = {"type": "start", "parameter": start["parameter"]}
            language = self.sender.language_code if self.sender else ""
            return replace(message, media=media, greets_in=language)
        if kind := next((kind for kind in _ATTACHMENTS if kind in rest), None):
            text = _number_in(rest[kind]) if kind == "contact" else message.text
            files = [_file(kind, rest[kind])] if kind in _FILES else []
            media = {"type": kind, kind: rest[kind]}
            return replace(message, text=text, media=media, attachments=files)
        if not message.text.strip() and self.chat.type == "private" and not _NOTICES & rest.keys():
            return replace(message, media={"type": "other", "other": rest})
        return message


class _Press(BaseModel):
    id: str
    sender: _User = Field(alias="from")
    message: _Message | None = None
    data: str = ""


class Update(BaseModel):
    update_id: int
    message: _Message | None = None
    edited_message: _Message | None = None
    callback_query: _Press | None = None

    def event(self, bot: str) -> Event | None:
        if (edited := self.edited_message) and (edited.text or edited.caption).strip():
            first = edited.neutral(bot)
            return replace(first, id=f"{first.id}-{self.update_id}", edit_of=first.id)
        if press := self.callback_query:
            under = press.message.neutral(bot) if press.message else None
            return Press(
                id=f"{under and under.id}-{self.update_id}",
                chat=under.chat if under else None,
                sender=str(press.sender.id),
                data=press.data,
                receipt=press.id,
            )
        return self.message.neutral(bot) if self.message else None


def _file(kind: str, described: Any) -> Attachment:
    file = described[-1] if kind == "photo" else described  # a photo's sizes, the largest last
    return Attachment(
        kind=_FILES[kind],
        ref=file["file_id"],
        media_type=file.get("mime_type"),
        filename=file.get("file_name"),
        size=file.get("file_size"),
        seconds=file.get("duration"),
    )


def _number_in(contact: Json) -> str:
    """An account's number is international, and Telegram may leave its plus out."""
    number = str(contact["phone_number"])
    return f"+{number}" if number.isdecimal() and contact.get("user_id") else number
