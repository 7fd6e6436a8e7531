from datetime import date
from typing import Annotated

import pytest

from elo.domain.workflows.definition import input_hash
from elo.domain.workflows.runs import StepResult, verdict_on
from elo.workflow import Agent, Checkpoint, Data, Fact, Option, Workflow
from tests.support.tenants import MONDAY


def parts(
    count: Annotated[int, Fact("order.count")], price: Annotated[int, Data("price")] = 5
) -> int:
    return count * price


def labour(day: Annotated[date, Fact("order.day")]) -> int:
    return day.day


def total(agent: Agent, parts: int, labour: int) -> int:
    agent.ask("Go on?", [Option(code="yes", label="Yes")])
    return parts + labour


def invoice(total: int) -> str:
    return str(total)


FLOW = Workflow([parts, labour], Checkpoint(total), invoice)
HELD = {"context": {"order": {"count": 2, "day": "2030-03-04"}}}


def agent():
    return Agent(today=MONDAY.date(), services=None)


def test_legs_are_cut_after_checkpoints():
    names = [[[step.name for step in phase] for phase in leg] for leg in FLOW.legs]
    assert names == [[["parts", "labour"], ["total"]], [["invoice"]]]


def test_a_step_gets_typed_values_and_its_defaults():
    outputs = [step.call(step.inputs(HELD), agent()) for step in FLOW.phases[0]]
    assert outputs == [10, 4]
    assert FLOW.facts == {"order.count", "order.day"}


def test_only_a_change_in_what_a_step_reads_changes_its_hash():
    changed = {"context": {"order": {"count": 3, "day": "2030-03-04"}}}
    same = [input_hash(s.inputs(HELD)) == input_hash(s.inputs(changed)) for s in FLOW.phases[0]]
    assert same == [False, True]


@pytest.mark.parametrize(
    ("phases", "cause"),
    [
        ([invoice], "invoice reads total, which is no earlier step"),
        ([parts, parts], "two steps are called parts"),
        ([[parts, labour, total]], "total reads labour"),
        ([[parts, Checkpoint(labour)]], "cannot run beside"),
        ([parts, []], "a phase needs"),
    ],
)
def test_a_graph_that_cannot_run_is_refused(phases, cause):
    with pytest.raises(ValueError, match=cause):
        Workflow(*phases)


def test_only_a_checkpoint_may_ask():
    step = Workflow([parts, labour], total).steps["total"]
    with pytest.raises(TypeError, match=r"Checkpoint\(total\)"):
        step.call({"parts": 1, "labour": 1}, agent())


@pytest.mark.parametrize(
    ("leg", "results", "status"),
    [
        (0, {"total": {}}, "running"),
        (0, {"parts": {"error": "boom"}, "total": {}}, "running"),
        (0, {"total": {"question": {"text": "?", "options": []}}}, "waiting"),
        (0, {"parts": {"is_blocked": True}}, "blocked"),
        (0, {"total": {"error": "boom"}}, "failed"),
        (1, {"invoice": {}}, "done"),
    ],
)
def test_the_verdict_on_a_leg(leg, results, status):
    given = {name: StepResult(finished_at=MONDAY, **result) for name, result in results.items()}
    assert verdict_on(FLOW, leg, given).status == status
