"""Bind dialogs to channels"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("elo_t_dialogs", sa.Column("bound_channel", sa.Text(), nullable=True))
    op.add_column("elo_t_dialogs", sa.Column("bound_chat", sa.Text(), nullable=True))
    op.execute(
        "UPDATE elo_t_dialogs SET bound_channel = 'telegram', bound_chat = telegram_chat"
        " WHERE telegram_chat IS NOT NULL"
    )


def downgrade() -> None:
    op.execute(
        "UPDATE elo_t_dialogs SET telegram_chat = bound_chat WHERE bound_channel = 'telegram'"
    )
    op.drop_column("elo_t_dialogs", "bound_chat")
    op.drop_column("elo_t_dialogs", "bound_channel")
