import csv
import io
import re

import pytest

from elo.client import Client
from elo.services import exports
from elo.store.views import customers
from tests.integration.replay.conftest import FORMULA
from tests.support.tenants import REPAIR

LATEST_FIRST = ["edited", "asking", "stuck", "late", "rival", "booked"]


def rows_in(content, delimiter):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def test_customers_dialogs_are_listed_in_pages_and_filtered(shop):
    with Client(shop.stack.url, shop.stack.api_key, REPAIR) as client:

        def ids(*days, **filters):
            return [each.dialog_id for each in client.dialogs(*days, **filters)]

        assert ids() == ids(limit=2) == ids("2020-01-01", "2199-01-01") == LATEST_FIRST
        assert ids("2020-01-01") == ids(mode="operator") == []
        assert ids(channel="Web") == ids(stage="details") == ["stuck"]
        assert ids(channel="playground") == ["played"]
        assert ids(client_id=FORMULA) == ["rival"]
        latest = next(client.dialogs())
        assert latest.context["device"]["model"] == "iPhone 13"
        assert ids(updated_since=latest.updated_at) == ["edited"]


@pytest.mark.parametrize("wrong", [{"after": "x"}, {"limit": 0}, {"mode": "cat"}, {"to": "1"}])
def test_a_wrong_filter_is_named(shop, wrong):
    response = shop.stack.http.get("/v1/dialogs", params={"tenant_id": REPAIR} | wrong)
    assert (response.status_code, response.json()["errors"][0]["field"]) == (422, *wrong)


def test_the_console_and_the_command_export_the_same_safe_sheets(shop, elo, monkeypatch):
    monkeypatch.setattr(customers, "_PAGE", 2)
    monkeypatch.setattr(exports, "_PAGE", 2)
    sheets = {}
    for sheet in ("leads", "appointments"):
        content = elo("export", sheet, "repair", "--delimiter", ";").stdout_bytes
        labelled = shop.console.get(f"repair/{sheet}.csv", params={"delimiter": ";"}).content
        ids = [row["dialog_id"] for row in rows_in(content, ";")]
        assert [row["Dialog id"] for row in rows_in(labelled, ";")] == ids
        assert rows_in(elo("export", sheet, "repair", "--to", "2020-01-01").stdout_bytes, ",") == []
        sheets[sheet] = rows_in(content, ";")
    leads = {row["dialog_id"]: row for row in sheets["leads"]}
    assert list(leads) == [name for name in LATEST_FIRST if name != "stuck"]
    cells = [leads["rival"][key] for key in ("owner.label", "owner.phone", "client_id")]
    assert cells == ["Пётр", "'+79037654321", f"'{FORMULA}"]
    visits = [(row["name"], row["start"][-5:]) for row in sheets["appointments"]]
    assert visits == [("Пётр", "15:00"), ("Olga Berg", "17:00"), (f"'{FORMULA}", "10:00")]
    moved = sheets["appointments"][1]
    assert moved["device.model"] == "iPhone 13" and "15:00" not in moved.values()


def test_the_diary_leaves_out_what_the_playground_booked(shop):
    assert shop.played.read()["stage"] == "booked"
    day = shop.played.read()["context"]["booking"]["date"]
    diary = shop.console.get("repair/diary", params={"day": day}).text
    assert "Olga Berg" in diary and not re.search(r"\bAnn\b", diary)


def test_the_console_says_beforehand_that_words_will_reach_nobody(shop):
    ((row,),) = shop.late.sql("SELECT :dialog")
    edit = {"csrf": shop.console.csrf, "path": "problem.type", "value": "battery"}
    shown = shop.console.post(f"repair/dialogs/{row}/correct", data=edit)
    assert shown.status_code == 428 and "will not get these words" in shown.text


def test_the_overview_counts_customers_only(shop):
    page = shop.console.get("repair/funnel").text

    def figure(name):
        return re.search(rf'id="{name}".*?<b>(.*?)</b>', page, re.DOTALL)[1]

    assert "6 dialogs begun" in page
    assert figure("stage-greeting") == "6"
    assert [*map(figure, ("conversion", "appointments", "unaided"))] == ["33%", "2", "83%"]
    assert 'id="cost"' not in page  # no model was called
    assert figure("first-reply") == "–"  # with no events URL, the only reply reached nobody
    assert figure("failed-device.brand") == "1"  # asking for a person is no failure
    assert "failed-owner" not in page
