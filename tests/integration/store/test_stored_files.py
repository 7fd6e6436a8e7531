"""A load and the console's edits lose nothing of each other's, and a pull brings them together."""

import pytest

from elo import configuration
from elo.cli.common import CommandError
from elo.cli.loading import apply
from elo.configuration import ConfigError, snapshots
from elo.domain.incoming import Conflict
from elo.services.acting import Act
from elo.services.settings import editing, folders
from elo.store import catalog
from tests.support.store import sql

SHOP = """\
# Ours
id: 7b0c1f0e-52a4-4d0b-9d38-0c2f6f1a9e11
vertical: services
price_list: prices.csv  # from the till
data:
  name: Shop
  currency: USD
"""
PRICES = "Service,Price\nCut,30\nDye,80\n"


@pytest.fixture
def folder(store, tmp_path, monkeypatch):
    monkeypatch.setattr(catalog, "FRESH_SECONDS", 0)
    sql("TRUNCATE elo_config_versions, elo_config_files, elo_config_edits")
    snapshots.write({"tenants/shop.yaml": SHOP.encode(), "prices.csv": PRICES.encode()}, tmp_path)
    apply(tmp_path)
    return tmp_path


def proposed(price):
    _, draft = editing.draft_of("shop")
    draft.write(PRICES.replace("30", str(price)).encode(), ".csv", "prices.csv", "prices/shop")
    return editing.propose(draft)


def edit(price):
    editing.save(proposed(price), Act("Olga"), "changed the price list", [])


def change(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def running():
    settings = editing.draft_of("shop")[0].settings
    return settings.data["name"], *(
        s.rows[0].price.low for s in settings.price_list.services.values()
    )


def test_a_load_keeps_what_only_the_console_changed_and_takes_the_rest(folder):
    edit(35)
    change(folder / "tenants/shop.yaml", "Shop", "Salon")
    for _ in range(2):
        apply(folder)
        assert running() == ("Salon", 35, 80)


def test_a_file_that_both_changed_is_refused_by_name_until_one_gives_way(folder):
    edit(35)
    change(folder / "prices.csv", "80", "90")
    with pytest.raises(CommandError, match=r"--overwrite prices\.csv"):
        apply(folder)
    with pytest.raises(folders.BothChanged):
        folders.pull(folder)
    assert running() == ("Shop", 35, 80)
    assert "90" in (folder / "prices.csv").read_text()
    apply(folder, overwrite=["prices.csv"])
    assert running() == ("Shop", 30, 90)


def test_a_pulled_file_may_be_changed_and_loaded(folder):
    edit(35)
    change(folder / "tenants/shop.yaml", "Shop", "Salon")
    assert folders.pull(folder) == (["prices.csv"], ["tenants/shop.yaml"])
    change(folder / "prices.csv", "80", "90")
    apply(folder)
    assert running() == ("Salon", 35, 90)


def test_an_edit_after_a_pull_outlives_the_deploy_of_that_pull(folder):
    edit(35)
    folders.pull(folder)
    edit(40)
    apply(folder)
    assert running() == ("Shop", 40, 80)


def test_a_pull_to_another_folder_gives_the_first_no_right_to_overwrite(folder):
    edit(35)
    folders.pull(copy := folder / "copy")
    assert catalog.version_of(configuration.read(copy))
    assert (copy / "tenants/shop.yaml").read_text() == SHOP
    apply(folder)
    assert running() == ("Shop", 35, 80)
    change(folder / "prices.csv", "80", "90")
    with pytest.raises(CommandError):
        apply(folder)


def test_of_two_edits_that_were_read_together_the_second_is_refused(folder):
    first, second = proposed(35), proposed(40)
    editing.save(first, Act("Olga"), "changed the price list", [])
    with pytest.raises(Conflict):
        editing.save(second, Act("Vera"), "changed the price list", [])
    assert running() == ("Shop", 35, 80)


def test_an_edit_made_while_a_load_reads_is_kept(folder, monkeypatch):
    waiting, read = [proposed(35)], snapshots.read

    def read_slowly(*given):
        if waiting:
            editing.save(waiting.pop(), Act("Olga"), "changed the price list", [])
        return read(*given)

    monkeypatch.setattr(snapshots, "read", read_slowly)
    apply(folder)
    assert running() == ("Shop", 35, 80)


def test_a_business_made_in_the_console_stays_until_it_is_dropped(folder):
    _, draft = editing.draft_of("new")
    draft.files |= {
        "tenants/new.yaml": b"id: 8b0c1f0e-52a4-4d0b-9d38-0c2f6f1a9e11\nvertical: travel"
    }
    editing.save(editing.propose(draft), Act("Olga"), editing.ADDED, [])
    assert [*apply(folder)[1].tenants] == ["new", "shop"]
    assert [*apply(folder, drop=["new"])[1].tenants] == ["shop"]


def test_a_tenant_whose_prices_are_under_data_is_edited_too(folder):
    (folder / "tenants/old.yaml").write_text(
        "id: 8b0c1f0e-52a4-4d0b-9d38-0c2f6f1a9e11\nvertical: repair\nschedule: {hours: 9-18}\n"
        "data: {shop: Old, currency: USD, prices: {screen: 90}}\n"
    )
    apply(folder)
    _, draft = editing.draft_of("old")
    draft.put(("data", "name"), "New")
    assert [*editing.propose(draft).changed] == ["tenants/old.yaml"]


def test_a_mistake_names_the_file_in_its_folder(folder):
    change(folder / "prices.csv", "80", "dear")
    with pytest.raises(ConfigError, match=f"^{folder}/prices.csv:3"):
        apply(folder)


def test_a_file_that_two_tenants_read_is_copied_for_the_one_that_edits(folder):
    (folder / "tenants/twin.yaml").write_text(SHOP.replace("7b0c", "8b0c"))
    apply(folder)
    _, draft = editing.draft_of("shop")
    path = draft.write(PRICES.replace("30", "35").encode(), ".csv", "prices.csv", "prices/shop")
    draft.put(("price_list",), path)
    editing.save(editing.propose(draft), Act("Olga"), "changed the price list", [])
    twin = apply(folder)[1].tenants["twin"].price_list
    assert (running()[1], twin.services["cut"].rows[0].price.low) == (35, 30)
