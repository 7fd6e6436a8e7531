"""Name a job's client"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("elo_jobs", sa.Column("client_id", sa.Text(), nullable=True))


def downgrade() -> None:
    op.drop_column("elo_jobs", "client_id")
