"""A shop's past, in copies of the one dialog and turn that elo itself has written.

A larger history is a longer one: each has the same last days, and the same work still open.
"""

from datetime import timedelta

from tests.support.stack import Stack

WITH_A_PERSON = 50  # dialogs that have not been handed back

# `old-1` is the latest, and the longest. Each other dialog has ten turns.
_DIALOGS = """
    INSERT INTO elo_t_dialogs (tenant_id, dialog_id, current_stage, context, memory, last_seq, mode,
                               timer_at, created_at, updated_at)
    SELECT tenant_id, 'old-' || n, current_stage, context, memory,
           CASE n WHEN 1 THEN :longest ELSE 10 END,
           CASE WHEN n % 10 = 0 AND n <= 10 * :with_a_person THEN 'operator' ELSE 'bot' END,
           now() + interval '1 day', now() - n * :gap, now() - n * :gap
    FROM elo_t_dialogs, generate_series(:dialogs, 1, -1) AS n ORDER BY n DESC
"""
_TURNS = """
    INSERT INTO elo_turns (tenant_id, dialog, seq, trace_id, status, attempt, message, reply,
                           output, extraction, usage, accepted_at, finished_at)
    SELECT turn.tenant_id, dialog.id, n, dialog.id || '-' || n, 'done', 1, message, reply, output,
           extraction, usage, created_at + n * interval '1 ms', created_at + n * interval '1 ms'
    FROM (SELECT * FROM elo_turns LIMIT 1) AS turn, elo_t_dialogs AS dialog,
         generate_series(1, dialog.last_seq) AS n
    WHERE dialog.dialog_id LIKE 'old-%'
"""
_OLD = """
    WITH old AS (
        SELECT *, CAST(substr(dialog_id, 5) AS int) AS n FROM elo_t_dialogs
        WHERE dialog_id LIKE 'old-%'
    )
"""
_THE_REST = (
    """INSERT INTO elo_events (dialog, event, data, created_at)
    SELECT id, event, '{"reason": "person"}', created_at + place * interval '1 s'
    FROM old, unnest(ARRAY['handoff', 'operator_reply']) WITH ORDINALITY AS its (event, place)
    WHERE n % 10 = 0 AND (place = 1 OR n % 20 = 0)""",
    """INSERT INTO elo_acts (tenant_id, dialog, who, what, created_at)
    SELECT tenant_id, id, 'Anna', 'replied', created_at FROM old WHERE n % 10 = 0""",
    """INSERT INTO elo_appointments (id, tenant_id, dialog, service, starts_at, ends_at, buffer,
                                     resources, facts, notes, is_confirmed, created_at)
    SELECT gen_random_uuid(), tenant_id, id, 'appointment', start, start + interval '1h', '0',
           ARRAY['staff_1'], '{}', '{}', false, created_at
    FROM old, date_trunc('hour', created_at + interval '7 days') AS start WHERE n % 5 = 0""",
    """INSERT INTO elo_open_questions (tenant_id, turn, text, outcome, asked_at)
    SELECT old.tenant_id, turn.id, 'Do you sell part ' || n % 5000 || '?', 'none', created_at
    FROM old JOIN elo_turns AS turn ON dialog = old.id AND seq = 1 WHERE n % 5 = 0""",
    """INSERT INTO elo_delivery_states (key, dialog, turn, status)
    SELECT turn.id, dialog, turn.id, 'sent'
    FROM old JOIN elo_turns AS turn ON dialog = old.id WHERE n = 1 OR seq = 1""",
    """INSERT INTO elo_runs (id, tenant_id, dialog, workflow, status, language, context)
    SELECT gen_random_uuid(), tenant_id, id, 'gone:flow', 'done', 'en', '{}' FROM old
    WHERE n % 10 = 5""",
    """INSERT INTO elo_jobs (id, source, tenant_id, dialog, digest, status, finished_at)
    SELECT gen_random_uuid(), 'funnel', tenant_id, id, '', 'done', created_at FROM old
    WHERE n % 5 = 0""",
    """INSERT INTO elo_dead_letters (tenant_id, dialog, kind, reason, payload)
    SELECT tenant_id, id, 'delivery', 'refused', '{}' FROM old WHERE n % 100 = 0""",
    """INSERT INTO elo_usage SELECT DISTINCT tenant_id, CAST(created_at AS date), 9, 900, 90, 0.1
    FROM old ON CONFLICT DO NOTHING""",
)


def fill(stack: Stack, dialogs: int, gap: timedelta) -> None:
    """`gap` lies between one dialog and the next."""
    longest = max(dialogs // 100, 100)
    stack.sql(_DIALOGS, dialogs=dialogs, longest=longest, gap=gap, with_a_person=WITH_A_PERSON)
    stack.sql(_TURNS)
    for statement in _THE_REST:
        stack.sql(_OLD + statement)
    with stack.connection() as connection:  # what the server would have done over the months
        connection.exec_driver_sql("COMMIT")
        connection.exec_driver_sql("VACUUM ANALYZE")
        connection.exec_driver_sql("CHECKPOINT")
    print(f"{stack.sql('SELECT count(*) FROM elo_turns')[0][0]:,} turns in {dialogs:,} dialogs")
