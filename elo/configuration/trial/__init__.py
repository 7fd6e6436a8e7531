"""Tries each template and condition on a tenant's data, so that no customer is the first to.

What would kill a turn is a fault. What would print as a blank is a warning, since a template may
fall back on purpose.
"""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

from jinja2 import UndefinedError

from elo.configuration.references import Faults
from elo.configuration.templates import PlacedTemplate, templates_of
from elo.configuration.trial.samples import ANY_TEXT, NOW, TIMES, Samples
from elo.configuration.trial.watched import MissingData, Notes, watched
from elo.configuration.yaml_files import Place, Tree
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.stages import Stage
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import DialogState, scope_of
from elo.domain.facts.paths import touches, value_at, with_value
from elo.domain.text.sandbox import TooMuchWork
from elo.domain.text.templates import holds, paths_in, paths_in_template, render
from elo.domain.values import Json

_ALIKE = 0.75


class _Finding(NamedTuple):
    place: Place
    cause: str
    is_fault: bool


class Findings(NamedTuple):
    faults: list[tuple[Place, str]]
    warnings: list[tuple[Place, str]]


def findings_in(tree: Tree, catalog: Catalog) -> Findings:
    """Tries the templates and conditions of every tenant."""
    findings = Findings([], [])
    for name in catalog.tenants:
        trial = _Trial(tree, Tenant.of(catalog, name))
        for place, cause, is_fault in trial.findings():
            (findings.faults if is_fault else findings.warnings).append((place, cause))
        findings.warnings.extend(trial.misspelt_keys())
    return findings


def _is_the_samples_fault(error: Exception, text: PlacedTemplate, scope: Json) -> bool:
    """Says whether an error comes from the made-up sample, and not from the template."""
    if ANY_TEXT in str(error):
        return True
    if isinstance(error, MissingData | TooMuchWork | RecursionError):
        return False
    facts = (path for path in paths_in_template(text.template) if not touches(path, ["data"]))
    lacks_facts = any(value_at(scope, path) in (None, {}) for path in facts)
    return lacks_facts or isinstance(error, UndefinedError)


