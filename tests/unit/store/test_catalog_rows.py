import json
from collections import defaultdict
from types import SimpleNamespace

from elo.store.catalog.rows import put_together, taken_apart
from tests.support.tenants import catalog


def test_a_catalog_comes_back_whole_from_its_rows():
    whole = catalog().as_json()
    whole["tenants"]["repair"]["overrides"] = {"urgency": "off", "device": {"model": "big"}}
    given = type(catalog()).model_validate(whole)
    shared, rows = taken_apart(given)
    stored = defaultdict(list)
    for table, its_rows in rows.items():
        stored[table] = [SimpleNamespace(**row) for row in json.loads(json.dumps(its_rows))]
    assert put_together(shared, stored).as_json() == given.as_json()
