"""How long a customer waits: elo in `auto`, beside LangGraph making one call a message."""

from collections.abc import Iterable
from uuid import uuid4

import yaml

from benchmarks.language.cases import OWN, Conversation, load
from benchmarks.speed.load import Dialog, Sample, converse, distinct, script_from
from benchmarks.speed.rig import BATCHED, ROUNDS, Options, Rig, System
from benchmarks.speed.verdicts import Verdict, against_record, print_table
from elo.settings import SHIPPED_CONFIG
from tests.support.stack import Stack
from tests.support.waiting import eventually

CUSTOMERS = 6
PACE = 0.35  # seconds from one message of a customer to the next, so that all get the same load
_GREETINGS = ("Hello from Boston, my Pixel 7 is wet", "Здравствуйте, я из Москвы, у меня самсунг")


def conversations(rig: Rig, options: Options) -> list[Verdict]:
    """Each round plays another fifth of the development conversations."""
    dialogs = development_dialogs()
    tenants = sorted({dialog[0]["tenant_id"] for dialog in dialogs})
    peers = [] if options.alone else [_langgraph(rig, tenants)]
    with rig.elo("auto") as stack:
        systems = [System.of(stack), *peers]
        samples = {system.name: Sample() for system in systems}
        for system in systems:  # warms up; the rules build their tables on first use
            greetings = [_dialog(each, map(distinct, _GREETINGS)) for each in tenants * 8]
            converse(rig, system, greetings, customers=CUSTOMERS)
        _calls_until_runs_rest(rig, stack)
        rig.stub("delay/0.3")
        for number in range(options.rounds):
            share = dialogs[number::ROUNDS]
            share = share[:: max(round(1 / options.size), 1)]
            for system in systems[::-1] if number % 2 else systems:
                sample = samples[system.name]
                converse(rig, system, share, customers=CUSTOMERS, pace=PACE, into=sample)
                sample.calls += _calls_until_runs_rest(rig, stack)
    headings = ("", "Messages", "Calls a message", "Median reply, ms", "p95 reply, ms")
    print_table(headings, (_row(name, sample) for name, sample in samples.items()))
    if options.alone:
        return []
    medians = zip(samples["LangGraph"].medians, samples["elo"].medians, strict=True)
    return [against_record("LangGraph's median reply, to elo's", [a / b for a, b in medians])]


def _langgraph(rig: Rig, tenants: list[str]) -> System:
    """Its one call is elo's batched request, which has every context type in its schema."""
    with rig.elo(workers=1) as stack:
        script = script_from(rig, System.of(stack), [BATCHED])
    requests = dict.fromkeys(tenants, script["requests"][BATCHED])
    return rig.peer("LangGraph", script | {"requests": requests})


def _calls_until_runs_rest(rig: Rig, stack: Stack) -> int:
    """A trip is still being planned after its last reply, which is not the next system's cost."""
    before = rig.stub("calls")
    eventually(lambda: not stack.sql("SELECT 1 FROM elo_runs WHERE status = 'running'"))
    return rig.stub("calls") - before


def development_dialogs() -> list[Dialog]:
    ids = {
        file.stem: yaml.safe_load(file.read_bytes())["id"]
        for file in (SHIPPED_CONFIG / "tenants").glob("*.yaml")
    }
    cases = load(OWN / "tuning.jsonl", Conversation)
    return [_dialog(ids[case.tenant], case.messages) for case in cases]


def _dialog(tenant: str, texts: Iterable[str]) -> Dialog:
    dialog = str(uuid4())
    return [{"tenant_id": tenant, "dialog_id": dialog, "text": text} for text in texts]


def _row(name: str, sample: Sample) -> list[str]:
    waits = (f"{sample.percentile_ms(percent):.0f}" for percent in (50, 95))
    return [name, str(len(sample.latencies)), f"{sample.per_message(sample.calls):.2f}", *waits]
