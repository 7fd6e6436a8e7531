"""A dialog's context as an operator reads it, and the customer's words behind it."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import DialogState, Source, label_of, shown
from elo.domain.facts.paths import is_filled, value_at
from elo.store.dialogs import Dialog
from elo.web.console.inputs import Input, inputs_for

_IN_A_TITLE = 4


class Fact(NamedTuple):
    path: str
    label: str
    value: str | None
    source: Source | None
    is_asked_for: bool  # by some stage of the funnel
    inputs: list[Input]
    stored: object


def facts_of(dialog: Dialog) -> list[Fact]:
    """Every lasting field, in the order that the funnel asks."""
    tenant = dialog.tenant
    paths = dict.fromkeys([*_asked_for(tenant), *tenant.fields])
    return [fact_at(dialog, path) for path in paths if path not in tenant.fleeting]


def fact_at(dialog: Dialog, path: str) -> Fact:
    tenant, state = dialog.tenant, _in_english(dialog.state)
    value = value_at(state.context, path)
    return Fact(
        path=path,
        label=label_of(tenant, state, path),
        value=shown(tenant, state, path) if is_filled(value) else None,
        source=state.sources.get(path),
        is_asked_for=tenant.funnel.field(path) is not None,
        inputs=inputs_for(tenant, path, value, shown(tenant, state, path)),
        stored=value,
    )


def title_of(dialog: Dialog) -> str:
    """Its first few facts, which tell an operator more than its id does."""
    tenant, state = dialog.tenant, _in_english(dialog.state)
    values = [value for path in _asked_for(tenant) if (value := shown(tenant, state, path))]
    return " · ".join(values[:_IN_A_TITLE]) or dialog.dialog_id


def marked(text: str, seq: int, facts: Iterable[Fact]) -> list[tuple[str, str]]:
    """A turn's text in pieces, each with the labels of the fields that came from it."""
    labels: list[list[str]] = [[] for _ in text]
    for fact in facts:
        if fact.source and fact.source.seq == seq and fact.source.words:
            words = re.escape(fact.source.words)
            whole = re.search(rf"(?<!\w){words}(?!\w)", text, re.IGNORECASE)
            if found := whole or re.search(words, text, re.IGNORECASE):
                for of_a_letter in labels[found.start() : found.end()]:
                    of_a_letter.append(fact.label)
    pieces = groupby(zip(text, labels, strict=True), key=lambda pair: pair[1])
    return [("".join(letter for letter, _ in run), ", ".join(names)) for names, run in pieces]


def _asked_for(tenant: Tenant) -> list[str]:
    paths = (field.path for stage in tenant.funnel.stages for field in stage.fields)
    return [path for path in dict.fromkeys(paths) if path in tenant.fields]


def _in_english(state: DialogState) -> DialogState:
    """Like the console around it. A tenant without English falls back to its first language."""
    return state.model_copy(update={"language": "en"})
