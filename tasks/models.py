"""A chord's members: which context types each takes, and what they return."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.entities import OUTCOMES, Message, Outcome
from elo.domain.values import Json
from elo.extraction import extract_batch
from elo.llm import gateway
from elo.settings import settings


def shares_of(tenant: Tenant) -> list[list[str]]:
    """The context types of each member of a chord: one each, unless they are batched."""
    codes, batch = list(tenant.context_types), tenant.settings.batch
    is_batched = settings().llm_batch if batch is None else batch
    return [codes] if is_batched else [[code] for code in codes]


def extract(tenant: Tenant, codes: Sequence[str], message: Message) -> list[Json]:
    """The catalog may have changed under a running chord, so unknown codes are passed over."""
    known = [tenant.context_types[code] for code in codes if code in tenant.context_types]
    complete = partial(gateway.complete_or_recall, tenant, message)
    outcomes = extract_batch(known, message, settings().extraction_mode, complete)
    plain: list[Json] = OUTCOMES.dump_python(outcomes, mode="json", exclude_defaults=True)
    return plain


def outcomes_in(results: Sequence[list[Json]], tenant: Tenant) -> list[Outcome]:
    every = chain.from_iterable(results)
    return OUTCOMES.validate_python(each for each in every if each["code"] in tenant.context_types)
