"""A worker's part of a turn, in this process. No file is fetched, and nothing is delivered."""

from elo.services.turns import attempts, extract
from elo.services.turns.commit import commit
from tests.support.store import sql


def finish_turns():
    """Raises where a worker would make a dead letter."""
    while dialog := sql("SELECT min(dialog) FROM elo_turns WHERE status = 'pending'"):
        tenant, turn, attempt, *_ = attempts.begin(dialog)
        found = extract.from_turn(turn, attempt, list(tenant.context_types))
        assert [each for each in found if each.get("error")] == []
        commit(attempts.read(turn, attempt), [found])


def forget_dialogs():
    sql("DELETE FROM elo_t_dialogs; DELETE FROM elo_dead_letters")
