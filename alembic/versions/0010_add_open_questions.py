"""Add open questions"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "elo_open_questions",
        sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True),
        sa.Column("tenant_id", sa.Uuid(), nullable=False),
        sa.Column(
            "turn",
            sa.BigInteger(),
            sa.ForeignKey("elo_turns.id", ondelete="CASCADE"),
            nullable=False,
        ),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column(
            "asked_at", sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False
        ),
    )
    op.create_index("elo_open_questions_turn_idx", "elo_open_questions", ["turn"])
    op.create_index(
        "elo_open_questions_tenant_id_asked_at_idx", "elo_open_questions", ["tenant_id", "asked_at"]
    )


def downgrade() -> None:
    op.drop_table("elo_open_questions")
