"""Keep a session's kind, so that a link can sign a phone in"""

import sqlalchemy as sa
from alembic import op

revision = "0027"
down_revision = "0026"


def upgrade() -> None:
    op.add_column(
        "elo_sessions", sa.Column("kind", sa.Text(), server_default="brief", nullable=False)
    )


def downgrade() -> None:
    op.execute("DELETE FROM elo_sessions WHERE kind = 'link'")
    op.drop_column("elo_sessions", "kind")
