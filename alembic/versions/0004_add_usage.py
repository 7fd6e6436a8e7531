"""Add usage"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "elo_usage",
        sa.Column("tenant_id", sa.Uuid(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("calls", sa.BigInteger(), nullable=False),
        sa.Column("prompt_tokens", sa.BigInteger(), nullable=False),
        sa.Column("completion_tokens", sa.BigInteger(), nullable=False),
        sa.Column("cost", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("tenant_id", "day", name=op.f("elo_usage_pkey")),
    )
    op.add_column("elo_turns", sa.Column("usage", sa.JSON(), nullable=True))


def downgrade() -> None:
    op.drop_column("elo_turns", "usage")
    op.drop_table("elo_usage")
