"""The diary. What forbids a double booking is the exclusion constraint here, and nothing else."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    ForeignKey,
    Identity,
    Index,
    Interval,
    Table,
    Text,
    Uuid,
    text,
)
from sqlalchemy.dialects.postgresql import ARRAY, JSONB, TSTZRANGE, ExcludeConstraint

from elo.store.tables import (
    counter,
    dialogs,
    metadata,
    moment,
    of_dialog,
    serial,
    status,
    tenant_id,
)

_FALSE = text("false")

customers = Table(
    "elo_customers",  # a row lasts as long as one of its dialogs or visits
    metadata,
    Column("id", Uuid, primary_key=True),
    tenant_id(),
    Column("name", Text),
    Column("phone", Text),  # as E.164
    Column("email", Text),
    Column("refuses_invitations", Boolean, nullable=False, server_default=_FALSE),
    moment("created_at", now=True),
    Index(None, "tenant_id", "phone", unique=True),
)

customer_dialogs = Table(
    "elo_customer_dialogs",
    metadata,
    Column("dialog", ForeignKey(dialogs.c.id, ondelete="CASCADE"), primary_key=True),
    Column("customer_id", ForeignKey(customers.c.id, ondelete="CASCADE"), nullable=False),
    Column("vouched_by", Text),  # `channel` or `operator`; with neither, it sees only what it made
    Index(None, "customer_id"),
)

appointments = Table(
    "elo_appointments",
    metadata,
    Column("id", Uuid, primary_key=True),
    tenant_id(),
    of_dialog(nullable=True),  # none for blocked time
    *status("booked", "cancelled", "done", "no_show"),
    Column("service", Text, nullable=False),
    Column("starts_at", DateTime(timezone=True), nullable=False),
    Column("ends_at", DateTime(timezone=True), nullable=False),
    Column("buffer", Interval, nullable=False),
    Column("resources", ARRAY(Text), nullable=False),
    Column("staff", Text),
    Column("name", Text),
    Column("phone", Text),
    Column("facts", JSONB, nullable=False),
    Column("notes", ARRAY(Text), nullable=False),
    Column("is_confirmed", Boolean, nullable=False),
    counter("sequence"),
    moment("created_at", now=True),
    moment("updated_at", now=True),
    Column("customer_id", ForeignKey(customers.c.id, ondelete="SET NULL")),
    Column("email", Text),
    Column("for_whom", Text),
    Column("reason", Text),
    Column("price", JSONB(none_as_null=True)),
    Column("parts", JSONB, nullable=False, server_default="[]"),
    Column("needs_attention", Text),
    Column("is_told", Boolean, nullable=False, server_default=_FALSE),
    Column("was_with", ARRAY(Text), nullable=False, server_default="{}"),
    Column("outside", Text),
    Column("is_rehearsal", Boolean, nullable=False, server_default=_FALSE),  # the playground's
    Column("copy_of", Uuid),  # the real one that a fork's stands in for
    Index(None, "customer_id"),
    Index(
        "elo_appointments_needing_attention",
        "tenant_id",
        "starts_at",
        postgresql_where=text("needs_attention IS NOT NULL"),
    ),
    Index(None, "tenant_id", "starts_at", "id"),
    Index(None, "dialog"),
    Index(None, "ends_at"),
)

occupancy = Table(
    "elo_occupancy",  # a row for each period in which an appointment holds a resource
    metadata,
    Column("appointment", ForeignKey(appointments.c.id, ondelete="CASCADE"), primary_key=True),
    Column("resource", Text, primary_key=True),
    tenant_id(),
    Column("during", TSTZRANGE, primary_key=True),  # half-open, with the buffer
    ExcludeConstraint(
        ("during", "&&"), ("tenant_id", "="), ("resource", "="), name="elo_occupancy_no_overlap"
    ),
)

reminders = Table(
    "elo_reminders",  # a row lasts until it rings; one after the visit is an invitation
    metadata,
    Column("appointment", ForeignKey(appointments.c.id, ondelete="CASCADE"), primary_key=True),
    Column("due_at", DateTime(timezone=True), primary_key=True),
    Index(None, "due_at"),
)

waits = Table(
    "elo_waits",  # the waiting list
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("place", BigInteger, Identity(), nullable=False),
    tenant_id(),
    of_dialog(),
    Column("first_day", Date, nullable=False),
    Column("last_day", Date, nullable=False),
    Column("wish", JSONB, nullable=False),
    Index(None, "tenant_id", "last_day"),
    Index(None, "dialog"),
)

openings = Table(
    "elo_openings",  # freed time, on its way down the waiting list
    metadata,
    serial(),
    tenant_id(),
    Column("resource", Text, nullable=False),
    Column("during", TSTZRANGE, nullable=False),
    Column("reached", BigInteger, nullable=False, server_default="0"),  # the last place that had it
    Column("due_at", DateTime(timezone=True), nullable=False),
)

diaries = Table(
    "elo_diaries",  # a row for each tenant whose earlier bookings have become appointments
    metadata,
    Column("tenant_id", Uuid, primary_key=True),
    Column("settled_for", JSONB, nullable=False),  # the parts of its schedule that rows depend on
)

calendars = Table(
    "elo_calendars",  # resources' own
    metadata,
    serial(),
    tenant_id(),
    Column("resource", Text, nullable=False),
    Column("url_digest", Text, nullable=False),
    moment("fetch_at", now=True),
    moment("fetched_at"),  # with success
    Column("error", Text),
    Column("faulty_events", Text),  # as of the last success
    Index(None, "tenant_id", "resource", unique=True),
)

calendar_busy = Table(
    "elo_calendar_busy",  # under no constraint: a calendar may overlap what was booked before
    metadata,
    Column("calendar", ForeignKey(calendars.c.id, ondelete="CASCADE"), nullable=False),
    Column("during", TSTZRANGE, nullable=False),
    Column("is_busy", Boolean, nullable=False, server_default=text("true")),  # or only shown
    Index(None, "calendar", "during", postgresql_using="gist"),
)

feeds = Table(
    "elo_feeds",
    metadata,
    Column("secret", Text, primary_key=True),
    tenant_id(),
    Column("resource", Text, nullable=False, server_default=text("''")),  # empty: the whole shop
    moment("created_at", now=True),
    Index(None, "tenant_id", "resource", unique=True),
)
