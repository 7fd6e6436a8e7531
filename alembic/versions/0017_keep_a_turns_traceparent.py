"""Keep a turn's place in its trace"""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("elo_turns", sa.Column("traceparent", sa.Text()))


def downgrade() -> None:
    op.drop_column("elo_turns", "traceparent")
