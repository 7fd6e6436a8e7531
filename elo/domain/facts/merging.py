"""How new values join the context: field by field, normalized and checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from elo.domain.catalog.tenant import Tenant, is_requests
from elo.domain.dialog.state import DialogState, Source, label_of, scope_of
from elo.domain.facts.entities import Doubt, Found, Outcome, Unsure
from elo.domain.facts.paths import is_filled, is_under, value_at
from elo.domain.text.templates import holds, in_language, paths_in, render
from elo.domain.text.words import fold


class Offer(NamedTuple):
    """A value that wants to be stored."""

    value: Any
    source: Source
    name: str | None = None


@dataclass
class Merged:
    changed: list[str] = field(default_factory=list)  # lasting fields that got a new value
    replaced: list[str] = field(default_factory=list)  # those of them that had one before
    cleared: list[str] = field(default_factory=list)
    refusals: dict[str, str] = field(default_factory=dict)  # the reason, by path


def normalized(tenant: Tenant, path: str, value: Any) -> Any:
    if isinstance(value, list):
        return [normalized(tenant, path, item) for item in value]
    if isinstance(value, str):
        return tenant.spellings.get((path, fold(value.strip())), value.strip())
    return value


def offers_in(tenant: Tenant, outcomes: Iterable[Outcome], seq: int | None) -> dict[str, Offer]:
    return _offers(tenant, ((each.code, each.found) for each in outcomes), seq)


def unsure_in(tenant: Tenant, outcomes: Iterable[Outcome], seq: int | None) -> dict[str, Offer]:
    return _offers(tenant, ((each.code, each.unsure) for each in outcomes), seq)


def _offers(
    tenant: Tenant, readings: Iterable[tuple[str, Mapping[str, Found | Unsure]]], seq: int | None
) -> dict[str, Offer]:
    return {
        tenant.context_types[code].path_of(name): Offer(
            read.value, Source(seq=seq, words=read.words, by=read.by), read.name
        )
        for code, by_field in readings
        for name, read in by_field.items()
        if not is_requests(tenant.context_types[code])
    }


def doubts_in(tenant: Tenant, outcomes: Iterable[Outcome]) -> dict[str, Doubt]:
    return {
        tenant.context_types[outcome.code].path_of(name): doubt
        for outcome in outcomes
        for name, doubt in outcome.doubts.items()
    }


def merge(
    tenant: Tenant,
    state: DialogState,
    offers: Mapping[str, Offer],
    now: datetime,
    doubts: Mapping[str, Doubt] | None = None,
) -> Merged:
    """Changes the state in place. Null never erases, and a refused value leaves the old one."""
    merger = _Merger(tenant, state, now)
    for path, doubt in (doubts or {}).items():
        merger.refuse(path, doubt)
    for path, offer in offers.items():
        merger.take(path, offer)
    merger.undo_what_fails_checks()
    merger.clear_what_no_longer_holds(restated=offers.keys() - merger.merged.refusals.keys())
    return merger.merged


class _Merger:
    def __init__(self, tenant: Tenant, state: DialogState, now: datetime) -> None:
        self.tenant, self.state, self.now = tenant, state, now
        self.before = state.model_copy(
            update={"sources": dict(state.sources), "names": dict(state.names)}
        )
        self.merged = Merged()

    def refuse(self, path: str, doubt: Doubt) -> None:
        if path not in self.tenant.details or path in self.tenant.fleeting:
            return
        refusals = self.tenant.wordings[self.tenant.language(self.state.language)].refusals
        scope = self._scope() | dict(doubt) | {"label": label_of(self.tenant, self.state, path)}
        self.merged.refusals[path] = render(refusals.get(doubt.reason, refusals["invalid"]), scope)

    def take(self, path: str, offer: Offer) -> None:
        value = normalized(self.tenant, path, offer.value)
        if path not in self.tenant.fields or not is_filled(value):
            return
        context_type, name = self.tenant.fields[path]
        if context_type.schema_fault(name, value):
            self.refuse(path, Doubt(reason="invalid", words=offer.source.words or str(value)))
        elif value != value_at(self.state.context, path):
            self.state.put(path, value, offer.source, offer.name)
            if path not in self.tenant.fleeting:
                self.merged.changed.append(path)

    def undo_what_fails_checks(self) -> None:
        """Of two values that cannot both be right, the one asked for later is refused."""
        order = [field.path for stage in self.tenant.funnel.stages for field in stage.fields]
        rank = {path: place for place, path in enumerate(order)}
        for path in sorted(self.merged.changed, key=lambda path: -rank.get(path, len(order))):
            old = value_at(self.before.context, path)
            if reason := self._failed_check(path):
                self.state.put(
                    path, old, self.before.sources.get(path), self.before.names.get(path)
                )
                self.merged.changed.remove(path)
                self.merged.refusals[path] = reason
            elif is_filled(old):
                self.merged.replaced.insert(0, path)

    def clear_what_no_longer_holds(self, restated: set[str]) -> None:
        causes = list(self.merged.replaced)
        for cause in causes:  # grows, since a cleared field clears its own dependants
            for path, details in self.tenant.details.items():
                if (
                    is_under(cause, details.depends_on)
                    and path not in restated
                    and self._clear(path)
                ):
                    causes.append(path)
        for path in self.tenant.details if self.merged.changed else ():
            reason = self._failed_check(path, among=self.merged.changed)
            if reason and path not in self.merged.changed and self._clear(path):
                self.merged.refusals[path] = reason

    def _clear(self, path: str) -> bool:
        if not is_filled(value_at(self.state.context, path)):
            return False
        self.state.put(path, None)
        self.merged.cleared.append(path)
        return True

    def _failed_check(self, path: str, among: list[str] | None = None) -> str | None:
        """`among` keeps to the checks that read one of those fields."""
        for check in self.tenant.details[path].checks:
            named = paths_in(check.must)
            if among is not None and not any(is_under(name, among) for name in named):
                continue
            scope = self._scope()
            is_ready = all(value_at(scope, name) is not None for name in named)
            if is_ready and not holds(check.must, scope):
                return render(in_language(check.otherwise, scope["language"]), scope)
        return None

    def _scope(self) -> dict[str, Any]:
        return scope_of(self.tenant, self.state, self.now)
