"""Keep versions of the configuration's files, and tell owners' keys from the others"""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.create_table(
        "elo_config_versions",
        sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True),
        sa.Column("tenant_id", sa.Uuid()),
        sa.Column("who", sa.Text(), nullable=False),
        sa.Column("what", sa.Text(), nullable=False),
        sa.Column("changes", sa.JSON(), nullable=False),
        sa.Column(
            "created_at", sa.DateTime(timezone=True), server_default=sa.func.now(), nullable=False
        ),
    )
    op.create_table(
        "elo_config_files",
        sa.Column("path", sa.Text(), primary_key=True),
        sa.Column(
            "version", sa.BigInteger(), sa.ForeignKey("elo_config_versions.id"), primary_key=True
        ),
        sa.Column("digest", sa.Text()),
        sa.Column("content", sa.LargeBinary()),
    )
    op.create_table(
        "elo_config_edits",
        sa.Column("path", sa.Text(), primary_key=True),
        sa.Column("folder_digest", sa.Text()),
    )
    op.add_column(
        "elo_keys", sa.Column("is_owner", sa.Boolean(), server_default=sa.false(), nullable=False)
    )


def downgrade() -> None:
    op.drop_column("elo_keys", "is_owner")
    for table in ("elo_config_edits", "elo_config_files", "elo_config_versions"):
        op.drop_table(table)
