"""Add customers, what an appointment now holds, and the waiting list"""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY, JSONB, TSTZRANGE

revision = "0024"
down_revision = "0023"

FALSE = sa.text("false")
MOMENT = sa.DateTime(timezone=True)

# The playground's bookings were real ones, and stop holding time.
REHEARSALS = """
    UPDATE elo_appointments a SET is_rehearsal = true
    FROM elo_t_dialogs d WHERE d.id = a.dialog AND d.channel = 'playground';
    DELETE FROM elo_occupancy WHERE appointment IN
        (SELECT id FROM elo_appointments WHERE is_rehearsal);
    DELETE FROM elo_reminders WHERE appointment IN
        (SELECT id FROM elo_appointments WHERE is_rehearsal);
"""
CLASHES = """
    UPDATE elo_appointments SET needs_attention = 'nobody_free'
    WHERE status = 'booked' AND cardinality(resources) = 0 AND ends_at > now()
"""
# A dialog's number is the one that its channel gave, or else its last visit's, or else its own.
CUSTOMERS = r"""
    CREATE TEMPORARY TABLE known ON COMMIT DROP AS
    SELECT d.id AS dialog, d.tenant_id, d.created_at, gen_random_uuid() AS customer_id,
        coalesce(first_visit.name, d.context #>> '{owner,label}') AS name,
        substring(
            regexp_replace(
                coalesce(vouched.phone, last_visit.phone, d.context #>> '{owner,phone}'),
                '[\s().-]', '', 'g'
            ) FROM '^\+[0-9]{7,15}$'
        ) AS phone,
        vouched.phone IS NOT NULL AS is_vouched
    FROM elo_t_dialogs d
    LEFT JOIN LATERAL (
        SELECT id, name FROM elo_appointments WHERE dialog = d.id ORDER BY created_at LIMIT 1
    ) first_visit ON true
    LEFT JOIN LATERAL (
        SELECT phone FROM elo_appointments WHERE dialog = d.id AND phone IS NOT NULL
        ORDER BY created_at DESC LIMIT 1
    ) last_visit ON true
    LEFT JOIN LATERAL (
        SELECT message ->> 'client_phone' AS phone FROM elo_turns
        WHERE dialog = d.id AND message ->> 'client_phone' ~ '^\+[0-9]{7,15}$'
        ORDER BY seq DESC LIMIT 1
    ) vouched ON true
    WHERE d.channel IS DISTINCT FROM 'playground' AND (
        first_visit.id IS NOT NULL
        OR d.tenant_id IN (SELECT tenant_id FROM elo_diaries)
        AND coalesce(vouched.phone, d.context #>> '{owner,phone}') IS NOT NULL
    );

    UPDATE known SET customer_id = earliest.customer_id FROM (
        SELECT DISTINCT ON (tenant_id, phone) tenant_id, phone, customer_id FROM known
        ORDER BY tenant_id, phone, dialog
    ) earliest WHERE (known.tenant_id, known.phone) = (earliest.tenant_id, earliest.phone);

    INSERT INTO elo_customers (id, tenant_id, name, phone, created_at)
    SELECT DISTINCT ON (customer_id) customer_id, tenant_id, name, phone, created_at FROM known
    ORDER BY customer_id, name IS NULL, dialog;

    INSERT INTO elo_customer_dialogs (dialog, customer_id, vouched_by)
    SELECT dialog, customer_id, CASE WHEN is_vouched THEN 'channel' END FROM known;

    UPDATE elo_appointments a SET customer_id = known.customer_id
    FROM known WHERE known.dialog = a.dialog;
"""


def _gained() -> list[sa.Column[Any]]:
    return [
        sa.Column("customer_id", sa.Uuid, sa.ForeignKey("elo_customers.id", ondelete="SET NULL")),
        sa.Column("email", sa.Text),
        sa.Column("for_whom", sa.Text),
        sa.Column("reason", sa.Text),
        sa.Column("price", JSONB),
        sa.Column("parts", JSONB, nullable=False, server_default="[]"),
        sa.Column("needs_attention", sa.Text),
        sa.Column("is_told", sa.Boolean, nullable=False, server_default=FALSE),
        sa.Column("was_with", ARRAY(sa.Text), nullable=False, server_default="{}"),
        sa.Column("outside", sa.Text),
        sa.Column("is_rehearsal", sa.Boolean, nullable=False, server_default=FALSE),
        sa.Column("copy_of", sa.Uuid),
    ]


