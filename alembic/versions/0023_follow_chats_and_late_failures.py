"""Follow chats that move, retry messages and files, and convert Telegram's first rows"""

import json
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY

revision = "0023"
down_revision = "0022"

DIALOGS, STATES = "elo_t_dialogs", "elo_delivery_states"
BY_CHAT = "elo_t_dialogs_tenant_id_bound_chat_idx"


def upgrade() -> None:
    op.add_column(STATES, sa.Column("payload", sa.JSON))
    op.add_column(
        STATES, sa.Column("failed_ids", ARRAY(sa.Text), nullable=False, server_default="{}")
    )
    op.add_column(STATES, sa.Column("is_late", sa.Boolean, nullable=False, server_default="false"))
    op.add_column("elo_files", sa.Column("retry_until", sa.DateTime(timezone=True)))
    is_retried = sa.text("retry_until IS NOT NULL")
    op.create_index(
        "elo_files_retry_until_idx", "elo_files", ["retry_until"], postgresql_where=is_retried
    )
    op.execute(
        f"UPDATE {DIALOGS} SET bound_channel = 'telegram', bound_chat = telegram_chat"
        " WHERE telegram_chat IS NOT NULL AND bound_chat IS NULL"
    )
    op.drop_column(DIALOGS, "telegram_chat")
    is_bound = sa.text("bound_chat IS NOT NULL")
    op.create_index(BY_CHAT, DIALOGS, ["tenant_id", "bound_chat"], postgresql_where=is_bound)
    _convert("elo_deliveries", "channel = 'telegram'", _with_buttons)
    _convert("elo_dead_letters", "kind = 'delivery'", _letter_with_buttons)
    _convert("elo_dead_letters", "kind = 'message' AND tenant_id IS NOT NULL", _with_channel)


def downgrade() -> None:
    op.drop_column("elo_files", "retry_until")
    op.drop_index(BY_CHAT, DIALOGS)
    op.add_column(DIALOGS, sa.Column("telegram_chat", sa.Text))
    for column in ("payload", "failed_ids", "is_late"):
        op.drop_column(STATES, column)


def _convert(table: str, rows: str, change: Callable[[Any], Any]) -> None:
    """Rewrites payloads in Python, since they may hold escapes that PostgreSQL cannot parse."""
    connection = op.get_bind()
    found = connection.execute(sa.text(f"SELECT id, payload::text FROM {table} WHERE {rows}"))
    saving = sa.text(f"UPDATE {table} SET payload = :payload WHERE id = :id")
    for number, written in found.all():
        old = json.loads(written)
        if isinstance(old, dict) and (new := change(old)) != old:
            connection.execute(saving, {"id": number, "payload": json.dumps(new)})


def _with_buttons(reply: Any) -> Any:
    if "reply_markup" not in reply:
        return reply
    keys = [key for row in reply["reply_markup"]["inline_keyboard"] for key in row]
    buttons = [{"label": key["text"], "data": key["callback_data"]} for key in keys]
    return {"text": reply["text"], "buttons": buttons}


def _letter_with_buttons(letter: Any) -> Any:
    is_telegrams = letter.get("channel") == "telegram"
    return letter | {"payload": _with_buttons(letter["payload"])} if is_telegrams else letter


def _with_channel(update: Any) -> Any:
    return {"channel": "telegram", "update": update} if "update_id" in update else update
