"""The tenants of these tests' stack, and ways to set a scene in it."""

from uuid import uuid4

from elo.domain.signatures import secret_for
from tests.support.dialogs import Chat
from tests.support.http import Reply
from tests.support.tenants import TRAVEL
from tests.support.waiting import eventually

SHOP, NAMED, PACED, QUIET = (f"00000000-0000-4000-8000-0000000000b{n}" for n in range(4))
SECRET, NAMED_SECRET = secret_for(b"o" * 32), secret_for(b"n" * 32)
BACKLOG = 400

CONFIG = {
    "tenants/shop.yaml": f"{{id: {SHOP}, vertical: echo, block3_url: 'OWN_URL/block3'}}",
    "tenants/named.yaml": f"{{id: {NAMED}, vertical: echo, block3_url: 'OWN_URL/block3',"
    " webhook_secret_env: NAMED_SECRET}",
    "tenants/quiet.yaml": f"{{id: {QUIET}, vertical: echo}}",
    "tenants/paced.yaml": f"{{id: {PACED}, vertical: paced}}",
    "verticals/echo.yaml": "stages: [{code: done, behavior_type: SUCCESS, say: Thank you.}]",
    "verticals/paced.yaml": """
domains: [electronics]
context_types:
  paint:
    description: The colour wanted.
    schema: {type: object, properties: {colour: {enum: [red]}}}
    rule: {use: vocabulary, field: colour, values: {red: [red]}}
stages:
  - code: asking
    behavior_type: COLLECT_REQUIRED
    fields: [{path: device.model, ask: "Which phone?"}]
  - code: pricing
    behavior_type: WAIT_EXTERNAL
    workflow: tests.support.slow_flow:flow
  - code: priced
    behavior_type: COLLECT_REQUIRED
    fields: [{path: paint.colour, ask: "Which colour?"}]
  - {code: done, behavior_type: SUCCESS}
""",
}


def price(_request):
    return Reply(json={"price": 100})


def at_a_checkpoint(stack, **fields):
    chat = Chat(stack, TRAVEL)
    chat.say("Boston to Lisbon on May 3 for 6 nights, 2 people, budget $500.", **fields)
    assert chat.run()["status"] == "waiting"
    return chat


def letters_of(chat):
    """The ids of the dialog's dead letters, once it has any."""
    query = "SELECT id FROM elo_dead_letters WHERE dialog = :dialog ORDER BY id"
    return eventually(lambda: [row.id for row in chat.sql(query)])


def refused(stack, message):
    """Sends a message that no worker will accept, and gives its dead letter's id."""
    mark = str(uuid4())
    stack.celery.send_task("elo.ingest", [message | {"mark": mark}], queue="elo.turns")
    query = "SELECT id FROM elo_dead_letters WHERE strpos(payload, :mark) > 0"
    return eventually(lambda: stack.sql(query, mark=mark))[0].id


def fill(stack, tenant_id, count, table, columns, values):
    """Makes `count` dialogs with one row each in the table, and wakes no worker."""
    stack.sql(
        f"""WITH made AS (
            INSERT INTO elo_t_dialogs (tenant_id, dialog_id, last_seq)
            SELECT :tenant, 'filler ' || gen_random_uuid(), 1 FROM generate_series(1, :count)
            RETURNING id, tenant_id, dialog_id
        ) INSERT INTO {table} (tenant_id, dialog, {columns})
        SELECT tenant_id, id, {values} FROM made""",
        tenant=tenant_id,
        count=count,
    )


def drop_fillers(stack):
    stack.sql("DELETE FROM elo_t_dialogs WHERE dialog_id LIKE 'filler %'")
