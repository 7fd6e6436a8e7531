"""Parses VK's updates, from the Callback API or Long Poll, into channel events."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from elo.channels.events import Event, Message, Press, StaffReply, place
from elo.domain.dialog.attachments import Attachment
from elo.domain.values import Json

KINDS = ("message_new", "message_edit", "message_event", "message_reply")


def read(update: Json) -> Event | None:
    if (kind := update["type"]) not in KINDS:
        return None
    about = update["object"]["message"] if kind == "message_new" else update["object"]
    chat, payload = str(about["peer_id"]), _payload(about.get("payload"))
    if kind == "message_event":
        return Press(
            id=f"vk-{update['group_id']}-{update['event_id']}",
            chat=chat,
            sender=str(about["user_id"]),
            data=str(payload.get("b")),
            receipt=about["event_id"],
        )
    name = f"vk-{update['group_id']}-{chat}-{about.get('conversation_message_id', 0)}"
    if kind == "message_reply":  # with no author it came through the API: ours, or a mailing
        reply = StaffReply(id=update["event_id"], chat=chat, text=about["text"])
        return reply if about.get("admin_author_id") else None
    if about.get("out") or about["from_id"] < 0 or "action" in about:  # a community, or a notice
        return None
    message = Message(
        id=f"{name}-{update['event_id']}",
        chat=chat,
        sender=str(about["from_id"]),
        text=about["text"],
        sent_at=datetime.fromtimestamp(about.get("update_time") or about["date"], UTC),
    )
    if kind == "message_edit":
        return replace(message, edit_of=name)
    if payload.get("command") == "start":
        media = {"type": "start", "parameter": about.get("ref")}
        return replace(message, greets_in="", media=media)
    return _filled(message, about)


def _filled(message: Message, about: Json) -> Message:
    attached = about.get("attachments") or ()
    files = [file for each in attached if (file := _file(each["type"], each[each["type"]]))]
    if spot := (about.get("geo") or {}).get("coordinates"):
        message = replace(message, media=place(spot["latitude"], spot["longitude"]))
    elif not files and not message.text.strip():
        message = replace(message, media={"type": "other", "other": {"attachments": attached}})
    return replace(message, attachments=files)


def _file(kind: str, it: Json) -> Attachment | None:
    match kind:
        case "audio_message":
            return Attachment(
                kind="voice", ref=it["link_ogg"], media_type="audio/ogg", seconds=it.get("duration")
            )
        case "photo":
            largest = max(it["sizes"], key=lambda size: size["width"])
            return Attachment(kind="photo", ref=largest["url"])
        case "doc":
            return Attachment(
                kind="document", ref=it.get("url"), filename=it.get("title"), size=it.get("size")
            )
        case "audio" | "sticker" | "video":
            return Attachment(kind=kind)
    return None


def _payload(given: Any) -> Json:
    """Reads a button's payload, which is an object or a string of JSON."""
    with suppress(TypeError, ValueError):
        given = json.loads(given)
    return given if isinstance(given, dict) else {}
