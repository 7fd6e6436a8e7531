"""A run's steps' results, and what they add up to."""

import json
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple, Self

from elo.domain.facts.entities import Usage
from elo.domain.values import Json, Value
from elo.domain.workflows.agent import Agent, Question
from elo.domain.workflows.definition import Workflow
from elo.domain.workflows.transcript import Node, Utterance

RunStatus = Literal["running", "waiting", "done", "blocked", "cancelled", "failed"]

_OUTPUT_IN_TRANSCRIPT = 1500  # characters


class StepResult(Value):
    output: Any = None
    error: str | None = None
    warnings: tuple[str, ...] = ()
    question: Question | None = None
    said: str | None = None
    is_blocked: bool = False
    usage: Usage = Usage()
    finished_at: datetime

    @classmethod
    def of(cls, agent: Agent, output: Any, error: str | None, usage: Usage, now: datetime) -> Self:
        return cls(
            output=output,
            error=error,
            warnings=tuple(agent.warnings),
            question=agent.question,
            said=agent.said,
            is_blocked=agent.is_blocked,
            usage=usage,
            finished_at=now,
        )


Results = Mapping[str, StepResult]


class Verdict(NamedTuple):
    status: RunStatus
    checkpoint: str | None = None


def verdict_on(workflow: Workflow, leg: int, results: Results) -> Verdict:
    """Where a run stands when a leg has ended. `running` means on to the next leg."""
    if any(result.is_blocked for result in results.values()):
        return Verdict("blocked")
    if leg >= len(workflow.legs):  # the workflow ended with a checkpoint, now approved
        return Verdict("done")
    last_phase = workflow.legs[leg][-1]
    if any(step.name not in results or results[step.name].error for step in last_phase):
        return Verdict("failed")
    if last_phase[0].is_checkpoint and results[last_phase[0].name].question:
        return Verdict("waiting", checkpoint=last_phase[0].name)
    return Verdict("running" if leg + 1 < len(workflow.legs) else "done")


def outputs_of(results: Results) -> Json:
    return {name: result.output for name, result in results.items() if not result.error}


def words_of(results: Results, status: RunStatus) -> tuple[str, ...]:
    """What the steps have to say to the customer, now that the run has ended so."""
    every = results.values()
    return tuple(e.said for e in every if e.said and (status == "done" or e.is_blocked))


def step_nodes(workflow: Workflow, results: Results, history: Sequence[Node]) -> Iterator[Node]:
    """The workflow's graph, hung from the dialog's last message."""
    for name, step in workflow.steps.items():
        parents = step.after or [node.id for node in history[-1:]]
        result = results.get(name)
        if result is None or result.error:
            yield Node(name, parents, error=result.error if result else None)
            continue
        output = json.dumps(result.output, ensure_ascii=False)[:_OUTPUT_IN_TRANSCRIPT]
        said = Utterance("assistant", f"{name}: {output}", result.finished_at.timestamp(), name)
        yield Node(name, parents, [said])
