"""Index each tenant's line"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

# Each new index serves the queries of the one that it replaces, so the release before still runs.
LINES = (
    ("elo_turns", "status IN ('pending', 'running')", "elo_turns_backlog", "tenant_id"),
    ("elo_runs", "status = 'running'", "elo_runs_wake_at_idx", "wake_at"),
    ("elo_jobs", "finished_at IS NULL OR source = 'list'", "elo_jobs_open", "tenant_id"),
)


def upgrade() -> None:
    for table, rows, replaced, _ in LINES:
        columns = ["tenant_id", "wake_at"]
        op.create_index(f"{table}_due", table, columns, postgresql_where=sa.text(rows))
        op.drop_index(replaced, table)


def downgrade() -> None:
    for table, rows, replaced, column in LINES:
        op.create_index(replaced, table, [column], postgresql_where=sa.text(rows))
        op.drop_index(f"{table}_due", table)
