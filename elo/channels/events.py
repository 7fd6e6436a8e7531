"""What comes in through a channel, in words that are the same for all of them."""

from dataclasses import dataclass
from datetime import datetime

from elo.domain.values import Json


@dataclass(frozen=True, kw_only=True)
class Message:
    id: str  # its turn's trace_id, so the same for a repeat
    chat: str
    sender: str | None = None
    text: str = ""
    media: Json | None = None
    sent_at: datetime | None = None
    edit_of: str | None = None  # the original's id. This one's is that, a hyphen and more.
    greets_in: str | None = None  # a press of Start, with the language of the customer's app or ""


@dataclass(frozen=True, kw_only=True)
class Press:
    id: str
    chat: str | None  # None if the button's message is gone
    sender: str
    data: str  # the Button's
    receipt: str = ""  # what the channel needs to acknowledge it


Event = Message | Press
