"""How new values join the context: field by field, normalized and checked."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.commands import Set, Unusable
from elo.domain.dialog.state import DialogState, Source, label_of, scope_of
from elo.domain.facts.paths import is_filled, is_under, value_at
from elo.domain.text.templates import holds, in_language, paths_in, render


@dataclass
class Merged:
    changed: list[str] = field(default_factory=list)  # lasting fields that got a new value
    replaced: list[str] = field(default_factory=list)  # those of them that had one before
    cleared: list[str] = field(default_factory=list)
    refusals: dict[str, str] = field(default_factory=dict)  # the reason, by path


def merge(
    tenant: Tenant,
    state: DialogState,
    facts: Sequence[Set | Unusable],
    now: datetime,
    seq: int | None = None,
) -> Merged:
    """Changes the state in place. Null never erases, and a refused value leaves the old one."""
    merger = _Merger(tenant, state, now)
    for fact in {(each.do, each.path): each for each in facts}.values():
        if isinstance(fact, Set):
            merger.take(fact, seq)
        else:
            merger.refuse(fact)
    merger.undo_what_fails_checks()
    restated = {each.path for each in facts} - merger.merged.refusals.keys()
    merger.clear_what_no_longer_holds(restated)
    return merger.merged


class _Merger:
    def __init__(self, tenant: Tenant, state: DialogState, now: datetime) -> None:
        self.tenant, self.state, self.now = tenant, state, now
        self.before = state.model_copy(
            update={"sources": dict(state.sources), "names": dict(state.names)}
        )
        self.merged = Merged()

    def refuse(self, doubt: Unusable) -> None:
        path = doubt.path
        if path not in self.tenant.details or path in self.tenant.fleeting:
            return
        refusals = self.tenant.wordings[self.tenant.language(self.state.language)].refusals
        scope = self._scope() | dict(doubt) | {"label": label_of(self.tenant, self.state, path)}
        self.merged.refusals[path] = render(refusals.get(doubt.reason, refusals["invalid"]), scope)

    def take(self, fact: Set, seq: int | None) -> None:
        path, value = fact.path, self.tenant.normalized(fact.path, fact.value)
        if path not in self.tenant.fields or not is_filled(value):
            return
        context_type, name = self.tenant.fields[path]
        if context_type.schema_fault(name, value):
            self.refuse(Unusable(path=path, reason="invalid", words=fact.words or str(value)))
        elif value != value_at(self.state.context, path):
            source = Source(seq=seq, words=fact.words or None, by=fact.by)
            self.state.put(path, value, source, fact.name)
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
