"""Parses Avito's updates into channel events."""

from dataclasses import replace
from datetime import UTC, datetime

from elo.channels.events import Event, Message, StaffReply, place
from elo.domain.dialog.attachments import Attachment
from elo.domain.values import Json

_NOTICES = ("system", "call", "appCall", "deleted")


def read(update: Json) -> Event | None:
    """Parses one update. Avito tests a new webhook with `{}`, which gives None."""
    if not update or update["payload"]["type"] != "message":
        return None
    value = update["payload"]["value"]
    kind, chat, content = value["type"], value["chat_id"], value.get("content") or {}
    if kind in _NOTICES or value.get("chat_type") == "a2u":  # the last is a chat with Avito itself
        return None
    link, item = content.get("link") or {}, content.get("item") or {}
    text = content.get("text") or link.get("text") or link.get("url") or item.get("title") or ""
    if value["author_id"] == value["user_id"]:
        return StaffReply(id=value["id"], chat=chat, text=text, may_be_ours=True)
    said = Message(
        id=f"avito-{value['id']}",
        chat=chat,
        sender=str(value["author_id"]),
        text=text,
        sent_at=datetime.fromtimestamp(value["created"], UTC),
    )
    if kind == "location":
        return replace(said, media=place(content[kind]["lat"], content[kind]["lon"]))
    if file := _file(kind, content):
        return replace(said, attachments=[file])
    return said if text else replace(said, media={"type": "other", "other": content})


def _file(kind: str, content: Json) -> Attachment | None:
    match kind:
        case "image":
            sizes = content[kind]["sizes"]  # by names such as 1280x960
            widest = max(sizes, key=lambda name: int(name.partition("x")[0]))
            return Attachment(kind="photo", ref=sizes[widest])
        case "voice":
            return Attachment(kind="voice", ref=content[kind]["voice_id"], media_type="audio/mp4")
        case "file" | "video":
            return Attachment(kind="video" if kind == "video" else "document")
    return None
