"""Add the states of deliveries and channels"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_STATES = "elo_delivery_states"
_OWNERS = {"dialog": "elo_t_dialogs", "turn": "elo_turns", "event": "elo_events"}


def upgrade() -> None:
    op.create_table(
        _STATES,
        sa.Column("key", sa.Text(), nullable=False),
        *(sa.Column(name, sa.BigInteger(), nullable=name != "dialog") for name in _OWNERS),
        sa.Column("status", sa.Text(), server_default="sending", nullable=False),
        *(sa.Column(name, sa.Text()) for name in ("cause", "message_id", "fingerprint")),
        sa.PrimaryKeyConstraint("key", name=op.f(f"{_STATES}_pkey")),
        sa.CheckConstraint(
            "status IN ('sending', 'sent', 'failed')", name=op.f(f"{_STATES}_status_check")
        ),
        *(
            sa.ForeignKeyConstraint(
                [name], [f"{table}.id"], name=op.f(f"{_STATES}_{name}_fkey"), ondelete="CASCADE"
            )
            for name, table in _OWNERS.items()
        ),
    )
    for name in (*_OWNERS, "message_id"):
        op.create_index(op.f(f"{_STATES}_{name}_idx"), _STATES, [name])
    op.create_table(
        "elo_channel_states",
        sa.Column("tenant_id", sa.Uuid(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("cursor", sa.JSON()),
        sa.Column("cursor_owner", sa.Text()),
        sa.Column("broken_at", sa.Text()),
        sa.PrimaryKeyConstraint("tenant_id", "channel", name=op.f("elo_channel_states_pkey")),
    )


def downgrade() -> None:
    op.drop_table("elo_channel_states")
    op.drop_table(_STATES)
