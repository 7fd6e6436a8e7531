"""The migration that builds customers' records from the rows of schema 0018."""

import json
from uuid import uuid4

from elo.store import database, schema
from tests.support.model import settings_from
from tests.support.store import sql

TENANT = uuid4()
VISIT = """
    WITH dialog AS (
        INSERT INTO elo_t_dialogs (tenant_id, dialog_id, channel) VALUES (:tenant, :id, :channel)
        RETURNING id
    ), turn AS (
        INSERT INTO elo_turns (tenant_id, dialog, seq, trace_id, message)
        SELECT :tenant, id, 1, :id, CAST(:message AS jsonb) FROM dialog
    ), visit AS (
        INSERT INTO elo_appointments (id, tenant_id, dialog, service, starts_at, ends_at, buffer,
                                      resources, name, phone, facts, notes, is_confirmed)
        SELECT gen_random_uuid(), :tenant, id, 'cut', '2130-03-04 10:00Z', '2130-03-04 11:00Z', '0',
               CAST(:resources AS text[]), :id, :phone, '{}', '{}', false
        FROM dialog RETURNING *
    )
    INSERT INTO elo_occupancy
    SELECT id, unnest(resources), tenant_id, tstzrange(starts_at, ends_at) FROM visit
"""
AFTER = """
    SELECT json_object_agg(a.name, json_build_array(
        c.name, c.phone, l.vouched_by, a.needs_attention,
        EXISTS (SELECT FROM elo_occupancy WHERE appointment = a.id)))
    FROM elo_appointments a
    LEFT JOIN elo_customers c ON c.id = a.customer_id
    LEFT JOIN elo_customer_dialogs l ON l.dialog = a.dialog
"""


def test_visits_with_one_number_get_one_record_and_the_playgrounds_give_up_their_time(servers):
    number = "+14155550142"
    with settings_from({"ELO_DATABASE_URL": servers.new_database()}):
        schema.upgrade("0018")
        for id, channel, phone, vouched in [
            ("desk", None, "+1 (415) 555-0142", None),
            ("chat", "whatsapp", None, number),
            ("typed", "web", number, None),
            ("clash", "web", None, None),
            ("trial", "playground", number, None),
        ]:
            message, resources = json.dumps({"client_phone": vouched}), [id] * (id != "clash")
            sql(
                VISIT,
                tenant=TENANT,
                id=id,
                channel=channel,
                phone=phone,
                message=message,
                resources=resources,
            )
        schema.upgrade()
        after, records = sql(AFTER), sql("SELECT count(*) FROM elo_customers")
        database.engine().dispose()
    assert records == 2
    assert after == {
        "desk": ["desk", number, None, None, True],
        "chat": ["desk", number, "channel", None, True],
        "typed": ["desk", number, None, None, True],
        "clash": ["clash", None, None, "nobody_free", False],
        "trial": [None, None, None, None, False],
    }
