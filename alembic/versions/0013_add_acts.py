"""Add acts"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "elo_acts",
        sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True),
        sa.Column("tenant_id", sa.Uuid()),
        sa.Column("dialog", sa.BigInteger(), sa.ForeignKey("elo_t_dialogs.id", ondelete="CASCADE")),
        sa.Column("event", sa.BigInteger(), sa.ForeignKey("elo_events.id", ondelete="CASCADE")),
        sa.Column("key", sa.Text(), unique=True),
        sa.Column("who", sa.Text(), nullable=False),
        sa.Column("what", sa.Text(), nullable=False),
        sa.Column("changes", sa.JSON(), server_default="[]", nullable=False),
        sa.Column(
            "created_at", sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False
        ),
    )
    op.create_index("elo_acts_tenant_id_id_idx", "elo_acts", ["tenant_id", "id"])
    op.create_index("elo_acts_dialog_idx", "elo_acts", ["dialog"])
    op.create_index("elo_acts_event_idx", "elo_acts", ["event"])


def downgrade() -> None:
    op.drop_table("elo_acts")
