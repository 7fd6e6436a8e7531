"""Remember which folder was loaded"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("elo_catalog", sa.Column("folder", sa.Text()))


def downgrade() -> None:
    op.drop_column("elo_catalog", "folder")