class _Trial:
    def __init__(self, tree: Tree, tenant: Tenant) -> None:
        self.tree, self.tenant, self.samples = tree, tenant, Samples(tenant)
        self.root: Place = ("tenants", tenant.name, "data")
        self.notes = Notes()
        self.data = watched(tenant.settings.data, self.root, self.notes)
        self.texts = templates_of(tenant)
        self.checks = [each for each in self.texts if each.field and not each.language]

    def findings(self) -> Iterator[_Finding]:
        told: set[object] = set()
        for text in self.texts:
            for context in self.samples.over(paths_in_template(text.template)):
                found = [f for f in self._try(text, context) if (f.place, f.is_fault) not in told]
                if found and self._can_happen(text, context):
                    told |= {(each.place, each.is_fault) for each in found}
                    yield from found
                    if found[0].is_fault:
                        break
        for check in self.checks:
            if self._refuses_every_time(check):
                yield _Finding(self.root, f"no time of day passes {self._where(check)}", True)

    def misspelt_keys(self) -> Faults:
        """Finds keys of the data that nothing read, beside a like key that was looked for."""
        read = set(self.notes.read)
        for *holder, missed in dict.fromkeys(self.notes.missed):
            keys = self._at(tuple(holder))
            unread = {key.lower(): key for key in keys if (*holder, key) not in read}
            for like in get_close_matches(str(missed).lower(), unread, 1, _ALIKE):
                yield (*holder, unread[like]), f"is never read; is it meant to be {missed}?"

    def _try(self, text: PlacedTemplate, context: Json) -> Iterator[_Finding]:
        self.notes.printed.clear()
        before, scope = len(self.notes.read), self._scope(context, text.language)
        try:
            if text.language:
                render(text.source, scope)
            elif not text.field or self._is_ready(text, scope):
                holds(text.source, scope)
        except Exception as error:  # a template can raise anything
            if not _is_the_samples_fault(error, text, scope):
                yield self._failure(text, error, self.notes.read[before:])
            return
        for place in self.notes.printed:
            if place[-1] not in (ANY_TEXT, ""):
                yield _Finding(place, f"is missing, and prints blank in {self._where(text)}", False)

    def _failure(self, text: PlacedTemplate, error: Exception, read: list[Place]) -> _Finding:
        """Blames a text in the data, if one was read where something else may have been meant."""
        cause = "it calls itself for ever" if isinstance(error, RecursionError) else str(error)
        if isinstance(error, MissingData):
            needed = f"is missing, and {self._where(text)} needs it"
            return _Finding(self.notes.missed[-1], needed, True)
        suspects = [place for place in read if isinstance(self._at(place), str | None)]
        if suspects and isinstance(error, TypeError | ValueError):
            place = next((p for p in suspects if repr(self._at(p)) in cause), suspects[0])
            cause = f"{self._at(place)!r} fails in {self._where(text)}: {cause}"
            return _Finding(place, cause, True)
        return _Finding(text.place, f"fails for {self.tenant.name}: {cause}", True)

    def _refuses_every_time(self, check: PlacedTemplate) -> bool:
        path, named = check.field or "", paths_in(check.source)
        is_of_data = all(each == path or touches(each, ["data"]) for each in named)
        if not is_of_data or self.samples.values.get(path) is not TIMES:
            return False
        times = (f"{minute // 60:02}:{minute % 60:02}" for minute in range(0, 24 * 60, 5))
        return not any(self._passes(check, with_value({}, path, time)) for time in times)

    def _can_happen(self, text: PlacedTemplate, context: Json) -> bool:
        """Says whether a dialog with the facts that the text reads can come to it."""
        read = paths_in_template(text.template)
        if text.field:
            own = [
                check
                for check in self.checks
                if check.place[:-1] == text.place[: len(check.place) - 1]
            ]
            return not text.language or self._is_ready(own[0], self._scope(context))
        checks = [check for check in self.checks if touches(check.field or "", read)]
        conditions = [each for each in self.texts if not each.language and each.stage]
        deciding = {path for each in (*checks, *conditions) for path in paths_in(each.source)}
        others = [p for p in self.samples.values if touches(p, deciding) and not touches(p, read)]
        return any(
            all(self._passes(check, each) for check in checks)
            and (not text.stage or text.stage in self._stages_for(each))
            for each in self.samples.over(others, context)
        )

    def _stages_for(self, context: Json) -> set[str]:
        funnel = self.tenant.funnel
        waiting = [funnel.stages[0].code, *(call.to for call in funnel.calls_to_action)]
        waiting += [funnel.cancellation.code] if funnel.cancellation else []
        reached: set[str] = set()
        while waiting:
            if (stage := funnel.stage(waiting.pop())) and stage.code not in reached:
                reached.add(stage.code)
                waiting += self._ways_from(stage, context)
        return reached

    def _ways_from(self, stage: Stage, context: Json) -> Iterator[str | None]:
        yield from (call.to for call in stage.calls_to_action)
        yield stage.timeout.to if stage.timeout else None
        for transition in stage.transitions:
            if touches("changed", read := paths_in(transition.when)) or touches("run", read):
                yield transition.to
            elif self._holds(transition.when, self._scope(context)):
                yield transition.to
                return
        is_left = stage.behaviour not in ("terminal", "wait") or stage.workflow or stage.fetch
        if is_left and (following := self.tenant.funnel.after(stage)):
            yield following.code

    def _passes(self, check: PlacedTemplate, context: Json) -> bool:
        scope = self._scope(context)
        return not self._is_ready(check, scope) or self._holds(check.source, scope)

    def _is_ready(self, check: PlacedTemplate, scope: Json) -> bool:
        """Says whether a check applies: it is skipped while anything that it names is empty."""
        plain = scope | {"data": self.tenant.settings.data}
        return all(value_at(plain, path) is not None for path in paths_in(check.source))

    def _holds(self, condition: str, scope: Json) -> bool:
        try:
            return holds(condition, scope)
        except Exception:  # told where the condition itself is tried
            return True

    def _scope(self, context: Json, language: str | None = None) -> Json:
        state = DialogState(context=context, language=language)
        return scope_of(self.tenant, state, NOW) | {"data": self.data, "changed": [], "run": {}}

    def _at(self, place: Place) -> Any:
        node: Any = self.tenant.settings.data
        for key in place[len(self.root) :]:
            node = node[key]
        return node

    def _where(self, text: PlacedTemplate) -> str:
        found = self.tree.mistake(text.place, "")
        return f"{found.file.parent.name}/{found.file.name}:{found.line}"
