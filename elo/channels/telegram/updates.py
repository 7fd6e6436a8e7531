"""Takes in one update, whether it was polled or posted."""

import logging
from typing import Any

from pydantic import BaseModel, Field

from elo import logs
from elo.channels.telegram import intake
from elo.channels.telegram.bot import Bot, BotError
from elo.channels.telegram.messages import Message, User, content_of
from elo.channels.telegram.parts import CHANNEL, Button
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.inbound import Inbound
from elo.domain.values import UNSTORABLE
from elo.store import database
from elo.store.upkeep import dead_letters

log = logging.getLogger(__name__)

_ANSWER_SECONDS = 3.0


class _Press(BaseModel):
    id: str
    sender: User = Field(alias="from")
    message: Message | None = None
    data: str = ""


class _Update(BaseModel):
    update_id: int
    message: Message | None = None
    edited_message: Message | None = None
    callback_query: _Press | None = None


def receive(tenant: Tenant, bot: Bot, update: Any) -> None:
    """Once this returns, Telegram may forget the update. Only an outage of ours raises."""
    with logs.about(tenant=tenant.name):
        try:
            _take(tenant, bot, _Update.model_validate(_storable(update)))
        except database.UNREACHABLE:
            raise
        except Exception as error:  # it would fail again, and hold up every update behind it
            with database.transaction() as tx:
                reason = dead_letters.reason_for(error)
                dead_letters.add(tx, "message", reason, update, tenant_id=tenant.id)


def _take(tenant: Tenant, bot: Bot, update: _Update) -> None:
    if message := update.message:
        text, media = content_of(message, tenant)
        if text.strip() or media:
            fields = {"text": text, "media": media, "sent_at": message.date}
            intake.accept(tenant, _inbound(tenant, message, _name(bot, message), **fields))
    elif (edited := update.edited_message) and edited.words.strip():
        text, media = content_of(edited, tenant)
        original = _name(bot, edited)
        fields = {"text": text, "media": media, "sent_at": edited.edit_date}
        edit = _inbound(tenant, edited, f"{original}-{update.update_id}", **fields)
        intake.accept_edit(tenant, edit, original)
    elif press := update.callback_query:
        _answer(bot, press, _pressed(tenant, bot, press, update.update_id))


def _pressed(tenant: Tenant, bot: Bot, press: _Press, update_id: int) -> str | None:
    """A press is a turn that says the option's label. Returns what to show if it is too late."""
    language = None
    if press.message and (button := Button.read(press.data)):
        label, language = intake.label_of(tenant, button)
        trace_id = f"{_name(bot, press.message)}-{update_id}"
        pressed = press.message.model_copy(update={"sender": press.sender})
        if label and intake.accept_press(
            tenant, _inbound(tenant, pressed, trace_id, text=label), button
        ):
            return None
    return tenant.wordings[tenant.language(language)].stale_button


def _answer(bot: Bot, press: _Press, notice: str | None) -> None:
    """Only stops the button's spinner, and is of no use later, so it is not tried again."""
    shown = {"text": notice[:200]} if notice else {}
    try:
        bot.call(
            "answerCallbackQuery", timeout=_ANSWER_SECONDS, callback_query_id=press.id, **shown
        )
    except BotError as error:
        log.warning("A button's press was not acknowledged: %s", error)


def _name(bot: Bot, message: Message) -> str:
    """A message's id is unique only in its chat with one bot."""
    return f"tg-{bot.id}-{message.chat.id}-{message.message_id}"


def _inbound(tenant: Tenant, message: Message, trace_id: str, **fields: Any) -> Inbound:
    return Inbound(
        tenant_id=tenant.id,
        dialog_id=f"telegram-{message.chat.id}",
        trace_id=trace_id,
        channel=CHANNEL,
        external_chat_id=str(message.chat.id),
        client_id=str(message.sender.id) if message.sender else None,
        **fields,
    )


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value) if isinstance(value, str) else value
