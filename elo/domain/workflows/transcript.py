"""Collects the messages upstream of a node, in order and once each, for that node's prompt."""

import heapq
import math
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from elo.domain.values import Value

PROMPT_BUDGET = 12_000  # characters
_MOST_NAMED = 10


@dataclass(frozen=True, slots=True)
class Utterance:
    role: str
    content: str
    timestamp: float
    id: str | None = None

    @property
    def identity(self) -> Hashable:
        return (self.role, self.content, self.timestamp) if self.id is None else self.id


@dataclass(frozen=True, slots=True)
class Node:
    """A turn or a step's result."""

    id: str
    parents: Sequence[str] = ()
    utterances: Sequence[Utterance] = ()
    error: str | None = None


class Transcript(Value):
    messages: tuple[Utterance, ...]
    has_errors: bool
    error_nodes: tuple[str, ...]
    is_complete: bool  # no upstream node failed or is missing
    warning: str | None  # for the node, which runs all the same
    omitted: int  # the oldest messages, left out to fit the budget

    def as_prompt(self) -> list[dict[str, str]]:
        return [{"role": said.role, "content": said.content} for said in self.messages]


class CycleError(ValueError):
    def __init__(self, nodes: Sequence[str]) -> None:
        super().__init__(f"nodes form a cycle: {' -> '.join([*nodes, nodes[0]])}")
        self.nodes = tuple(nodes)


def collect(
    nodes: Iterable[Node], target: str, prompt: Utterance | None = None, budget: int | None = None
) -> Transcript:
    """Returns what was said upstream of `target`, then `prompt`.

    `budget` is in characters of content. The prompt counts towards it, and is always kept.
    """
    upstream, missing = _upstream(_by_id(nodes), target)
    ordered, said = _in_order(upstream, target)
    history = _once_each(said, prompt)
    ending = [prompt] if prompt else []
    room = math.inf if budget is None else budget - sum(len(last.content) for last in ending)
    omitted = _overflow(history, room)
    failed = [node.id for node in ordered if node.error is not None]
    warnings = [
        f"Upstream nodes {trouble}: {_listed(ids)}."
        for trouble, ids in (("have errors", failed), ("are missing", sorted(missing)))
        if ids
    ]
    return Transcript(
        messages=(*history[omitted:], *ending),
        has_errors=bool(failed),
        error_nodes=tuple(failed),
        is_complete=not warnings,
        warning=" ".join(warnings) or None,
        omitted=omitted,
    )


def _by_id(nodes: Iterable[Node]) -> dict[str, Node]:
    graph: dict[str, Node] = {}
    for node in nodes:
        if graph.setdefault(node.id, node) != node:
            raise ValueError(f"two different nodes are called {node.id}")
    return graph


def _upstream(graph: Mapping[str, Node], target: str) -> tuple[dict[str, Node], set[str]]:
    """Finds the target's ancestors breadth first, and the parents that the graph lacks."""
    if target not in graph:
        raise ValueError(f"no node is called {target}")
    reached, missing = {target: graph[target]}, set()
    queue = deque([target])
    while queue:
        for parent in graph[queue.popleft()].parents:
            if parent not in graph:
                missing.add(parent)
            elif parent not in reached:
                reached[parent] = graph[parent]
                queue.append(parent)
    return reached, missing


def _in_order(graph: Mapping[str, Node], target: str) -> tuple[list[Node], list[Utterance]]:
    """Sorts by Kahn's algorithm, taking the earliest message among the nodes that are ready.

    Sorting by time afterwards would let clock skew put an answer before its question.
    """
    waits_for = {node.id: set(filter(graph.get, node.parents)) for node in graph.values()}
    children = defaultdict(list)
    for child, parents in waits_for.items():
        for parent in parents:
            children[parent].append(child)

    def place(node_id: str, position: int) -> tuple[float, str, int]:
        """Ranks a ready node. One with nothing to say goes first, to free its children."""
        utterances = graph[node_id].utterances
        moment = utterances[position].timestamp if position < len(utterances) else -math.inf
        return moment, node_id, position

    ready = sorted(place(node_id, 0) for node_id, parents in waits_for.items() if not parents)
    ordered: list[Node] = []
    said: list[Utterance] = []
    while ready:
        _, node_id, position = heapq.heappop(ready)
        if node_id == target:
            return ordered, said
        node = graph[node_id]
        if position < len(node.utterances):
            said.append(node.utterances[position])
            heapq.heappush(ready, place(node_id, position + 1))
            continue
        ordered.append(node)
        for child in children[node_id]:
            waits_for[child].remove(node_id)
            if not waits_for[child]:
                heapq.heappush(ready, place(child, 0))
    raise CycleError(_cycle_above(target, waits_for))


def _cycle_above(node_id: str, waits_for: Mapping[str, set[str]]) -> list[str]:
    """Finds a cycle by walking up from a stuck node, since each waits for another."""
    steps: dict[str, int] = {}
    while node_id not in steps:
        steps[node_id] = len(steps)
        node_id = min(waits_for[node_id])
    return list(steps)[steps[node_id] :][::-1]


def _once_each(said: Iterable[Utterance], prompt: Utterance | None) -> list[Utterance]:
    first: dict[Hashable, Utterance] = {}
    for utterance in said:
        first.setdefault(utterance.identity, utterance)
    if prompt:
        first.pop(prompt.identity, None)
    return list(first.values())


def _overflow(history: Sequence[Utterance], room: float) -> int:
    """Counts the oldest messages that must go for the rest to fit."""
    for count in range(len(history), 0, -1):
        room -= len(history[count - 1].content)
        if room < 0:
            return count
    return 0


def _listed(ids: Sequence[str]) -> str:
    unnamed = len(ids) - _MOST_NAMED
    return ", ".join(ids[-_MOST_NAMED:]) + (f" and {unnamed} more" if unnamed > 0 else "")
