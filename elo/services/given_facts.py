"""Facts from an operator or another app, read as if the customer had been asked for them."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import commands
from elo.domain.dialog.commands import Giver, Names
from elo.domain.dialog.state import DialogState, Source, message_for, shown
from elo.domain.facts.merging import Offer, doubts_in, merge, normalized, offers_in, unsure_in
from elo.domain.facts.paths import is_filled
from elo.domain.incoming import MAX_TEXT, Refused
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.values import Json
from elo.services.turns import extract

_EXACT = {"enum", "pattern", "format"}


class Facts(NamedTuple):
    values: Json  # by path
    names: Names


def read(tenant: Tenant, state: DialogState, facts: Json, name: str, by: Giver) -> Facts:
    """A model may be called, so no lock should be held."""
    given = dict(commands.by_path(tenant, facts, name))
    offers: dict[str, Offer] = {}
    for path, value in given.items():
        as_given = {path: Offer(value, Source(by=by))}
        try:
            found = _reading(tenant, state, path, value) or as_given
        except Refused as refusal:
            if by == "operator" or not _fits(tenant, path, value):
                raise Refused(f"{name}.{path}", str(refusal)) from None
            found = as_given  # a program may know values that the readers do not
        offers |= {each: found[each] for each in found if each == path or each not in given}
    values = {path: offer.value for path, offer in offers.items()}
    return Facts(values, {path: offer.name for path, offer in offers.items() if offer.name})


def _reading(tenant: Tenant, state: DialogState, path: str, value: Any) -> dict[str, Offer] | None:
    """With what the same words say of the type's other fields, as a model does of its brand."""
    if not (words := _words_to_read(tenant, path, value)):
        return None
    now, kind = datetime.now(UTC), tenant.fields[path][0]
    asking = DialogState(stage=state.stage, context=state.context, language=state.language)
    asking.asked = path
    message = message_for(tenant, asking, words, now)
    outcomes = extract.aggregate(tenant, [extract.from_message(tenant, message, [kind.code])])
    if path in (found := offers_in(tenant, outcomes, None)):
        return found
    asking.language = OWN_LANGUAGE
    if doubt := doubts_in(tenant, outcomes).get(path):
        raise Refused(path, merge(tenant, asking, {}, now, {path: doubt}).refusals.get(path, words))
    if unsure := unsure_in(tenant, outcomes, None).get(path):
        guess = unsure.name or shown(tenant, asking, path, unsure.value)
        if guess == words:
            return {path: unsure}
        raise Refused(path, f"If you mean “{guess}”, write it so.")
    raise Refused(path, commands.unusable(tenant, path, words))


def _words_to_read(tenant: Tenant, path: str, value: Any) -> str | None:
    """None for a value that has only one meaning, so that the rules need not be loaded."""
    kind, field = tenant.fields[path]
    is_free_text = isinstance(value, str) and not _EXACT & kind.properties[field].keys()
    if not kind.rule or not is_filled(value) or (_fits(tenant, path, value) and not is_free_text):
        return None
    if isinstance(value, dict) and value.keys() == set(kind.properties[field].get("required", ())):
        value = " ".join(map(str, value.values()))
    return value.strip()[:MAX_TEXT] if isinstance(value, str) else None


def _fits(tenant: Tenant, path: str, value: Any) -> bool:
    kind, field = tenant.fields[path]
    return not kind.schema_fault(field, normalized(tenant, path, value))
