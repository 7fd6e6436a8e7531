"""Index when dialogs began"""

from alembic import op

revision = "0016"
down_revision = "0015"

INDEX = "elo_t_dialogs_tenant_id_created_at_idx"


def upgrade() -> None:
    op.create_index(INDEX, "elo_t_dialogs", ["tenant_id", "created_at"])


def downgrade() -> None:
    op.drop_index(INDEX, "elo_t_dialogs")
