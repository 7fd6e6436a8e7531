"""Add the console's sessions and its inbox's index"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "elo_sessions",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("key", sa.BigInteger(), nullable=True),
        sa.Column("admin_proof", sa.Text(), nullable=True),
        sa.Column(
            "created_at",
            sa.DateTime(timezone=True),
            server_default=sa.text("now()"),
            nullable=False,
        ),
        sa.ForeignKeyConstraint(
            ["key"], ["elo_keys.id"], name=op.f("elo_sessions_key_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("digest", name=op.f("elo_sessions_pkey")),
    )
    op.create_index(
        "elo_t_dialogs_inbox", "elo_t_dialogs", ["tenant_id", "mode", "updated_at", "id"]
    )
