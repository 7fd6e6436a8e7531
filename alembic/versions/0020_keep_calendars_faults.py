"""Keep calendars' faulty events, and all-day events that block nothing"""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("elo_calendars", sa.Column("faulty_events", sa.Text))
    is_busy = sa.Column("is_busy", sa.Boolean, nullable=False, server_default=sa.text("true"))
    op.add_column("elo_calendar_busy", is_busy)


def downgrade() -> None:
    op.execute("DELETE FROM elo_calendar_busy WHERE NOT is_busy")
    op.drop_column("elo_calendar_busy", "is_busy")
    op.drop_column("elo_calendars", "faulty_events")
