"""Cleans a message down to what the customer wrote, in one spelling."""

import re
import unicodedata
from collections.abc import Iterable

import quotequail

_UNSEEN = re.compile(
    "(?<=[\u0400-\u04ff])[\u0300\u0301]"  # stress marks, which are part of no Cyrillic word
    "|[\U0001f3fb-\U0001f3ff\ufe0e\ufe0f\u20e3]"  # an emoji's tone and style
    "|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"  # hints for layout
)
_SIGNATURE_RULE = "-- "  # RFC 3676


def cleaned(text: str, mail_endings: Iterable[re.Pattern[str]] = ()) -> str:
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", text)).replace("\r\n", "\n")
    return (_own_words(text, list(mail_endings)) or text) if "\n" in text else text


def _own_words(text: str, endings: list[re.Pattern[str]]) -> str:
    parts = quotequail.unwrap(text) or {}
    # "From: Boston" and "To: Paris" look like a mail's headers, but have no subject.
    is_mail = (
        parts.get("type") != "forward" or "subject" in parts or not parts.keys() & {"from", "to"}
    )
    if parts and is_mail:
        text = "\n".join(filter(None, map(parts.get, ("text_top", "text_bottom"))))
    own: list[str] = []
    for line in text.split("\n"):
        is_ending = any(ending.fullmatch(line.strip().lower()) for ending in endings)
        if own and (is_ending or line == _SIGNATURE_RULE):
            break
        if not line.startswith("> "):
            own.append(line)
    return "\n".join(own).strip()
