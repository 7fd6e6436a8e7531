"""How long a customer waits: elo in `auto`, beside LangGraph making one call a message."""

import shutil
from collections.abc import Iterator
from datetime import timedelta

from benchmarks.conversations import salon
from benchmarks.conversations.__main__ import SETS
from benchmarks.conversations.customer import PHONE, Customer
from benchmarks.speed.load import Dialog, Sample, converse, dialog_of, distinct, script_from
from benchmarks.speed.rig import BATCHED, ROUNDS, Options, Rig, System
from benchmarks.speed.verdicts import Verdict, against_record, print_table

SALON = SETS["salon"]
CUSTOMERS = 6
PACE = 0.35  # seconds from one message of a customer to the next, so that all get the same load
_GREETINGS = ("Hello, is a manicure free on Friday", "Здравствуйте, хочу стрижку в пятницу")


def conversations(rig: Rig, options: Options) -> list[Verdict]:
    """Each round plays another fifth of the salon's conversations."""
    if not SALON.file.exists():
        print(f"Skipped, since {SALON.folder} is not part of the repository")
        return []
    dialogs = list(_salon_dialogs())
    tenant = dialogs[0][0]["tenant_id"]
    shutil.copytree(SALON.folder, rig.config, dirs_exist_ok=True)
    peers = [] if options.alone else [_langgraph(rig, tenant)]
    with rig.elo("auto") as stack:
        systems = [System.of(stack), *peers]
        samples = {system.name: Sample() for system in systems}
        for system in systems:  # warms up; the rules build their tables on first use
            greetings = [dialog_of(tenant, map(distinct, _GREETINGS)) for _ in range(24)]
            converse(rig, system, greetings, customers=CUSTOMERS)
        rig.stub("delay/0.3")
        for number in range(options.rounds):
            share = dialogs[number::ROUNDS]
            share = share[:: max(round(1 / options.size), 1)]
            for system in systems[::-1] if number % 2 else systems:
                sample = samples[system.name]
                converse(rig, system, share, customers=CUSTOMERS, pace=PACE, into=sample)
    headings = ("Messages", "Calls a message", "Median reply, ms", "p95 reply, ms")
    rows = (_row(name, sample) for name, sample in samples.items())
    print_table(("", *headings, "CPU-ms a message"), rows)
    if options.alone:
        return []
    medians = zip(samples["LangGraph"].medians, samples["elo"].medians, strict=True)
    return [against_record("LangGraph's median reply, to elo's", [a / b for a, b in medians])]


def _langgraph(rig: Rig, tenant: str) -> System:
    """Its one call is elo's batched request, which has every context type in its schema."""
    with rig.elo(workers=1) as stack:
        script = script_from(rig, System.of(stack), [BATCHED])
    return rig.peer("LangGraph", script | {"requests": {tenant: script["requests"][BATCHED]}})


def _salon_dialogs() -> Iterator[Dialog]:
    """Each has a phone number and a fortnight of its own, so that it finds an empty diary."""
    phones = {words[PHONE] for words in salon.WORDS.values()}
    for number, played in enumerate(salon.play_all(SALON.file, SALON.folder, "rules")):
        phone, sent_at = f"+1 415 556 {number:04}", salon.MONDAY + timedelta(weeks=2 * number)
        texts = (phone if text in phones else text for text in _texts_of(played.customer))
        yield dialog_of(str(played.customer.chat.tenant.id), texts, sent_at=sent_at.isoformat())


def _texts_of(customer: Customer) -> list[str]:
    return [line.removeprefix("> ") for line in customer.transcript if line.startswith("> ")]


def _row(name: str, sample: Sample) -> list[str]:
    waits = (f"{sample.percentile_ms(percent):.0f}" for percent in (50, 95))
    calls = sample.per_message(sample.calls)
    cpu_ms = sample.per_message(sample.cpu_seconds + sample.database_cpu_seconds) * 1000
    return [name, str(len(sample.latencies)), f"{calls:.2f}", *waits, f"{cpu_ms:.0f}"]
