"""elo, the asyncio floor and LangGraph, taking turns round after round."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.speed import chart
from benchmarks.speed.load import Sample, first_messages, measure
from benchmarks.speed.rig import BATCHED, REPAIR, Rig, System, megabytes
from benchmarks.speed.verdicts import Verdict

CHART = Path(__file__).parents[2] / "docs/performance.svg"
ROUNDS = 5
CALLERS = 16


@dataclass
class Entry:
    system: System
    tenant: str
    slow: Sample = field(default_factory=Sample)  # one caller, 300 ms a call
    quick: Sample = field(default_factory=Sample)  # one caller, an instant model
    busy: Sample = field(default_factory=Sample)  # many callers, an instant model

    @property
    def name(self) -> str:
        return self.system.name + (", batched" if self.tenant == BATCHED else "")


def compare(rig: Rig, size: float) -> list[Verdict]:
    with rig.elo() as stack:
        elo = System.of(stack)
        script = _script_from(rig, elo)
        systems = [elo, rig.peer("LangGraph", script), rig.peer("floor", script)]
        entries = [Entry(system, tenant) for tenant in (REPAIR, BATCHED) for system in systems]
        entries.insert(2, Entry(rig.peer("LangGraph, unlocked", script), REPAIR))
        _run_round(rig, [Entry(each.system, each.tenant) for each in entries], size / 2)  # warms up
        for shift in range(ROUNDS):
            _run_round(rig, entries[shift:] + entries[:shift], size)
        _print_table(entries)
    if size >= 1:
        CHART.write_text(chart.draw(_panels(entries)))
    return _verdicts({entry.name: entry for entry in entries})


def _script_from(rig: Rig, elo: System) -> Any:
    """The requests that elo makes for one message, and the output that it commits."""
    rig.stub("delay/0")
    requests = {}
    for tenant in (REPAIR, BATCHED):
        message = next(first_messages(tenant))
        sample = measure(rig, elo, iter([message]), callers=1, seconds=60)
        requests[tenant] = rig.stub("latest")[-sample.calls :]
    return {"requests": requests, "output": sample.last_output}


def _run_round(rig: Rig, entries: list[Entry], size: float) -> None:
    for delay, callers, seconds, name in (
        (0.3, 1, 3.5, "slow"),
        (0, 1, 0.5, "quick"),
        (0, CALLERS, 4, "busy"),
    ):
        rig.stub(f"delay/{delay}")
        for entry in entries:
            messages, sample = first_messages(entry.tenant), getattr(entry, name)
            measure(
                rig, entry.system, messages, callers=callers, seconds=seconds * size, into=sample
            )


def _print_table(entries: list[Entry]) -> None:
    print(
        "| | Calls | p50 / p95 ms, 300 ms model | p50 / p95 ms, instant | Messages/s (range) "
        "| CPU-ms (databases' part) | MB |\n" + "| --- " * 7 + "|"
    )
    for entry in entries:
        busy = entry.busy
        in_databases = busy.per_message(busy.database_cpu_seconds) * 1000
        cells = [
            entry.name,
            f"{busy.per_message(busy.calls):.3g}",
            *(
                f"{each.percentile_ms(50):.0f} / {each.percentile_ms(95):.0f}"
                for each in (entry.slow, entry.quick)
            ),
            f"{busy.rate:.0f} ({min(busy.rates):.0f}–{max(busy.rates):.0f})",
            f"{busy.per_message(busy.cpu_seconds) * 1000 + in_databases:.1f} ({in_databases:.1f})",
            f"{megabytes(entry.system.processes):.0f}",
        ]
        print(f"| {' | '.join(cells)} |")


def _panels(entries: list[Entry]) -> dict[str, dict[str, float]]:
    return {
        "p50 ms with a 300 ms model (less is better)": {
            entry.name: entry.slow.percentile_ms(50) for entry in entries
        },
        "Messages a second (more is better)": {entry.name: entry.busy.rate for entry in entries},
    }


def _verdicts(by_name: dict[str, Entry]) -> list[Verdict]:
    elo, floor = by_name["elo"].slow, by_name["floor"].slow
    rates = {name: entry.busy.rate for name, entry in by_name.items()}
    return [
        Verdict("16 calls of 300 ms: p95 in seconds", elo.percentile_ms(95) / 1000, at_most=1),
        Verdict(
            "p50, to the floor's", elo.percentile_ms(50) / floor.percentile_ms(50), at_most=1.2
        ),
        Verdict(
            "p95, to the floor's", elo.percentile_ms(95) / floor.percentile_ms(95), at_most=1.35
        ),
        Verdict("Throughput, to LangGraph's", rates["elo"] / rates["LangGraph"], at_least=1),
        Verdict("Batched, to unbatched", rates["elo, batched"] / rates["elo"], at_least=2.5),
    ]
