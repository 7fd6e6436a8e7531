"""A chord's members: which context types each takes, and what they return."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from elo import logs
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.entities import OUTCOMES, Message, Outcome
from elo.domain.values import Json
from elo.llm import gateway
from elo.services.holding import holding
from elo.services.turns import attempts
from elo.settings import settings
from elo.store import tables

MemberResult = list[Json]


def codes_by_member(tenant: Tenant) -> list[list[str]]:
    """One context type for each member of the chord, unless they are batched."""
    codes, batch = list(tenant.context_types), tenant.settings.batch
    is_batched = settings().llm_batch if batch is None else batch
    return [codes] if is_batched else [[code] for code in codes]


def from_turn(turn_id: int, attempt: int, codes: Sequence[str]) -> MemberResult:
    """A model's failure is a value. An outage of ours raises, and the turn is tried again."""
    with holding(tables.turns, turn_id, attempt):
        if not (turn := attempts.read(turn_id, attempt)):
            return []
        with logs.about(**turn.subject):
            return from_message(turn.tenant, turn.message, codes, is_for_a_turn=True)


def from_message(
    tenant: Tenant, message: Message, codes: Sequence[str], *, is_for_a_turn: bool = False
) -> MemberResult:
    """The catalog may have changed under a running chord, so unknown codes are passed over."""
    from elo.extraction import extract_batch  # the rules are large, and few workers need them

    known = [tenant.context_types[code] for code in codes if code in tenant.context_types]
    complete = partial(gateway.complete_or_recall, tenant, message)
    outcomes = extract_batch(
        known, message, settings().extraction_mode, complete, is_for_a_turn=is_for_a_turn
    )
    plain: MemberResult = OUTCOMES.dump_python(outcomes, mode="json", exclude_defaults=True)
    return plain


def aggregate(tenant: Tenant, results: Sequence[MemberResult]) -> list[Outcome]:
    """A member may have run on a worker of the next release, so unknown keys are passed over."""
    known = (each for each in chain(*results) if each["code"] in tenant.context_types)
    return OUTCOMES.validate_python(known, extra="ignore")
