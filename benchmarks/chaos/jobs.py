"""Compares a trace of the Redis list with the calls that were made and the results pushed."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from benchmarks.chaos.findings import Finding, Harm
from benchmarks.chaos.parts import Part
from benchmarks.chaos.redis_watch import Tally


def check(
    part: Part, tallies: Sequence[Tally], keys: Mapping[str, set[str]], wiped: Collection[str]
) -> Iterator[Finding]:
    """`tallies` has one for each stretch between wipes, and `keys` each job's Idempotency-Keys."""
    for tally in tallies:
        yield from _within(part, tally)
    counted = [{result["task_id"] for result in tally.results} for tally in tallies]
    for index, move in enumerate(part.moves):
        id = part.id_of(index)
        made = len(keys.get(id, ()))
        if not any(id in each for each in counted) and (made or id not in wiped):
            yield Finding(Harm.LOST, f"{id} has no result")
        # Once a wipe has taken its count, an item that comes again is a new job.
        if made > max(sum(id in each for each in counted), 1) or made > 1 + move.is_sent_twice:
            yield Finding(Harm.DOUBLED, f"{id} became {made} jobs")


def _within(part: Part, tally: Tally) -> Iterator[Finding]:
    for id, times in Counter(result["task_id"] for result in tally.results).items():
        if times > 1:
            yield Finding(Harm.DOUBLED, f"{id} has {times} results")
    for result in tally.results:
        if result["result"] != {"status": 200, "body": {"task_id": result["task_id"]}}:
            yield Finding(Harm.LOST, f"{result['task_id']} has not its own answer: {result}")
    if tally.counter != len(tally.results):
        harm = Harm.LOST if tally.counter < len(tally.results) else Harm.DOUBLED
        yield Finding(harm, f"{part.name} counts {tally.counter} of {len(tally.results)} results")
    elif tally.status != ("complete" if tally.counter >= len(part.moves) else "pending"):
        yield Finding(Harm.STUCK, f"{part.name} is {tally.status} with {tally.counter} results")
