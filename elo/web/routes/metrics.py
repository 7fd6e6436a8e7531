"""Prometheus metrics. They are read from the servers, so any web process gives the same answer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import get_args
from uuid import UUID

from fastapi import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily as Counter
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.core import HistogramMetricFamily as Histogram

from elo import broker
from elo.domain.facts.entities import Usage
from elo.store.catalog import tenants
from elo.store.database import Transaction, snapshot
from elo.store.upkeep import dead_letters, usage
from elo.store.views import turn_counts, workload
from elo.web.access import Calling
from elo.web.routing import guarded_router

router = guarded_router("status")

Names = Mapping[UUID | None, str]
"""The tenants that the caller may see. None stands for work that has no tenant."""


@dataclass
class _Collected:
    metrics: list[Metric]

    def collect(self) -> Iterable[Metric]:
        return self.metrics


@router.get("/metrics", response_class=Response)
def read_metrics(caller: Calling) -> Response:
    """In Prometheus's text format. A tenant's key gets only that tenant's series."""
    known = [caller.tenant(None)] if caller.tenant_id else list(tenants.all().values())
    names = {tenant.id: tenant.name for tenant in known}
    owners: dict[UUID | None, str] = {} if caller.tenant_id else {None: ""}
    owners.update(names.items())
    turn_counts.catch_up()
    with snapshot() as tx:
        metrics = [
            *_turns(tx, names),
            *_models(tx, names),
            *_queues(tx, owners),
            _checkpoints(tx, names),
            _dead_letters(tx, owners),
        ]
    if not caller.tenant_id:
        metrics += _broker()
    return Response(generate_latest(_Collected(metrics)), media_type=CONTENT_TYPE_PLAIN_0_0_4)


def _turns(tx: Transaction, names: Mapping[UUID, str]) -> Iterator[Metric]:
    turns = Counter("elo_turns", "Finished turns.", labels=["tenant", "status"])
    latency = Histogram("elo_turn_latency_seconds", "From accepted to done.", labels=["tenant"])
    failures = Counter(
        "elo_extraction_failures", "Extractions that failed.", labels=["tenant", "context_type"]
    )
    counts = defaultdict(turn_counts.Counts, turn_counts.by_tenant(tx))
    for tenant_id, name in names.items():
        its = counts[tenant_id]
        for status in ("done", "dead"):
            turns.add_metric([name, status], its.turns[status])
        within = accumulate(its.buckets[bound] for bound in turn_counts.BOUNDS)
        latency.add_metric([name], list(zip(turn_counts.BOUNDS, within, strict=True)), its.seconds)
        for code, count in its.failures.items():
            failures.add_metric([name, code], count)
    yield from (turns, latency, failures)


def _models(tx: Transaction, names: Mapping[UUID, str]) -> Iterator[Metric]:
    calls = Counter("elo_model_calls", "Requests to models.", labels=["tenant"])
    tokens = Counter("elo_model_tokens", "Tokens billed.", labels=["tenant", "kind"])
    cost = Counter("elo_model_cost", "As the model's service reports it.", labels=["tenant"])
    totals = usage.by_tenant(tx)
    for tenant_id, name in names.items():
        spent = totals.get(tenant_id, Usage())
        calls.add_metric([name], spent.calls)
        tokens.add_metric([name, "prompt"], spent.prompt_tokens)
        tokens.add_metric([name, "completion"], spent.completion_tokens)
        cost.add_metric([name], spent.cost)
    yield from (calls, tokens, cost)


def _queues(tx: Transaction, names: Names) -> Iterator[Metric]:
    labels = ["tenant", "kind"]
    depth = Gauge("elo_queue_depth", "Work that is stored and not finished.", labels=labels)
    age = Gauge("elo_queue_age_seconds", "How long the oldest of it has waited.", labels=labels)
    queued = workload.queued(tx)
    for tenant_id, name in names.items():
        for kind in workload.KINDS if tenant_id else ["job"]:
            waiting = queued.get((tenant_id, kind), workload.Queued())
            depth.add_metric([name, kind], waiting.depth)
            age.add_metric([name, kind], waiting.age.total_seconds())
    yield from (depth, age)


def _checkpoints(tx: Transaction, names: Mapping[UUID, str]) -> Metric:
    gauge = Gauge("elo_open_checkpoints", "Questions that runs wait on.", labels=["tenant"])
    counts = workload.open_checkpoints(tx)
    for tenant_id, name in names.items():
        gauge.add_metric([name], counts.get(tenant_id, 0))
    return gauge


def _dead_letters(tx: Transaction, names: Names) -> Metric:
    gauge = Gauge("elo_dead_letters", "Work that was given up on.", labels=["tenant", "kind"])
    counts = dict.fromkeys(((n, k) for n in names.values() for k in get_args(dead_letters.Kind)), 0)
    for (tenant_id, kind), count in workload.given_up(tx).items():
        # The administrator also sees the letters of a tenant that has left the configuration.
        if (name := names.get(tenant_id, names.get(None))) is not None:
            counts[name, kind] += count
    for labels, count in counts.items():
        gauge.add_metric(labels, count)
    return gauge


def _broker() -> list[Metric]:
    up = Gauge("elo_broker_up", "1 if Redis answers.")
    tasks = Gauge("elo_broker_tasks", "Celery tasks that wait in Redis.", labels=["queue"])
    present = Gauge("elo_present", "1 if a queue has a worker, or beat runs.", labels=["role"])
    try:
        for queue in broker.Queue:
            tasks.add_metric([queue.value], broker.length_of(queue))
        for role in (*(queue.value for queue in broker.Queue), "beat"):
            present.add_metric([role], broker.is_present(role))
    except broker.UNREACHABLE:
        up.add_metric([], 0)
        return [up]
    up.add_metric([], 1)
    return [up, tasks, present]
