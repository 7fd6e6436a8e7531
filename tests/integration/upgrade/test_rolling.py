"""This release goes on working on what the next one has migrated, loaded and stored."""

import threading

import pytest

from elo.domain.dialog.inbound import Inbound
from elo.services.turns.accept import accept
from elo.store import catalog, dialogs, readiness, schema
from elo.store.database import transaction
from tests.support import tenants
from tests.support.store import sql
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("store")


def test_a_catalog_with_a_key_of_the_next_release_is_read():
    for table in (catalog.catalog_tables.tenants, catalog.catalog_tables.stages):
        sql(f"""UPDATE {table.name} SET definition = definition::jsonb || '{{"novelty": 1}}'""")
    with transaction() as tx:
        assert catalog.load(tx)[1] == tenants.catalog()


def test_a_dialog_with_a_key_of_the_next_release_is_read():
    message = Inbound(tenant_id=tenants.REPAIR, dialog_id="newer", text="hello")
    tenant = catalog.tenants.get(message.tenant_id)
    accept(tenant, message)
    dialog = sql("""UPDATE elo_t_dialogs SET memory = '{"novelty": 1}' RETURNING id""")
    with transaction() as tx:
        assert dialogs.find(tx, tenant, dialog).state.mode == "bot"


def test_a_process_waits_on_an_older_schema_and_a_newer_one_is_left_alone(caplog):
    sql("UPDATE elo_alembic_version SET version_num = :older", older=schema.revisions()[-2])
    waiting = threading.Thread(target=readiness.wait_for_migrations, daemon=True)
    waiting.start()
    eventually(lambda: "elo migrate" in caplog.text)
    assert waiting.is_alive()
    sql("UPDATE elo_alembic_version SET version_num = '9999'")
    eventually(lambda: not waiting.is_alive())
    schema.upgrade()
    assert schema.current() == "9999"
