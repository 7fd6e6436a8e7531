"""Add the diary"""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY, JSONB, TSTZRANGE, ExcludeConstraint

revision = "0008"
down_revision = "0007"

MOMENT = sa.DateTime(timezone=True)


def required(name: str, kind: Any, default: Any = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def belongs_to(name: str, kind: Any, table: str, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), **options)


def upgrade() -> None:
    op.execute("CREATE EXTENSION IF NOT EXISTS btree_gist")
    op.create_table(
        "elo_appointments",
        sa.Column("id", sa.Uuid(), primary_key=True),
        required("tenant_id", sa.Uuid()),
        belongs_to("dialog", sa.BigInteger(), "elo_t_dialogs"),
        required("status", sa.Text(), "booked"),
        required("service", sa.Text()),
        required("starts_at", MOMENT),
        required("ends_at", MOMENT),
        required("buffer", sa.Interval()),
        required("resources", ARRAY(sa.Text())),
        sa.Column("staff", sa.Text()),
        sa.Column("name", sa.Text()),
        sa.Column("phone", sa.Text()),
        required("facts", JSONB()),
        required("notes", ARRAY(sa.Text())),
        required("is_confirmed", sa.Boolean()),
        required("sequence", sa.Integer(), "0"),
        required("created_at", MOMENT, sa.func.now()),
        required("updated_at", MOMENT, sa.func.now()),
        sa.CheckConstraint("status IN ('booked', 'cancelled', 'done', 'no_show')", name="status"),
        sa.Index("elo_appointments_tenant_id_starts_at_id_idx", "tenant_id", "starts_at", "id"),
        sa.Index("elo_appointments_dialog_idx", "dialog"),
        sa.Index("elo_appointments_ends_at_idx", "ends_at"),
    )
    op.create_table(
        "elo_occupancy",
        belongs_to("appointment", sa.Uuid(), "elo_appointments", primary_key=True),
        sa.Column("resource", sa.Text(), primary_key=True),
        required("tenant_id", sa.Uuid()),
        required("during", TSTZRANGE()),
        ExcludeConstraint(
            ("during", "&&"), ("tenant_id", "="), ("resource", "="), name="elo_occupancy_no_overlap"
        ),
    )
    op.create_table(
        "elo_reminders",
        belongs_to("appointment", sa.Uuid(), "elo_appointments", primary_key=True),
        sa.Column("due_at", MOMENT, primary_key=True),
        sa.Index("elo_reminders_due_at_idx", "due_at"),
    )
    op.create_table(
        "elo_diaries",
        sa.Column("tenant_id", sa.Uuid(), primary_key=True),
        required("settled_for", JSONB()),
    )
    op.create_table(
        "elo_calendars",
        sa.Column("id", sa.BigInteger(), sa.Identity(), primary_key=True),
        required("tenant_id", sa.Uuid()),
        required("resource", sa.Text()),
        required("url_digest", sa.Text()),
        required("fetch_at", MOMENT, sa.func.now()),
        sa.Column("fetched_at", MOMENT),
        sa.Column("error", sa.Text()),
        sa.Index("elo_calendars_tenant_id_resource_idx", "tenant_id", "resource", unique=True),
    )
    op.create_table(
        "elo_calendar_busy",
        belongs_to("calendar", sa.BigInteger(), "elo_calendars", nullable=False),
        required("during", TSTZRANGE()),
        sa.Index(
            "elo_calendar_busy_calendar_during_idx", "calendar", "during", postgresql_using="gist"
        ),
    )
    op.create_table(
        "elo_feeds",
        sa.Column("secret", sa.Text(), primary_key=True),
        required("tenant_id", sa.Uuid()),
        required("resource", sa.Text(), ""),
        required("created_at", MOMENT, sa.func.now()),
        sa.Index("elo_feeds_tenant_id_resource_idx", "tenant_id", "resource", unique=True),
    )


def downgrade() -> None:
    for table in ("feeds", "calendar_busy", "calendars", "diaries", "reminders", "occupancy"):
        op.drop_table(f"elo_{table}")
    op.drop_table("elo_appointments")
