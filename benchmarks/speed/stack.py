"""The memory of `elo up`, with its servers and Flower, after a hundred messages."""

import itertools
import sys
from collections import Counter
from contextlib import suppress

import psutil

from benchmarks.speed.conversations import development_dialogs
from benchmarks.speed.load import converse
from benchmarks.speed.rig import Options, Rig, System
from benchmarks.speed.verdicts import Verdict, print_table
from elo.local.children import Child
from elo.local.home import Home
from elo.local.ports import free_port
from elo.local.stack import Stack

MESSAGES = 100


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
    dialogs = development_dialogs()[::5]  # of every tenant and language
    totals = itertools.accumulate(map(len, dialogs))
    enough = next((n for n, total in enumerate(totals, 1) if total >= MESSAGES), None)
    sample = converse(rig, System("elo", [running.url], [up], key), dialogs[:enough], customers=8)
    held = _megabytes_by_name(up, home)
    rows = [*held.most_common(), (f"All, after {len(sample.latencies)} messages", held.total())]
    print_table(("Process", "PSS, MB"), ((name, f"{size:.0f}") for name, size in rows))
    return [Verdict("The stack's MB", held.total(), at_most=700)]


def _megabytes_by_name(up: Child, home: Home) -> Counter[str]:
    """A process counts with its descendants, and goes by the name of its marker."""
    markers = home.nurseries.rglob("*.pid")
    names = {int(each.read_text().split()[0]): each.name.partition(".")[0] for each in markers}
    parent = psutil.Process(up.pid)
    held = Counter({"elo up": parent.memory_full_info().pss / 1e6})
    for child in parent.children():
        for process in (child, *child.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                held[names.get(child.pid, "watchers")] += process.memory_full_info().pss / 1e6
    return held
