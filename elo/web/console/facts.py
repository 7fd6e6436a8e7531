"""A dialog's context as an operator reads it, and the customer's words behind it."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import DialogState, Source, label_of, shown
from elo.domain.facts.paths import is_filled, value_at
from elo.store.appointments import OWN_DIALOG
from elo.store.dialogs import Dialog
from elo.web.console.inputs import Input, inputs_for
from elo.web.console.language import _, language
from elo.web.console.names import named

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
    tenant, state = dialog.tenant, dialog.state
    value, in_words = value_at(state.context, path), shown(tenant, state, path, language=language())
    return Fact(
        path=path,
        label=label_of(tenant, state, path, language()),
        value=in_words if is_filled(value) else None,
        source=state.sources.get(path),
        is_asked_for=tenant.funnel.field(path) is not None,
        inputs=inputs_for(
            tenant, path, value, shown(tenant, state, path, language=tenant.language(language()))
        ),
        stored=value,
    )


def title_of(dialog: Dialog) -> str:
    """Its first few facts. The name leads, since a phone shows only a title's beginning."""
    tenant, state = dialog.tenant, dialog.state
    paths = sorted(_asked_for(tenant), key=lambda path: not _is_a_name(tenant, path))
    values = [*filter(None, (shown(tenant, state, path, language=language()) for path in paths))]
    names = (value_at(state.context, path) for path in paths if _is_a_name(tenant, path))
    if dialog.channel == "web" and not any(names):
        values.insert(0, _("Visitor"))
    is_walk_in = dialog.dialog_id.startswith(OWN_DIALOG)
    return " · ".join(values[:_IN_A_TITLE]) or (_("A walk-in") if is_walk_in else dialog.dialog_id)


def why_handed_over(tenant: Tenant, reason: str) -> str:
    if (path := reason.removeprefix("no answer for ")) in tenant.fields:
        label = label_of(tenant, DialogState(), path, language())
        return _("it could not get the %(label)s", label=label)
    if reason == "urgent":
        return _("the customer needs urgent help")
    return _("the customer asked for a person") if reason == "person" else named(reason)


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


def _is_a_name(tenant: Tenant, path: str) -> bool:
    return (tenant.fields[path][0].rule or {}).get("use") == "person"
