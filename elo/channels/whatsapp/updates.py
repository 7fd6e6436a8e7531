"""Parses WhatsApp's webhooks into channel events."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256

from elo.channels.events import ChatMoved, Event, Message, Press, StaffReply, place
from elo.domain.dialog.attachments import Attachment, Kind
from elo.domain.values import Json

_LISTS = ("messages", "message_echoes", "statuses")
_NOTICES = ("reaction", "revoke", "system")
_CHANGE = re.compile(r"from (\S+) to \S+$")  # ends the words of a system message
_FILES: dict[str, Kind] = {
    "audio": "audio",
    "document": "document",
    "image": "photo",
    "sticker": "sticker",
    "video": "video",
}


def unbatch(update: Json) -> list[Json]:
    values = [change["value"] for entry in update["entry"] for change in entry["changes"]]
    singles = [
        {key: part for key, part in value.items() if key not in _LISTS} | {name: [item]}
        for value in values
        for name in _LISTS
        for item in value.get(name, ())
    ]
    return [{"entry": [{"changes": [{"value": value}]}]} for value in singles]


def read(value: Json) -> Event | None:
    (message,) = value.get("messages") or value["message_echoes"]
    kind = message["type"]
    if "message_echoes" in value:
        chat, phone = _customer(value, message, "to")
        reply = StaffReply(id=message["id"], chat=chat, customer=phone, text=_words(message))
        return None if kind in (*_NOTICES, "edit") else reply
    if kind == "system":
        return _move(message)
    if kind == "revoke":
        return None
    chat, phone = _customer(value, message, "from")
    name, sender = f"wa-{message['id']}", phone or chat
    content = message.get(kind) or {}
    sent_at = datetime.fromtimestamp(int(message["timestamp"]), UTC)
    if kind == "interactive" and content["type"] in ("button_reply", "list_reply"):
        data = content[content["type"]]["id"]
        return Press(id=name, chat=chat, sender=sender, data=data, sent_at=sent_at)
    blank = Message(
        id=name,
        chat=chat,
        former_chat=phone,  # until WhatsApp began to send this customer's user id
        sender=sender,
        phone=phone and f"+{phone}",
        sent_at=sent_at,
    )
    if kind == "reaction":  # one that is taken back has no emoji
        return replace(blank, text=content.get("emoji") or "", reaction_to=content["message_id"])
    if kind == "edit":
        original = f"wa-{content['original_message_id']}"
        version = f"{original}-{sha256(name.encode()).hexdigest()[:16]}"  # two ids would not fit
        return replace(blank, id=version, edit_of=original, text=_words(content["message"]))
    return _filled(replace(blank, text=_words(message)), kind, message)


def _move(message: Json) -> ChatMoved | None:
    """Reads a change of number or of user id. Meta's versions name the old one in several ways."""
    system = message["system"]
    new = system.get("user_id") or system.get("wa_id") or system.get("new_wa_id")
    in_words = _CHANGE.findall(system.get("body", "").rstrip(". "))
    olds = (system.get("previous_user_id"), message.get("from_user_id"), *in_words)
    old = next((each for each in (*olds, message.get("from")) if each and each != new), None)
    return ChatMoved(old=old, new=new) if old and new else None


def _filled(said: Message, kind: str, message: Json) -> Message:
    content = message.get(kind) or {}
    if kind in _FILES:
        file = Attachment(
            kind="voice" if content.get("voice") else _FILES[kind],
            ref=content["id"],
            media_type=content.get("mime_type"),
            filename=content.get("filename"),
        )
        return replace(said, attachments=[file])
    if kind == "location":
        return replace(said, media=place(content["latitude"], content["longitude"]))
    if kind == "contacts":
        phones = [phone["phone"] for card in content for phone in card.get("phones", ())]
        media = {"type": "contact", "contact": content[0]}
        return replace(said, text=phones[0] if phones else "", media=media)
    if kind == "request_welcome":
        return replace(said, greets_in="", media={"type": "start", "parameter": None})
    return said if said.text else replace(said, media={"type": "other", "other": {kind: content}})


def _words(message: Json) -> str:
    content = message.get(message["type"])
    if message["type"] == "text":
        return str(message["text"]["body"])
    said = content.get("caption") or content.get("text") if isinstance(content, dict) else None
    return str(said or "")


def _customer(value: Json, message: Json, side: str) -> tuple[str, str | None]:
    """Returns the chat and the number, which a customer who has a username may hide."""
    phone, contacts = message.get(side) or None, value.get("contacts", ())
    known = (each.get("user_id") for each in contacts if (each.get("wa_id") or None) == phone)
    if not (chat := message.get(f"{side}_user_id") or next(known, None) or phone):
        raise ValueError("the message names no customer")
    return chat, phone
