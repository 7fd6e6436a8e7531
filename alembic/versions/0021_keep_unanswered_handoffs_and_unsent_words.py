"""Keep which handoffs are unanswered, and which words were not sent"""

import sqlalchemy as sa
from alembic import op

from elo.settings import settings

revision = "0021"
down_revision = "0020"

_STATES = "elo_delivery_states"
_CHECK = f"{_STATES}_status_check"

# Their timers are set by the customer's next message, so that an upgrade writes to nobody.
_FIND_UNANSWERED = """
UPDATE elo_t_dialogs d SET handed_off_at = (
    SELECT CASE WHEN event = 'handoff' THEN created_at END FROM elo_events
    WHERE dialog = d.id AND event IN ('handoff', 'takeover', 'operator_reply')
    ORDER BY id DESC LIMIT 1)
WHERE mode = 'operator'
"""
# Until now this was worked out from the settings, each time that a page was shown.
_FIND_UNSENT = f"""
INSERT INTO {_STATES} (key, dialog, event, status)
SELECT gen_random_uuid(), d.id, e.id, 'not_sent'
FROM elo_events e JOIN elo_t_dialogs d ON d.id = e.dialog
WHERE e.reply IS NOT NULL AND e.data ->> 'via' IS NULL
    AND d.bound_chat IS NULL AND d.channel IS DISTINCT FROM 'playground'
    AND NOT EXISTS (SELECT FROM {_STATES} s WHERE s.event = e.id)
    AND NOT EXISTS (
        SELECT FROM elo_tenants t
        WHERE t.tenant_id = d.tenant_id AND t.definition ->> 'events_url' IS NOT NULL)
"""


def upgrade() -> None:
    op.add_column("elo_t_dialogs", sa.Column("handed_off_at", sa.DateTime(timezone=True)))
    op.execute(_FIND_UNANSWERED)
    op.create_index(
        "elo_t_dialogs_unanswered",
        "elo_t_dialogs",
        ["tenant_id"],
        postgresql_where=sa.text("handed_off_at IS NOT NULL"),
    )
    _allow("'sending', 'sent', 'failed', 'not_sent'")
    if not settings().events_url:
        op.execute(_FIND_UNSENT)


def downgrade() -> None:
    op.execute(f"DELETE FROM {_STATES} WHERE status = 'not_sent'")
    _allow("'sending', 'sent', 'failed'")
    op.drop_column("elo_t_dialogs", "handed_off_at")


def _allow(statuses: str) -> None:
    op.drop_constraint(op.f(_CHECK), _STATES)
    op.create_check_constraint(op.f(_CHECK), _STATES, f"status IN ({statuses})")
