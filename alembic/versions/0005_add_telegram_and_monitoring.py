"""Add Telegram and monitoring"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("elo_t_dialogs", sa.Column("telegram_chat", sa.Text(), nullable=True))
    op.add_column(
        "elo_deliveries", sa.Column("subject", sa.JSON(), server_default="{}", nullable=False)
    )
    op.create_index(
        op.f("elo_turns_finished_at_idx"),
        "elo_turns",
        ["finished_at"],
        postgresql_where=sa.text("finished_at IS NOT NULL"),
    )
    op.create_table(
        "elo_turn_counts",
        sa.Column("tenant_id", sa.Uuid(), nullable=False),
        sa.Column("measure", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("total", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("tenant_id", "measure", "label", name=op.f("elo_turn_counts_pkey")),
    )
    op.create_table(
        "elo_turn_counts_until",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("moment", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("elo_turn_counts_until_pkey")),
    )


def downgrade() -> None:
    op.drop_table("elo_turn_counts_until")
    op.drop_table("elo_turn_counts")
    op.drop_index(op.f("elo_turns_finished_at_idx"), "elo_turns")
    op.drop_column("elo_deliveries", "subject")
    op.drop_column("elo_t_dialogs", "telegram_chat")
