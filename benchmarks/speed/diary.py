"""Whether ten times the appointments slows a turn that offers times."""

import itertools
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import yaml

from benchmarks.speed.load import Messages, Sample, distinct, measure
from benchmarks.speed.rig import Options, Rig, System
from benchmarks.speed.verdicts import Verdict
from tests.support.stack import Stack

SHOP = "00000000-0000-4000-8000-0000000000d1"
APPOINTMENTS = 100_000  # in the larger diary
STAFF = 20
HOURS_TAKEN = 8  # of each one's eleven, every day
A_DAY = STAFF // 2 * HOURS_TAKEN  # on rotas of two days on and two off

# Half lie in the past. The smaller diary has every tenth of the same rows, so its days are emptier.
# Member of staff s, counted from 0, is on when (day + s) % 4 < 2, where today is day 0.
_FILL = f"""
    WITH dialog AS (
        INSERT INTO elo_t_dialogs (tenant_id, dialog_id)
        SELECT :shop, n FROM generate_series(0, :count - 1, :every) AS n
        RETURNING id, tenant_id, CAST(dialog_id AS int) AS n
    ), appointment AS (
        INSERT INTO elo_appointments (id, tenant_id, dialog, service, starts_at, ends_at, buffer,
                                      resources, facts, notes, is_confirmed, updated_at)
        SELECT gen_random_uuid(), tenant_id, id, 'appointment', start, start + interval '1h', '0',
               ARRAY['staff_' || place / 2 * 4 + ((place % 2 - day) % 4 + 4) % 4 + 1],
               '{{}}', '{{}}', false, now() - interval '1 week'
        FROM dialog, date_trunc('day', now(), 'UTC') AS today,
            LATERAL (SELECT n / {A_DAY} - :count / {2 * A_DAY} AS day,
                            n % {A_DAY} / {HOURS_TAKEN} AS place) AS shift,
            LATERAL (SELECT today + interval '24h' * day
                                  + interval '1h' * (9 + n % {HOURS_TAKEN}) AS start) AS its
        RETURNING id, tenant_id, resources, starts_at, ends_at
    )
    INSERT INTO elo_occupancy (appointment, resource, tenant_id, during)
    SELECT id, resources[1], tenant_id, tstzrange(starts_at, ends_at) FROM appointment
"""


def diary(rig: Rig, options: Options) -> list[Verdict]:
    repair = yaml.safe_load((rig.config / "tenants/repair.yaml").read_text())
    today = datetime.now(UTC).date()
    staff = {
        f"staff_{n + 1}": {"rota": {"pattern": "2/2", "from": today - timedelta(n)}}
        for n in range(STAFF)
    }
    schedule = {"hours": "9-20", "staff": staff}
    rig.add_config("tenants/busy.yaml", repair | {"id": SHOP, "schedule": schedule})
    small, large = Sample(), Sample()
    with rig.elo("rules") as of_small, rig.elo("rules") as of_large:
        pairs = ((of_small, small), (of_large, large))
        for stack, every in ((of_small, 10), (of_large, 1)):
            _fill(rig, stack, round(APPOINTMENTS * options.size), every)
        for _, (stack, sample) in itertools.product(range(options.rounds), pairs):
            measure(rig, System.of(stack), _questions(), callers=1, seconds=2, into=sample)
            assert sample.last_output["options"], "the turn offered no times"
    before, after = (sample.percentile_ms(50) for sample in (small, large))
    print(f"p50 of offering times: {before:.1f} ms, and {after:.1f} ms with ten times the diary")
    return [Verdict("p50 of offering times, growth", after / before, at_most=1.2)]


def _fill(rig: Rig, stack: Stack, count: int, every: int) -> None:
    stack.sql(_FILL, shop=SHOP, count=count, every=every)
    with stack.connection() as connection:  # what the server would have done over the months
        connection.exec_driver_sql("COMMIT")
        connection.exec_driver_sql("VACUUM ANALYZE")
        connection.exec_driver_sql("CHECKPOINT")
    print(f"{stack.sql('SELECT count(*) FROM elo_occupancy')[0][0]:,} appointments")
    measure(rig, System.of(stack), _questions(), callers=4, seconds=4)


def _questions() -> Messages:
    while True:
        text = f"{distinct('Hello')}. What times do you have tomorrow?"
        yield {"tenant_id": SHOP, "dialog_id": str(uuid4()), "text": text}
