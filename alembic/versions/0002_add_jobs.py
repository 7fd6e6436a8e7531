"""Add jobs"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "elo_jobs",
        sa.Column("id", sa.Uuid(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("tenant_id", sa.Uuid(), nullable=True),
        sa.Column("dialog", sa.BigInteger(), nullable=True),
        sa.Column("key", sa.Text(), nullable=True),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("type", sa.Text(), nullable=True),
        sa.Column("config", sa.JSON(), nullable=True),
        sa.Column("callback", sa.JSON(), nullable=True),
        sa.Column("status", sa.Text(), server_default="pending", nullable=False),
        sa.Column("attempt", sa.Integer(), server_default="0", nullable=False),
        sa.Column("tries", sa.Integer(), server_default="0", nullable=False),
        sa.Column("lease_until", sa.DateTime(timezone=True), nullable=True),
        sa.Column(
            "wake_at", sa.DateTime(timezone=True), server_default=sa.text("now()"), nullable=False
        ),
        sa.Column("result", sa.JSON(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("duration_ms", sa.Integer(), server_default="0", nullable=False),
        sa.Column(
            "created_at",
            sa.DateTime(timezone=True),
            server_default=sa.text("now()"),
            nullable=False,
        ),
        sa.Column("finished_at", sa.DateTime(timezone=True), nullable=True),
        sa.CheckConstraint(
            "status IN ('pending', 'running', 'done', 'failed')", name=op.f("elo_jobs_status_check")
        ),
        sa.ForeignKeyConstraint(
            ["dialog"], ["elo_t_dialogs.id"], name=op.f("elo_jobs_dialog_fkey"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("elo_jobs_pkey")),
        sa.UniqueConstraint("key", name=op.f("elo_jobs_key_key")),
    )
    op.create_index(op.f("elo_jobs_dialog_idx"), "elo_jobs", ["dialog"], unique=False)
    op.create_index(op.f("elo_jobs_finished_at_idx"), "elo_jobs", ["finished_at"], unique=False)
    op.create_index(
        "elo_jobs_open",
        "elo_jobs",
        ["tenant_id"],
        unique=False,
        postgresql_where=sa.text("finished_at IS NULL OR source = 'list'"),
    )
