"""The memory of `elo up`, with its servers and Flower, after shops' messages and then trips."""

import itertools
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress

import psutil
import psycopg2
import yaml

from benchmarks.language.cases import OWN, Conversation, load
from benchmarks.speed.load import Dialog, converse, dialog_of
from benchmarks.speed.rig import Options, Rig, System
from benchmarks.speed.verdicts import Verdict, print_table
from elo.local.children import Child
from elo.local.home import Home
from elo.local.ports import free_port
from elo.local.stack import Stack
from elo.settings import SHIPPED_CONFIG
from tests.support.waiting import eventually

SHOP_MESSAGES = 5000
TRIP_MESSAGES = 100


def stack(rig: Rig, options: Options) -> list[Verdict]:
    for server in rig.databases:  # they would take a share of the programs' pages
        server.stop()
    home = Home(rig.servers.folder / "up")
    ports = {name: str(free_port()) for name in ("PORT", "ELO_FLOWER_PORT")}
    up = rig.start(
        "up", [sys.executable, "-m", "elo", "up"], rig.model | ports | {"ELO_HOME": str(home.path)}
    )
    rig.callback(up.stop)
    up.wait_until(lambda: "elo is up" in up.log.read_text())
    running = Stack(home.running())
    key = {"Authorization": f"Bearer {running.api_key}"}
    system, held = System("elo", [running.url], [up], key), {}
    for name, plans_trips, messages in (
        ("Shops", False, SHOP_MESSAGES),
        ("Then trips", True, TRIP_MESSAGES),
    ):
        converse(rig, system, _dialogs(messages * options.size, plans_trips), customers=8)
        eventually(lambda: not _has_running_runs(running))
        held[name] = _megabytes_by_name(up, home)
    shops, trips = held.values()
    rows = [(name, shops[name], size) for name, size in trips.most_common()]
    rows.append(("All", shops.total(), trips.total()))
    cells = ((name, *(f"{size:.0f}" for size in sizes)) for name, *sizes in rows)
    print_table(("PSS, MB", *held), cells)
    return [
        Verdict("The stack's MB for shops", shops.total(), at_most=700),
        Verdict("The stack's MB with trips", trips.total(), at_most=950),
    ]


def _dialogs(messages: float, plans_trips: bool) -> Iterator[Dialog]:
    """The development conversations, over and over with new ids, until there are enough."""
    cases = load(OWN / "tuning.jsonl", Conversation)
    own = [each for each in cases if (each.tenant == "travel") == plans_trips]
    ids = {
        file.stem: yaml.safe_load(file.read_bytes())["id"]
        for file in (SHIPPED_CONFIG / "tenants").glob("*.yaml")
    }
    for case in itertools.cycle(own):
        if messages <= 0:
            return
        messages -= len(case.messages)
        yield dialog_of(ids[case.tenant], case.messages)


def _has_running_runs(running: Stack) -> bool:
    with closing(psycopg2.connect(running.environment["ELO_DATABASE_URL"])) as connection:
        cursor = connection.cursor()
        cursor.execute("SELECT FROM elo_runs WHERE status = 'running'")
        return bool(cursor.rowcount)


def _megabytes_by_name(up: Child, home: Home) -> Counter[str]:
    """A process counts with its descendants, and goes by the name of its marker."""
    markers = home.pid_folders.rglob("*.pid")
    names = {int(each.read_text().split()[0]): each.name.partition(".")[0] for each in markers}
    parent = psutil.Process(up.pid)
    held = Counter({"elo up": parent.memory_full_info().pss / 1e6})
    for child in parent.children():
        for process in (child, *child.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                held[names.get(child.pid, "watchers")] += process.memory_full_info().pss / 1e6
    return held
