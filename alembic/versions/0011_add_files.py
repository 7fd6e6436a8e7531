"""Add the files of attachments"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "elo_files",
        sa.Column("turn", sa.BigInteger(), nullable=False),
        sa.Column("position", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary()),
        sa.Column("media_type", sa.Text()),
        sa.Column("fault", sa.Text()),
        sa.Column(
            "created_at", sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False
        ),
        sa.PrimaryKeyConstraint("turn", "position", name=op.f("elo_files_pkey")),
        sa.ForeignKeyConstraint(
            ["turn"], ["elo_turns.id"], name=op.f("elo_files_turn_fkey"), ondelete="CASCADE"
        ),
    )
    op.create_index(
        op.f("elo_files_created_at_idx"),
        "elo_files",
        ["created_at"],
        postgresql_where=sa.text("content IS NULL AND fault IS NULL"),
    )


def downgrade() -> None:
    op.drop_table("elo_files")
