"""Keep which dialogs have a proposal that is unanswered after its nudge"""

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"


def upgrade() -> None:
    op.add_column("elo_t_dialogs", sa.Column("unconfirmed_start", sa.DateTime(timezone=True)))
    op.create_index(
        "elo_t_dialogs_unconfirmed",
        "elo_t_dialogs",
        ["tenant_id", "unconfirmed_start"],
        postgresql_where=sa.text("unconfirmed_start IS NOT NULL"),
    )


def downgrade() -> None:
    op.drop_column("elo_t_dialogs", "unconfirmed_start")
