"""The events that every channel turns its updates into."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

import pydantic

from elo.channels.errors import ChannelError
from elo.domain.dialog.attachments import Attachment
from elo.domain.values import Json

# A message is checked as it becomes a turn. These ids reach the database with no such step.
_Id = Annotated[str, pydantic.Field(min_length=1, max_length=200)]
_CHECKED = pydantic.ConfigDict(arbitrary_types_allowed=True, coerce_numbers_to_str=True)


@dataclass(frozen=True, kw_only=True)
class Message:
    """A customer's message. One with no text, attachments or media is skipped."""

    id: str  # its turn's trace_id, so the same for a repeat
    chat: str
    former_chat: str | None = None  # an id by which the messenger may have named this chat before
    thread: str | None = None  # a topic within the chat
    sender: str | None = None
    phone: str | None = None  # the sender's, with its plus, where the messenger vouches for it
    text: str = ""
    attachments: Sequence[Attachment] = ()
    media: Json | None = None  # what is neither words nor a file, such as a place
    album: str | None = None  # shared by messages that the customer sent as one
    sent_at: datetime | None = None
    edit_of: str | None = None  # the original's id. This one's is that, a hyphen and more.
    reaction_to: str | None = None  # the id that `send` returned. The text is then the emoji.
    greets_in: str | None = None  # a press of Start, with the language of the customer's app or ""


@dataclass(frozen=True, kw_only=True)
class Press:
    """A customer has pressed one of elo's buttons."""

    id: str
    chat: str | None  # None if the button's message is gone
    sender: str
    data: str  # the Button's
    receipt: str = ""  # what the channel needs to acknowledge it
    thread: str | None = None
    sent_at: datetime | None = None


@pydantic.dataclasses.dataclass(frozen=True, kw_only=True, config=_CHECKED)
class StaffReply:
    """Somebody at the business has written to the customer from the messenger's own app."""

    id: _Id
    chat: _Id
    text: str
    customer: str | None = None  # their messages' `sender`, where that may not be the chat
    may_be_ours: bool = False  # the service reports what elo sends in the same way


@pydantic.dataclasses.dataclass(frozen=True, kw_only=True, config=_CHECKED)
class Status:
    """What became of a message after the service took it."""

    id: _Id  # as `send` returned it
    key: str | None = None  # its Envelope's
    failure: ChannelError | None = None


@pydantic.dataclasses.dataclass(frozen=True, kw_only=True, config=_CHECKED)
class ChatMoved:
    """The messenger has given a chat a new id."""

    old: _Id  # the chat's, or else the `sender` of its messages
    new: _Id


Event = Message | Press | StaffReply | Status | ChatMoved


def place(latitude: float, longitude: float) -> Json:
    """Returns the `media` of a message that shares a location."""
    return {"type": "location", "location": {"latitude": latitude, "longitude": longitude}}
