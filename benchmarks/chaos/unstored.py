"""Which `elo.ingest` tasks may be missing, since the guarantees begin only once one is stored."""

from collections.abc import Collection, Mapping, Sequence

from benchmarks.chaos.evidence import Record, Spell
from benchmarks.chaos.parts import Part
from benchmarks.chaos.tenants import TASK

# kombu pops a task and then notes that it holds it. Each of these can fall between the two.
DROP_ONE = (("kill", "courier.1"), ("crash", "redis"))


def excused(
    parts: Sequence[Part],
    records: Mapping[str, Record],
    wiped: Collection[str],
    spells: Sequence[Spell],
) -> set[str]:
    """Those that were in Redis when it was wiped, and one for each fault that can drop one."""
    missing = sorted(
        (sent_at, part.id_of(index))
        for part in parts
        if part.way == TASK
        for index, sent_at in enumerate(records[part.name].acknowledged)
        if part.moves[index].text not in (turn.text for turn in records[part.name].turns)
    )
    unexplained = [(sent_at, id) for sent_at, id in missing if id not in wiped]
    for spell in sorted(spells, key=lambda spell: spell.ended):
        earlier = [task for task in unexplained if task[0] <= spell.ended]
        if (spell.action, spell.target) in DROP_ONE and earlier:
            unexplained.remove(earlier[-1])
    return {id for _, id in set(missing) - set(unexplained)}
