"""The same calls in elo, LangGraph, DBOS and plain asyncio, taking turns round after round."""

from dataclasses import dataclass, field

from benchmarks.speed.load import Sample, first_messages, measure, script_from
from benchmarks.speed.rig import BATCHED, REPAIR, Options, Rig, System
from benchmarks.speed.verdicts import Verdict, against_record, print_table

CALLERS = 16
PEERS = ("LangGraph", "LangGraph, unlocked", "DBOS", "floor")


@dataclass
class Entry:
    system: System
    tenant: str = REPAIR
    slow: Sample = field(default_factory=Sample)  # one caller, 300 ms a call
    busy: Sample = field(default_factory=Sample)  # many callers, an instant model

    @property
    def name(self) -> str:
        return self.system.name + (", batched" if self.tenant == BATCHED else "")


def compare(rig: Rig, options: Options) -> list[Verdict]:
    with rig.elo() as stack:
        systems = [System.of(stack)]
        script = script_from(rig, systems[0], (REPAIR, BATCHED))
        systems += [] if options.alone else [rig.peer(name, script) for name in PEERS]
        entries = [*map(Entry, systems), *(Entry(system, BATCHED) for system in systems[:2])]
        for entry in entries:  # warms up
            measure(rig, entry.system, first_messages(entry.tenant), callers=CALLERS, seconds=2)
        for shift in range(options.rounds):
            _run_round(rig, entries[::-1] if shift % 2 else entries, options.size)
    _print(entries)
    return [] if options.alone else _verdicts({entry.name: entry for entry in entries})


def _run_round(rig: Rig, entries: list[Entry], size: float) -> None:
    for delay, callers, seconds, name in ((0.3, 1, 1.2, "slow"), (0, CALLERS, 1.8, "busy")):
        rig.stub(f"delay/{delay}")
        for entry in entries:
            messages, sample = first_messages(entry.tenant), getattr(entry, name)
            measure(
                rig, entry.system, messages, callers=callers, seconds=seconds * size, into=sample
            )


def _print(entries: list[Entry]) -> None:
    def row(entry: Entry) -> list[str]:
        busy = entry.busy
        in_databases = busy.per_message(busy.database_cpu_seconds) * 1000
        return [
            entry.name,
            f"{busy.per_message(busy.calls):.3g}",
            f"{entry.slow.percentile_ms(50):.0f} / {entry.slow.percentile_ms(95):.0f}",
            f"{busy.rate:.0f} ({min(busy.rates):.0f}–{max(busy.rates):.0f})",
            f"{busy.per_message(busy.cpu_seconds) * 1000 + in_databases:.0f} ({in_databases:.0f})",
        ]

    headings = ["", "Calls a message", "p50 / p95 ms, 300 ms model", "Messages/s (range)"]
    print_table([*headings, "CPU-ms a message (databases' part)"], map(row, entries))


def _verdicts(by_name: dict[str, Entry]) -> list[Verdict]:
    def throughput(title: str, ours: str, theirs: str) -> Verdict:
        rates = zip(by_name[ours].busy.rates, by_name[theirs].busy.rates, strict=True)
        return against_record(title, [a / b for a, b in rates])

    medians = zip(by_name["elo"].slow.medians, by_name["floor"].slow.medians, strict=True)
    return [
        against_record("p50, to the floor's", [a / b for a, b in medians], more_is_better=False),
        throughput("Throughput, to LangGraph's", "elo", "LangGraph"),
        throughput("Throughput, to DBOS's", "elo", "DBOS"),
        throughput("Batched throughput, to LangGraph's", "elo, batched", "LangGraph, batched"),
    ]
