"""A worker's memory, a second worker, and agents side by side."""

import itertools
import statistics
import time

from benchmarks.speed.load import Messages, distinct, first_messages, measure
from benchmarks.speed.rig import BATCHED, REPAIR, TRAVEL, Options, Rig, System, megabytes
from benchmarks.speed.verdicts import Verdict
from tests.support.stack import Stack

MESSAGES = 10_000
_TALKS = (
    (BATCHED, ("Hi, I dropped my iPhone 13", "the screen is cracked", "how much is it?")),
    (BATCHED, ("Здравствуйте, у меня самсунг", "не заряжается", "меня зовут Ольга")),
    (BATCHED, ("my Pixel 7 got wet", "it does not turn on", "where are you?")),
    (BATCHED, ("сломался айфон 12", "батарея садится", "сколько стоит?")),
    (TRAVEL, ("I want to see Lisbon", "from Boston", "two adults")),
)


def memory(rig: Rig, options: Options) -> list[Verdict]:
    """One worker in `auto` mode, which loads the rules' tables and calls the model too.

    Four conversations in five are batched, to keep the run short.
    """
    rig.stub("delay/0")
    messages, readings = _conversations(), []
    with rig.elo("auto", workers=1) as stack:
        for _ in range(10):
            tenth = itertools.islice(messages, round(MESSAGES * options.size / 10))
            measure(rig, System.of(stack), tenth, callers=8, seconds=600)
            readings.append(megabytes([stack.process("worker")]))
    print("MB after each tenth of the messages:", *(f"{each:.0f}" for each in readings))
    return [
        Verdict("A worker's MB", max(readings), at_most=250),
        Verdict("Its growth over the second half", readings[-1] / readings[4], at_most=1.05),
    ]


def _conversations() -> Messages:
    for number, (tenant, texts) in enumerate(itertools.cycle(_TALKS)):
        for text in texts:
            yield {"tenant_id": tenant, "dialog_id": f"talk-{number}", "text": distinct(text)}


def workers(rig: Rig, options: Options) -> list[Verdict]:
    """With a model that takes three seconds, a worker runs out of threads long before CPU."""
    rates = []
    for count in (1, 2):
        with rig.elo(workers=count) as stack:
            rig.stub("delay/0")
            measure(rig, System.of(stack), first_messages(), callers=16, seconds=8)
            rig.stub("delay/3")
            messages = itertools.islice(first_messages(), count * max(round(32 * options.size), 8))
            rates.append(measure(rig, System.of(stack), messages, callers=16, seconds=120).rate)
    print(f"Messages a second: {rates[0]:.2f} with one worker, {rates[1]:.2f} with two")
    return [Verdict("Two workers, to one", rates[1] / rates[0], at_least=1.8)]


def agents(rig: Rig, options: Options) -> list[Verdict]:
    """Three agents of one second each, from the request to the finished run."""
    tenants = {"in_turn": f"{REPAIR[:-2]}c1", "together": f"{REPAIR[:-2]}c2"}
    for flow, tenant in tenants.items():
        waiting = {"behavior_type": "WAIT_EXTERNAL", "workflow": f"{__package__}.flows:{flow}"}
        stages = [
            {"code": "working", **waiting},
            {"code": "done", "behavior_type": "TERMINAL_SUCCESS"},
        ]
        rig.add_config(f"verticals/{flow}.yaml", {"stages": stages})
        rig.add_config(f"tenants/{flow}.yaml", {"id": tenant, "vertical": flow})
    with rig.elo("rules", workers=1) as stack:
        rounds = [[_run_seconds(stack, each) for each in tenants.values()] for _ in range(5)]
    in_turn, together = map(statistics.median, zip(*rounds, strict=True))
    print(f"Seconds: {in_turn:.2f} one after another, {together:.2f} in one phase")
    return [Verdict("Three agents in one phase, times faster", in_turn / together, at_least=2.7)]


def _run_seconds(stack: Stack, tenant: str) -> float:
    began = time.perf_counter()
    run = (
        stack.http.post("/v1/runs", json={"tenant_id": tenant, "input": {}})
        .raise_for_status()
        .json()
    )
    status = "SELECT status FROM elo_runs WHERE id = :id"
    while (state := stack.sql(status, id=run["id"])[0].status) != "done":
        if state != "running" or time.perf_counter() - began > 60:
            raise RuntimeError(f"the run is {state}")
        time.sleep(0.01)
    return time.perf_counter() - began
