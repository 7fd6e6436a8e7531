"""One plain case of each kind of fault that spoilt input has shown."""

import pytest
from pydantic import ValidationError
from sqlalchemy.exc import DataError

from elo import configuration
from elo.channels.events import StaffReply, Status
from tests.fuzz.mutations import INCOMPRESSIBLE
from tests.support.store import sql
from tests.support.tenants import REPAIR


def test_a_value_too_long_for_an_index_is_no_outage_to_wait_out(store):
    begin = "INSERT INTO elo_t_dialogs (tenant_id, dialog_id) VALUES (:tenant, :id)"
    with pytest.raises(DataError, match="index row size"):
        sql(begin, tenant=REPAIR, id=INCOMPRESSIBLE)


@pytest.mark.parametrize("odd", [INCOMPRESSIBLE, ["7"], None], ids=["long", "list", "null"])
def test_an_event_with_an_unstorable_id_cannot_be_read(odd):
    with pytest.raises(ValidationError):
        StaffReply(id="1", chat=odd, text="Hello")
    with pytest.raises(ValidationError):
        Status(id=odd)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"price_list: {'a' * 300}.csv", "is not a file"),
        (f"knowledge: [{'a' * 300}.md]", "is not a file"),
        ('overrides: {"a\\0": off}', "holds a NUL"),
    ],
    ids=lambda text: text[:12],
)
def test_a_tenants_odd_line_is_refused_with_its_number(tmp_path, line, cause):
    (tmp_path / "tenants").mkdir()
    sound = f"id: {REPAIR}\nvertical: travel\ndata: {{currency: USD}}"
    (tmp_path / "tenants/shop.yaml").write_text(f"{sound}\n{line}")
    with pytest.raises(configuration.ConfigError, match=f"shop.yaml:4: .*{cause}"):
        configuration.read(tmp_path)
