"""Parses MAX's updates, which have no id of their own, into channel events."""

import logging
import re
from dataclasses import replace
from datetime import UTC, datetime

from elo.channels.events import Event, Message, Press, place
from elo.domain.dialog.attachments import Attachment, Kind
from elo.domain.values import Json

log = logging.getLogger(__name__)

KINDS = ("message_created", "message_edited", "message_callback", "bot_started")

_PHONE = re.compile(r"^TEL[^:\n]*:\s*(\+?\d[\d ()-]*)", re.MULTILINE)
_FILES: dict[str, Kind] = {
    "audio": "voice",
    "file": "document",
    "image": "photo",
    "sticker": "sticker",
    "video": "video",
}


def read(update: Json) -> Event | None:
    if (kind := update["update_type"]) not in KINDS:
        return None
    sent_at, message = (
        datetime.fromtimestamp(update["timestamp"] / 1000, UTC),
        update.get("message"),
    )
    if kind == "bot_started":
        return Message(
            id=f"max-{update['chat_id']}-{update['timestamp']}",
            chat=str(update["chat_id"]),
            sender=str(update["user"]["user_id"]),
            media={"type": "start", "parameter": update.get("payload")},
            greets_in=update.get("user_locale") or "",
            sent_at=sent_at,
        )
    if kind == "message_callback":
        press = update["callback"]
        return Press(
            id=f"max-{press['callback_id']}-{press['timestamp']}",
            chat=str(message["recipient"]["chat_id"]) if message else None,
            sender=str(press["user"]["user_id"]),
            data=press.get("payload") or "",
            receipt=press["callback_id"],
        )
    if not message:
        log.warning("MAX told of a message without its chat, as it may of a voice note")
        return None
    if not (sender := message.get("sender")) or sender.get("is_bot"):
        return None
    chat = str(message["recipient"]["chat_id"])
    body, forwarded = message.get("body") or {}, (message.get("link") or {})
    name = f"max-{body['mid']}" if body else f"max-{chat}-{message['timestamp']}"
    if forwarded.get("type") == "forward" and not (body.get("text") or body.get("attachments")):
        body = forwarded["message"]
    text = body.get("text") or ""
    said = Message(id=name, chat=chat, sender=str(sender["user_id"]), text=text, sent_at=sent_at)
    if kind == "message_edited":
        return replace(said, id=f"{name}-{update['timestamp']}", edit_of=name)
    for attached in body.get("attachments") or ():
        said = _with(said, attached)
    return said


def _with(said: Message, attached: Json) -> Message:
    kind, payload = attached["type"], attached.get("payload") or {}
    if kind in _FILES:
        file = Attachment(
            kind=_FILES[kind],
            ref=payload.get("url"),
            filename=attached.get("filename"),
            size=attached.get("size"),
            transcript=attached.get("transcription"),
        )
        return replace(said, attachments=[*said.attachments, file])
    if kind == "location":
        return replace(said, media=place(attached["latitude"], attached["longitude"]))
    if kind == "contact" and (phone := _PHONE.search(payload.get("vcf_info") or "")):
        number = phone[1].strip()
        is_international = number.isdecimal() and payload.get("max_info")  # an account's own
        text = f"+{number}" if is_international else number
        return replace(said, text=text, media={"type": "contact", "contact": payload})
    return replace(said, media={"type": "other", "other": attached})
