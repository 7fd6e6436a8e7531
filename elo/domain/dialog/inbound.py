"""A customer's message as other apps send it."""

from typing import Annotated, Self

from pydantic import AfterValidator, StrictBool, StrictInt, model_validator

from elo.domain.incoming import CustomerText, Identifier, Incoming, Refused, SentAt, TenantId
from elo.domain.values import Json


class Inbound(Incoming):
    tenant_id: TenantId
    dialog_id: Identifier
    text: CustomerText | None = None
    media: Json | None = None
    trace_id: Identifier | None = None
    sent_at: SentAt | None = None
    client_id: Identifier | None = None
    client_phone: Identifier | None = None
    """In E.164 form. With it, the customer is not asked for a number."""
    channel: Annotated[Identifier, AfterValidator(str.lower)] | None = None
    channel_id: StrictInt | None = None
    channel_account_id: Identifier | None = None
    external_chat_id: Identifier | None = None
    thread_id: Identifier | None = None
    """The topic within the chat, where a built-in channel answers."""
    is_new_client: StrictBool | None = None
    is_new_dialog: StrictBool | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.text or "").strip() and not self.media:
            raise Refused("text", "a message needs text or media")
        return self
