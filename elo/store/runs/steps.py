"""A run as its workers see it: claimed a leg at a time, its steps' results kept by input hash."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self
from uuid import UUID

from sqlalchemy import ColumnElement, case, func, select, update
from sqlalchemy.dialects.postgresql import insert

from elo.domain.values import Json
from elo.domain.workflows.agent import Document
from elo.domain.workflows.runs import StepResult
from elo.store import leases
from elo.store.database import Record, Transaction, transaction
from elo.store.tables import runs, step_results

IS_CURRENT = runs.c.steps[step_results.c.step].astext == step_results.c.input_hash
"""Joins a run to the results that its present revision uses."""


@dataclass(frozen=True)
class Run:
    """One attempt at one leg."""

    id: UUID
    attempt: int
    tries: int
    tenant_id: UUID
    dialog: int
    workflow: str
    revision: int
    leg: int
    language: str
    context: Json

    @classmethod
    def of(cls, row: Record) -> Self:
        return cls(**{name: getattr(row, name) for name in cls.__annotations__})


def _is_held(run_id: UUID, attempt: int) -> ColumnElement[bool]:
    return (runs.c.id == run_id) & (runs.c.attempt == attempt) & (runs.c.status == "running")


def claim(run_id: UUID) -> Run | None:
    is_due = (runs.c.id == run_id) & (runs.c.status == "running") & leases.is_free(runs)
    with transaction() as tx:
        row = tx.first(update(runs).where(is_due).values(leases.claimed(runs)).returning(runs))
    return Run.of(row) if row else None


def lock_if_held(tx: Transaction, run: Run) -> bool:
    held = select(runs.c.id).where(_is_held(run.id, run.attempt))
    return bool(tx.first(held.with_for_update(key_share=True)))


def read(run_id: UUID, attempt: int) -> tuple[Run, dict[str, StepResult]] | None:
    """Renews the lease. None if the attempt is over."""
    renewal = update(runs).where(_is_held(run_id, attempt)).values(leases.renewed())
    with transaction() as tx:
        row = tx.first(renewal.returning(runs))
        return (Run.of(row), results_of(tx, run_id)) if row else None


def results_of(tx: Transaction, run_id: UUID) -> dict[str, StepResult]:
    rows = tx.execute(
        select(step_results.c.step, step_results.c.result)
        .join(runs)
        .where(runs.c.id == run_id, IS_CURRENT)
        .order_by(step_results.c.finished_at)
    )
    return {row.step: StepResult.model_validate(row.result) for row in rows}


def reuse(run: Run, step: str, input_hash: str) -> bool:
    """Adopts an earlier result for the same reads, if there is a good one."""
    good = select(step_results.c.step).where(
        step_results.c.run_id == run.id,
        step_results.c.step == step,
        step_results.c.input_hash == input_hash,
        step_results.c.result["error"].as_string().is_(None),
    )
    with transaction() as tx:
        if is_there := bool(tx.first(good)):
            _adopt(tx, run, step, input_hash)
    return is_there


def keep(
    run: Run, step: str, input_hash: str, result: StepResult, documents: Sequence[Document]
) -> None:
    """A late result is kept for reuse, but joins no revision that it was not made for."""
    values = {
        "revision": run.revision,
        "result": result.as_json(),
        "documents": [document.as_json() for document in documents],
        "finished_at": func.now(),
    }
    with transaction() as tx:
        tx.execute(
            insert(step_results)
            .values(run_id=run.id, step=step, input_hash=input_hash, **values)
            .on_conflict_do_update(
                index_elements=["run_id", "step", "input_hash"],
                set_={"executions": step_results.c.executions + 1} | _if_failed_before(values),
            )
        )
        _adopt(tx, run, step, input_hash, **({} if result.error else {"tries": 0}))


def _if_failed_before(values: Json) -> Json:
    """A good result is never replaced, for later steps may have read it."""
    has_failed = step_results.c.result["error"].as_string().is_not(None)
    new = insert(step_results).excluded
    return {name: case((has_failed, new[name]), else_=step_results.c[name]) for name in values}


def _adopt(tx: Transaction, run: Run, step: str, input_hash: str, **changes: object) -> None:
    steps = runs.c.steps.concat({step: input_hash})
    tx.execute(update(runs).where(_is_held(run.id, run.attempt)).values(steps=steps, **changes))