def _of_dialog(*, is_key: bool = False) -> sa.Column[Any]:
    key = sa.ForeignKey("elo_t_dialogs.id", ondelete="CASCADE")
    return sa.Column("dialog", sa.BigInteger, key, nullable=False, primary_key=is_key)


def _index(table: str, *columns: str, unique: bool = False) -> None:
    op.create_index(f"{table}_{'_'.join(columns)}_idx", table, list(columns), unique=unique)


def upgrade() -> None:
    op.create_table(
        "elo_customers",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("phone", sa.Text),
        sa.Column("email", sa.Text),
        sa.Column("refuses_invitations", sa.Boolean, nullable=False, server_default=FALSE),
        sa.Column("created_at", MOMENT, nullable=False, server_default=sa.func.now()),
    )
    _index("elo_customers", "tenant_id", "phone", unique=True)
    customer = sa.ForeignKey("elo_customers.id", ondelete="CASCADE")
    op.create_table(
        "elo_customer_dialogs",
        _of_dialog(is_key=True),
        sa.Column("customer_id", sa.Uuid, customer, nullable=False),
        sa.Column("vouched_by", sa.Text),
    )
    _index("elo_customer_dialogs", "customer_id")
    op.create_table(
        "elo_waits",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("place", sa.BigInteger, sa.Identity(), nullable=False),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
        _of_dialog(),
        sa.Column("first_day", sa.Date, nullable=False),
        sa.Column("last_day", sa.Date, nullable=False),
        sa.Column("wish", JSONB, nullable=False),
    )
    _index("elo_waits", "tenant_id", "last_day")
    _index("elo_waits", "dialog")
    op.create_table(
        "elo_openings",
        sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
        sa.Column("resource", sa.Text, nullable=False),
        sa.Column("during", TSTZRANGE, nullable=False),
        sa.Column("reached", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("due_at", MOMENT, nullable=False),
    )
    op.create_table(
        "elo_past_requests",
        sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
        _of_dialog(),
        sa.Column("appointment", sa.Uuid),
        sa.Column("stage", sa.Text),
        sa.Column("context", JSONB, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False),
        sa.Column("followed_at", MOMENT, nullable=False, server_default=sa.func.now()),
    )
    _index("elo_past_requests", "dialog")
    _index("elo_past_requests", "followed_at")

    for column in _gained():
        op.add_column("elo_appointments", column)
    for statement in (REHEARSALS, CLASHES, CUSTOMERS):
        op.get_bind().exec_driver_sql(statement)
    _index("elo_appointments", "customer_id")
    op.create_index(
        "elo_appointments_needing_attention",
        "elo_appointments",
        ["tenant_id", "starts_at"],
        postgresql_where=sa.text("needs_attention IS NOT NULL"),
    )
    _key_occupancy_by("appointment", "resource", "during")


def downgrade() -> None:
    op.execute("DELETE FROM elo_appointments WHERE is_rehearsal")
    op.execute(
        "DELETE FROM elo_occupancy a USING elo_occupancy b"
        " WHERE (a.appointment, a.resource) = (b.appointment, b.resource) AND a.during > b.during"
    )
    _key_occupancy_by("appointment", "resource")
    for column in _gained():
        op.drop_column("elo_appointments", column.name)
    for table in ("past_requests", "openings", "waits", "customer_dialogs", "customers"):
        op.drop_table(f"elo_{table}")


def _key_occupancy_by(*columns: str) -> None:
    op.drop_constraint("elo_occupancy_pkey", "elo_occupancy")
    op.create_primary_key("elo_occupancy_pkey", "elo_occupancy", list(columns))
