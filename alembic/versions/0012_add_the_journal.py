"""Add the journal"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "elo_journal",
        sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True),
        sa.Column(
            "dialog",
            sa.BigInteger(),
            sa.ForeignKey("elo_t_dialogs.id", ondelete="CASCADE"),
            nullable=False,
        ),
        sa.Column("seq", sa.Integer()),
        sa.Column("decider", sa.Text(), nullable=False),
        sa.Column("decided_for", sa.DateTime(timezone=True), nullable=False),
        sa.Column("arguments", sa.JSON(), nullable=False),
        sa.Column("readers", sa.JSON(), nullable=False),
        sa.Column("diary", sa.JSON()),
        sa.Column("result", sa.JSON(), nullable=False),
        sa.Column(
            "created_at", sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False
        ),
    )
    op.create_index("elo_journal_dialog_id_idx", "elo_journal", ["dialog", "id"])
    op.create_index(
        "elo_journal_created_at_idx", "elo_journal", ["created_at"], postgresql_using="brin"
    )


def downgrade() -> None:
    op.drop_table("elo_journal")
