"""A turn's own steps, run in the test's process with no worker between them."""

from elo.domain.dialog.inbound import Inbound
from elo.services.turns import attempts, commit, extract
from elo.services.turns.accept import accept
from elo.store import dialogs
from elo.store.database import snapshot
from tests.support.store import sql


def dialog_of(tenant, key):
    with snapshot() as tx:
        return dialogs.find(tx, tenant, key)


def say(tenant, dialog_id, text, **fields):
    """Returns the reply."""
    accept(tenant, Inbound(tenant_id=tenant.id, dialog_id=dialog_id, text=text, **fields))
    return answer(tenant, dialog_id)


def answer(tenant, key):
    """Runs the turn that waits in the dialog, and returns the reply."""
    claim = attempts.begin(dialog_of(tenant, key).id)
    found = extract.from_turn(claim.turn, claim.attempt, list(tenant.context_types))
    commit.commit(attempts.read(claim.turn, claim.attempt), [found])
    return sql("SELECT reply FROM elo_turns WHERE id = :id", id=claim.turn)
