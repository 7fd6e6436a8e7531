"""Facts from an operator or another app, read as if the customer had been asked for them."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, Literal

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.commands import Set
from elo.domain.dialog.merging import merge
from elo.domain.dialog.prompts import Prompt
from elo.domain.dialog.state import DialogState, label_of, shown
from elo.domain.facts.paths import is_filled, is_under
from elo.domain.incoming import MAX_TEXT, Refused
from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.text.translatable import Translatable
from elo.domain.text.words import split
from elo.domain.understanding import message_for
from elo.domain.understanding.readings import doubts_in, facts_in
from elo.domain.values import Json
from elo.services.turns import extract

Giver = Literal["api", "operator"]

_EXACT = {"enum", "pattern", "format"}


def read(
    tenant: Tenant,
    state: DialogState,
    facts: Json,
    name: str,
    by: Giver,
    warnings: list[str] | None = None,
) -> tuple[Set, ...]:
    """A model may be called, so no lock should be held.

    Where a person will see `warnings` first, a text that cannot be read whole is kept as typed.
    """
    given = dict(_by_path(tenant, facts, name))
    commands: dict[str, Set] = {}
    for path, value in given.items():
        as_given, may_warn = [Set(path=path, value=value)], _is_free_text(tenant, path, value)
        may_warn &= warnings is not None and _fits(tenant, path, value)
        try:
            found = _reading(tenant, state, path, value) or as_given
            is_kept = _is_cut_short(found, value) and (may_warn or _is_a_name(tenant, path))
        except Refused as refusal:
            if not (may_warn or (by == "api" and _fits(tenant, path, value))):
                raise Refused(f"{name}.{path}", refusal.args[0]) from None
            is_kept = True  # a program may know values that the readers do not
        if is_kept and warnings is not None:
            warnings.append(Translatable("“%(typed)s” is kept just as you typed it.", typed=value))
        is_exact = by == "operator" and _is_a_name(tenant, path)  # in its case too
        found = as_given if is_kept or is_exact else found
        commands |= {
            each.path: each for each in found if each.path == path or each.path not in given
        }
    for each in commands.values() if by == "api" else ():
        check_schema(tenant, each.path, tenant.normalized(each.path, each.value), name)
    return tuple(Set(path=e.path, value=e.value, name=e.name, by=by) for e in commands.values())


def check_schema(tenant: Tenant, path: str, value: Any, name: str) -> None:
    context_type, field = tenant.fields[path]
    if is_filled(value) and (fault := context_type.schema_fault(field, value)):
        raise Refused(f"{name}.{path}", f"breaks the schema's `{fault}`")


def _by_path(tenant: Tenant, facts: Json, name: str, under: str = "") -> Iterator[tuple[str, Any]]:
    """Facts may be nested as in the context, or keyed by dotted path."""
    for key, value in facts.items():
        path = f"{under}{key}"
        if path in tenant.fields:
            yield path, value
        elif isinstance(value, dict) and any(is_under(known, [path]) for known in tenant.fields):
            yield from _by_path(tenant, value, name, f"{path}.")
        else:
            raise Refused(f"{name}.{path}", f"is not a field of {tenant.name}")


def _reading(tenant: Tenant, state: DialogState, path: str, value: Any) -> list[Set] | None:
    """With what the same words say of the type's other fields, as a model does of its brand."""
    if not (words := _words_to_read(tenant, path, value)):
        return None
    now, kind = datetime.now(UTC), tenant.fields[path][0]
    asking = DialogState(stage=state.stage, context=state.context, language=state.language)
    asking.prompts = [Prompt(kind="field", field=path)]
    message = message_for(tenant, asking, words, now)
    outcomes = extract.aggregate(tenant, [extract.from_message(tenant, message, [kind.code])])
    found = {each.path: each for each in facts_in(tenant, outcomes)}
    is_a_name = (kind.rule or {}).get("use") == "person"
    if is_a_name and path in found and str(found[path].value).casefold() != words.casefold():
        return [Set(path=path, value=words)]  # the rule, made for sentences, would cut it short
    if path in found and found[path].is_sure:
        return [each for each in found.values() if each.is_sure]
    asking.language = OWN_LANGUAGE
    if doubts := [each for each in doubts_in(tenant, outcomes) if each.path == path]:
        raise Refused(path, merge(tenant, asking, doubts, now).refusals.get(path, words))
    if unsure := found.get(path):
        guess = unsure.name or shown(tenant, asking, path, unsure.value)
        if guess == words:
            return [unsure]
        raise Refused(path, Translatable("If you mean “%(guess)s”, write it so.", guess=guess))
    raise Refused(path, _unusable(tenant, path, words))


def _unusable(tenant: Tenant, path: str, words: str) -> str:
    kind, field = tenant.fields[path]
    label, schema = (
        label_of(tenant, DialogState(language=OWN_LANGUAGE), path),
        kind.properties[field],
    )
    listed = ", ".join(map(str, schema.get("items", schema).get("enum", ())))
    told = {"typed": words[:80], "label": label}
    if listed:
        return Translatable(
            "“%(typed)s” cannot be read as the %(label)s. Use: %(listed)s.", listed=listed, **told
        )
    return Translatable("“%(typed)s” cannot be read as the %(label)s.", **told)


def _words_to_read(tenant: Tenant, path: str, value: Any) -> str | None:
    """None for a value that has only one meaning, so that the rules need not be loaded."""
    kind, field = tenant.fields[path]
    is_plain = _fits(tenant, path, value) and not _is_free_text(tenant, path, value)
    if not kind.rule or not is_filled(value) or is_plain:
        return None
    if isinstance(value, dict) and value.keys() == set(kind.properties[field].get("required", ())):
        value = " ".join(map(str, value.values()))
    return value.strip()[:MAX_TEXT] if isinstance(value, str) else None


def _is_free_text(tenant: Tenant, path: str, value: Any) -> bool:
    kind, field = tenant.fields[path]
    return isinstance(value, str) and not _EXACT & kind.properties[field].keys()


def _is_a_name(tenant: Tenant, path: str) -> bool:
    return (tenant.fields[path][0].rule or {}).get("use") == "person"


def _is_cut_short(found: Sequence[Set], value: Any) -> bool:
    """Whether the reading leaves out any of the typed words."""
    read = {word.text for each in found for word in split(f"{each.words} {each.value}")}
    return any(word.text not in read for word in split(str(value)))


def _fits(tenant: Tenant, path: str, value: Any) -> bool:
    kind, field = tenant.fields[path]
    return not kind.schema_fault(field, tenant.normalized(path, value))
