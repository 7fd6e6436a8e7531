"""The run's businesses, and the ways by which each is reached."""

from collections.abc import Mapping
from pathlib import Path

import yaml

from benchmarks.chaos import ledger
from elo.domain.values import Json
from tests.support.messengers import MESSENGERS
from tests.support.messengers.base import Messenger
from tests.support.tenants import REPAIR, catalog, copy_of_config

# Ledgers. The first has a task for each context type, and the others are batched, which is cheaper.
# The last keeps only the latest entry and asks no model, which is cheapest.
DIRECT, HOOKED, POLLED, BULK = (f"00000000-0000-4000-8000-00000000c4a{n}" for n in range(4))
BARBER = "00000000-0000-4000-8000-00000000c4b0"

ACCOUNTS = {REPAIR: "repair", HOOKED: "travel", POLLED: "garage"}  # as the stubs name them
SITE = "https://shop.example.com"

HTTP, TASK, LIST, WEB_CHAT, DESK = "HTTP", "elo.ingest", "list", "web chat", "the diary's API"
AWAITED_TASK = "elo.ingest, awaited"
TASKS = (TASK, AWAITED_TASK)
WEBHOOKS = [f"{name} webhook" for name in MESSENGERS]
POLLING = [f"{name} polling" for name in MESSENGERS if name != "whatsapp"]
LEDGER_BY_WAY = {
    **dict.fromkeys([HTTP, *TASKS], DIRECT),
    **dict.fromkeys([WEB_CHAT, *WEBHOOKS], HOOKED),
    **dict.fromkeys(POLLING, POLLED),
}

# What Avito's webhook missed is fetched after what followed it.
UNORDERED = ("avito webhook",)


def write_config(folder: Path, stubs: Mapping[str, Messenger], public_url: str) -> Path:
    """The shipped configuration with these tenants, and with channels for `repair`."""

    def channels(tenant_id: str, ways: list[str]) -> Json:
        names = (way.split()[0] for way in ways)
        return {name: stubs[name].settings(ACCOUNTS[tenant_id]) for name in names}

    def reached_from_outside(tenant_id: str, ways: list[str]) -> Json:
        web = {"web": {"origins": [SITE]}}
        return {"public_url": public_url, "channels": channels(tenant_id, ways) | web}

    plain = {
        "vertical": "ledger",
        "overrides": dict.fromkeys(catalog().shared.context_types, "off"),
    }
    batched = plain | {"batch": True}
    unread = dict.fromkeys(ledger.vertical()["context_types"].keys() - {"latest"}, "off")
    files = {
        "verticals/ledger": ledger.vertical(),
        "tenants/direct": plain | {"id": DIRECT},
        "tenants/hooked": batched | {"id": HOOKED} | reached_from_outside(HOOKED, WEBHOOKS),
        "tenants/polled": batched | {"id": POLLED, "channels": channels(POLLED, POLLING)},
        "tenants/bulk": batched | {"id": BULK, "overrides": plain["overrides"] | unread},
        "tenants/repair": {"batch": True} | reached_from_outside(REPAIR, WEBHOOKS),
        "tenants/barber": {
            "id": BARBER,
            "vertical": "services",
            "batch": True,
            "price_list": "barber.csv",
            "data": {"currency": "USD"},
            "schedule": {"hours": "9-18", "staff": ["Anna", "Boris"]},
        },
    }
    copy_of_config(folder)
    (folder / "barber.csv").write_text("Service,Price,Length\nHaircut,30,1h\n")
    for name, content in files.items():
        with (folder / f"{name}.yaml").open("a") as file:
            file.write(f"\n{yaml.safe_dump(content)}")
    return folder
