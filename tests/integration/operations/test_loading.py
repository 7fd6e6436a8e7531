"""No slip with `elo config load` takes a business offline."""

import os
import shutil
from uuid import UUID

import pytest
from typer.testing import CliRunner

from elo.cli import app
from elo.domain.dialog.inbound import Inbound
from elo.domain.scheduling.orders import Booking
from elo.local.home import Home
from elo.services.appointments import desk
from elo.services.turns.accept import accept
from elo.settings import SHIPPED_CONFIG, settings
from elo.store import catalog
from elo.store.access import keys
from elo.store.catalog.in_use import TERMINAL_PREFIX
from tests.support import tenants
from tests.support.store import sql

SHOP = "00000000-0000-4000-8000-0000000000aa"


@pytest.fixture
def own(store, tmp_path, monkeypatch):
    """A folder with one tenant, `shop`, that has been loaded."""
    monkeypatch.setattr(catalog, "FRESH_SECONDS", 0)
    sql("TRUNCATE elo_t_dialogs, elo_keys CASCADE")
    (tmp_path / "own/tenants").mkdir(parents=True)
    (tmp_path / "own/tenants/shop.yaml").write_text(f"{{id: {SHOP}, vertical: travel}}")
    assert load(tmp_path / "own") is None
    return tmp_path / "own"


def load(*arguments):
    """The refusal, if there is one."""
    refusal = CliRunner().invoke(app, ["config", "load", *map(str, arguments)]).exception
    return refusal and str(refusal)


def loaded():
    return {tenant.name for tenant in catalog.tenants.all().values()}


def write_to_shop(dialog_id="anna"):
    accept(catalog.tenants.get(UUID(SHOP)), Inbound(tenant_id=SHOP, dialog_id=dialog_id, text="hi"))


def test_with_no_folder_named_it_loads_the_last_one_again(own):
    (own / "tenants/shop.yaml").rename(own / "tenants/store.yaml")
    assert load() is None
    assert loaded() == {"store"}


@pytest.mark.parametrize(("is_same_database", "tenant"), [(True, "running"), (False, "shop")])
def test_the_running_stacks_folder_comes_first(own, tmp_path, is_same_database, tenant):
    other = shutil.copytree(own, tmp_path / "other")
    (other / "tenants/shop.yaml").rename(other / "tenants/running.yaml")
    url = os.environ["ELO_DATABASE_URL"] if is_same_database else "postgresql://host/another"
    with Home(settings().home).announce({"ELO_CONFIG": str(other), "ELO_DATABASE_URL": url}):
        assert load() is None
    assert loaded() == {tenant}


@pytest.mark.parametrize("use", [write_to_shop, lambda: keys.create(UUID(SHOP))])
def test_a_tenant_with_data_is_dropped_only_by_name(own, use):
    use()
    assert "--drop shop" in load(SHIPPED_CONFIG)
    assert "have data: shop" in load(SHIPPED_CONFIG, "--drop", "shoq")
    assert loaded() == {"shop"}
    assert load(SHIPPED_CONFIG, "--drop", "shop") is None
    assert loaded() == set(tenants.catalog().tenants)


def test_a_mistyped_id_counts_as_dropping_the_tenant(own):
    write_to_shop()
    (own / "tenants/shop.yaml").write_text(f"{{id: {SHOP[:-1]}b, vertical: travel}}")
    assert "another id" in load(own)


def test_trials_in_the_terminal_do_not_keep_a_tenant(own):
    write_to_shop(f"{TERMINAL_PREFIX}1")
    assert load(SHIPPED_CONFIG) is None


def test_a_load_gives_the_warnings_of_a_check(own):
    (own / "tenants/shop.yaml").write_text(f"{{id: {SHOP}, vertical: travel, knowledge: faq.csv}}")
    (own / "faq.csv").write_text("question,answer\nCards?,Yes\nCards?,No")
    for command in ("check", "load"):
        said = CliRunner().invoke(app, ["config", command, str(own)]).output
        assert 'faq.csv:3: "Cards?" has another answer in faq.csv:2' in said


def test_a_schedule_with_coming_visits_is_dropped_only_by_name(own):
    file, bare = own / "tenants/shop.yaml", f"id: {SHOP}\nvertical: services\nprice_list: p.csv\n"
    bare += "data: {currency: USD, name: Shop}\n"
    (own / "p.csv").write_text("Service,Price,Length\nCut,$10,1h")
    file.write_text(bare + "schedule: {hours: {mon-sun: 9-18}}")
    assert load(own) is None
    order = Booking(start="2130-03-04T10:00", service="cut", name="Ada")
    desk.book(catalog.tenants.get(UUID(SHOP)), order)
    file.write_text(bare)
    assert "no longer have a `schedule`: shop" in load(own)
    assert load(own, "--drop", "shop.schedule") is None
    assert load(own) is None
