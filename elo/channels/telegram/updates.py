"""Parses Telegram's updates into channel events."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any, get_args

from pydantic import BaseModel, ConfigDict, Field

from elo.channels.events import ChatMoved, Event, Message, Press
from elo.channels.telegram.rich_text import plain_text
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
    *("forum_topic_created", "forum_topic_edited", "forum_topic_closed", "forum_topic_reopened"),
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
    rich_message: Json | None = None
    media_group_id: str | None = None
    message_thread_id: int | None = None
    is_topic_message: bool = False  # a reply in any group has a thread too, which takes no posts
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None

    @property
    def words(self) -> str:
        return self.text or self.caption or plain_text(self.rich_message)

    @property
    def move(self) -> ChatMoved | None:
        """A group that becomes a supergroup gets a new id, and both chats are told of it."""
        old, new = (
            self.migrate_from_chat_id or self.chat.id,
            self.migrate_to_chat_id or self.chat.id,
        )
        return ChatMoved(old=str(old), new=str(new)) if old != new else None

    def as_message(self, bot: str) -> Message:
        """A notice, such as a pin or who joined a group, comes out with no text and no media."""
        is_in_topic = self.message_thread_id and (
            self.is_topic_message or self.chat.type == "private"
        )
        message = Message(
            id=f"tg-{bot}-{self.chat.id}-{self.message_id}",  # unique only in one bot's chat
            chat=str(self.chat.id),
            sender=str(self.sender.id) if self.sender else None,
            thread=str(self.message_thread_id) if is_in_topic else None,
            text=self.words,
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


class _Reaction(BaseModel):
    chat: _Chat
    message_id: int
    user: _User | None = None
    date: datetime | None = None
    new_reaction: list[Json] = []

    def as_message(self, name: str) -> Message:
        return Message(
            id=name,
            chat=str(self.chat.id),
            sender=str(self.user.id) if self.user else None,
            text="".join(each.get("emoji", "") for each in self.new_reaction),
            sent_at=self.date,
            reaction_to=str(self.message_id),
        )


class Update(BaseModel):
    update_id: int
    message: _Message | None = None
    edited_message: _Message | None = None
    callback_query: _Press | None = None
    message_reaction: _Reaction | None = None

    def event(self, bot: str) -> Event | None:
        if (edited := self.edited_message) and edited.words.strip():
            first = edited.as_message(bot)
            return replace(first, id=f"{first.id}-{self.update_id}", edit_of=first.id)
        if press := self.callback_query:
            under = press.message.as_message(bot) if press.message else None
            return Press(
                id=f"{under and under.id}-{self.update_id}",
                chat=under.chat if under else None,
                sender=str(press.sender.id),
                data=press.data,
                receipt=press.id,
                thread=under.thread if under else None,
            )
        if reaction := self.message_reaction:
            return reaction.as_message(f"tg-{bot}-reaction-{self.update_id}")
        return (self.message.move or self.message.as_message(bot)) if self.message else None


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
    """Returns a contact's number. An account's is international, even with no plus."""
    number = str(contact["phone_number"])
    return f"+{number}" if number.isdecimal() and contact.get("user_id") else number
