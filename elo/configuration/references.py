"""Finds the mistakes that show only between the parts of a catalog, such as an unknown name."""

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from pydantic import ValidationError

from elo.configuration.yaml_files import Place
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.requests import REQUESTS
from elo.domain.catalog.stages import Funnel, Stage
from elo.domain.catalog.tenant import Tenant, is_requests, layers_of
from elo.domain.facts.paths import is_under, touches
from elo.domain.scheduling.opening import public_holidays
from elo.domain.text.templates import ANY_LANGUAGE, paths_in, paths_in_template
from elo.domain.values import Value

Faults = Iterable[tuple[Place, str]]

_SCOPE = {
    "data",
    "language",
    "today",
    "now",
    "name_of",
    "for_another",
    "for_whom",
    "changed",
    "run",
}
_OPERATORS_SECRETS = (
    *("ELO_API_KEY", "ELO_FLOWER_PASSWORD", "ELO_LLM_API_KEY", "ELO_WEBHOOK_SECRET"),
    *("ELO_DATABASE_URL", "ELO_REDIS_URL", "DATABASE_URL", "REDIS_URL", "ELO_SPEECH_API_KEY"),
)


def faults_in_names(catalog: Catalog) -> Faults:
    """Finds the unknown names that would keep a tenant from being put together at all."""
    for name, vertical in catalog.verticals.items():
        for domain in set(vertical.domains) - catalog.domains.keys():
            yield ("verticals", name, "domains"), f"there is no domain {domain}"
    names_by_id = {tenant.id: name for name, tenant in reversed(catalog.tenants.items())}
    secrets = dict.fromkeys(_OPERATORS_SECRETS, "the operator")
    for name, tenant in catalog.tenants.items():
        for place, secret in _secrets_of(tenant, ("tenants", name)):
            if secrets.setdefault(secret, name) != name:
                yield place, f"{secret} is the secret of {secrets[secret]}; name another variable"
        if names_by_id[tenant.id] != name:
            yield ("tenants", name, "id"), f"is also the id of {names_by_id[tenant.id]}"
        if tenant.vertical not in catalog.verticals:
            yield ("tenants", name, "vertical"), f"there is no vertical {tenant.vertical}"
        for language in set(tenant.languages) - catalog.shared.wording.keys():
            yield ("tenants", name, "languages"), f"the global wording has no {language}"


def _secrets_of(settings: Value, place: Place) -> Iterator[tuple[Place, str]]:
    for key, value in settings:
        if isinstance(value, Value):
            yield from _secrets_of(value, (*place, key))
        elif isinstance(value, tuple):
            for number, item in enumerate(value):
                if isinstance(item, Value):
                    yield from _secrets_of(item, (*place, key, number))
        elif value and key.endswith("_env"):
            yield (*place, key), value


def faults_in_tenant(catalog: Catalog, name: str) -> Faults:
    try:
        tenant = Tenant.of(catalog, name)
    except ValidationError as error:
        for detail in error.errors():
            section = "wording" if error.title == "Wording" else "overrides"
            yield (
                ("tenants", name, section),
                f"{'.'.join(map(str, detail['loc']))}: {detail['msg']}",
            )
        return
    for code in tenant.settings.overrides.keys() - tenant.defined_in.keys():
        yield ("tenants", name, "overrides", code), "there is no such context type"
    if (schedule := tenant.settings.schedule) and schedule.holidays:
        try:
            public_holidays(schedule.holidays)
        except ValueError as error:
            yield ("tenants", name, "schedule", "holidays"), str(error)
    for index, entry in enumerate(tenant.settings.faq):
        yield from _in_text(
            tenant, entry.answer, ("tenants", name, "faq", index, "answer"), {*tenant.fields}
        )
    emergency = tenant.settings.emergency
    yield from _in_text(tenant, emergency, ("tenants", name, "emergency"), {*tenant.fields})
    layers = layers_of(catalog, tenant.settings.vertical)
    defined = {  # also what the tenant has switched off
        definition.path_under(code, field)
        for _, _, layer in layers
        for code, definition in layer.context_types.items()
        for field in definition.properties
    } | tenant.fields.keys()
    for level, owner, layer in layers:
        for path in layer.normalization:
            yield from _in_paths([path], (*_place_of(level, owner), "normalization", path), defined)
    yield from _in_context_types(tenant)
    yield from _in_details(tenant, defined)
    yield from _in_funnel(catalog, tenant, defined)


def place_of(tenant: Tenant, code: str) -> Place:
    layer = _place_of(tenant.context_types[code].level, tenant.defined_in[code])
    return (*layer, "context_types", code)


def _place_of(level: str, owner: str) -> Place:
    return ("global",) if level == "global" else (f"{level}s", owner)


def _in_context_types(tenant: Tenant) -> Faults:
    for code, context_type in tenant.context_types.items():
        place = place_of(tenant, code)
        for field in () if is_requests(context_type) else context_type.properties:
            path = context_type.path_of(field)
            others = (
                other for other, (kind, _) in tenant.fields.items() if kind is not context_type
            )
            if clash := next((other for other in others if is_under(other, [path])), None):
                yield place, f"{tenant.fields[clash][0].code} fills {clash} too"
            if (root := path.split(".")[0]) in _SCOPE:
                yield place, f"templates keep the name {root} for themselves; set `into`"
        if "json_schema" not in _overridden(tenant, code):
            for field in context_type.fields.keys() - context_type.properties.keys():
                yield (*place, "fields", field), "is not among the schema's properties"


def _in_details(tenant: Tenant, defined: set[str]) -> Faults:
    """Finds misspelt paths in fields' details, which would silently switch a check off."""
    for code, context_type in tenant.context_types.items():
        for field, details in context_type.fields.items():
            place = (*place_of(tenant, code), "fields", field)
            yield from _in_paths(details.depends_on, (*place, "depends_on"), defined)
            is_own_schema = "json_schema" not in _overridden(tenant, code)
            if is_own_schema and details.besides not in (None, *context_type.properties):
                yield (*place, "besides"), "is not among the schema's properties"
            for index, check in enumerate(details.checks):
                yield from _in_paths(
                    paths_in(check.must), (*place, "checks", index, "must"), defined
                )


def _overridden(tenant: Tenant, code: str) -> set[str]:
    override = tenant.settings.overrides.get(code)
    return set(override.model_dump(exclude_none=True)) if override else set()


def _in_funnel(catalog: Catalog, tenant: Tenant, defined: set[str]) -> Faults:
    vertical, funnel = tenant.settings.vertical, tenant.funnel
    for index, call in enumerate(catalog.verticals[vertical].calls_to_action):
        if call.to and not funnel.stage(call.to):
            yield ("verticals", vertical, "calls_to_action", index, "to"), f"no stage {call.to}"
    for index, stage in enumerate(funnel.stages):
        place = ("verticals", vertical, "stages", index)
        yield from _in_ways(tenant, stage, place)
        yield from _in_fields(tenant, stage, place, defined)
        yield from _in_words(tenant, stage, place, defined)
    if cycle := _cycle(funnel):
        index = [stage.code for stage in funnel.stages].index(cycle[0])
        yield ("verticals", vertical, "stages", index), f"never stops: {' > '.join(cycle)}"


def _in_ways(tenant: Tenant, stage: Stage, place: Place) -> Faults:
    funnel = tenant.funnel
    if funnel.stage(stage.code) is not stage:
        yield (*place, "code"), f"two stages are called {stage.code}"
    targets: dict[Place, str | None] = {
        ("next",): stage.next,
        ("timeout", "to"): stage.timeout.to if stage.timeout else None,
        **{("transitions", i, "to"): each.to for i, each in enumerate(stage.transitions)},
        **{("calls_to_action", i, "to"): each.to for i, each in enumerate(stage.calls_to_action)},
    }
    for within, target in targets.items():
        if target and not funnel.stage(target):
            yield (*place, *within), f"there is no stage {target}"
    for index, call in enumerate(stage.calls_to_action):
        if call.code not in {*REQUESTS, *(cue.code for cue in tenant.cues_at(stage.code))}:
            yield (*place, "calls_to_action", index), f"{call.code} needs `phrases`"
    moves_on = (
        stage.advances_by_itself or stage.workflow or stage.fetch or stage.behaviour == "default"
    )
    if moves_on and stage is funnel.stages[-1] and not stage.next:
        yield place, f"nothing follows {stage.code}; add a TERMINAL stage after it"


def _in_fields(tenant: Tenant, stage: Stage, place: Place, defined: set[str]) -> Faults:
    for index, field in enumerate(stage.fields):
        at = (*place, "fields", index)
        if field.path not in defined:
            yield (*at, "path"), f"no context type fills {field.path}"
        elif field.path in tenant.fields and field.default is not None:
            context_type, name = tenant.fields[field.path]
            if fault := context_type.schema_fault(name, field.default):
                yield (*at, "default"), f"breaks the schema's `{fault}`"
        elif field.required and field.path not in tenant.fields:
            yield (*at, "path"), f"is required, but {tenant.name} switches it off"
    for key in ("depends_on", "restart_on"):
        yield from _in_paths(getattr(stage, key), (*place, key), defined)


def _in_words(tenant: Tenant, stage: Stage, place: Place, defined: set[str]) -> Faults:
    yield from _in_text(tenant, stage.say, (*place, "say"), defined)
    if stage.reminder:
        yield from _in_text(tenant, stage.reminder.say, (*place, "reminder", "say"), defined)
    for index, field in enumerate(stage.fields):
        yield from _in_text(tenant, field.ask, (*place, "fields", index, "ask"), defined)
    for index, transition in enumerate(stage.transitions):
        at = (*place, "transitions", index, "when")
        yield from _in_paths(paths_in(transition.when), at, defined)
    if stage.fetch:
        for source in stage.fetch.templates:
            yield from _in_paths(paths_in_template(source), (*place, "fetch"), defined)
        for path in stage.fetch.into.keys() - tenant.fields.keys():
            yield (*place, "fetch", "into", path), f"no context type fills {path}"
    if stage.books:
        named = stage.books.model_dump(exclude_defaults=True).values()
        yield from _in_paths(named, (*place, "books"), defined)
    for index, action in enumerate(stage.actions):
        for source in action.templates:
            yield from _in_paths(paths_in_template(source), (*place, "actions", index), defined)


def _in_text(
    tenant: Tenant, text: Mapping[str, str] | None, place: Place, defined: set[str]
) -> Faults:
    for language in tenant.settings.languages:
        if text and language not in text and ANY_LANGUAGE not in text:
            yield place, f"has no text in {language}, which {tenant.name} speaks"
    for language, source in (text or {}).items():
        at = place if language == ANY_LANGUAGE else (*place, language)
        yield from _in_paths(paths_in_template(source), at, defined)


def _in_paths(paths: Iterable[str], place: Place, defined: set[str]) -> Faults:
    for path in sorted(paths):
        if not touches(path, defined | _SCOPE | {"quote"}):
            yield place, f"no context type fills {path}"


def _cycle(funnel: Funnel) -> list[str]:
    """Finds stages that would hand on to each other for ever within one turn."""
    sorter = TopologicalSorter[str]()
    for stage in funnel.stages:
        if stage.advances_by_itself:
            following = [after.code] if (after := funnel.after(stage)) else []
            for target in (*following, *(each.to for each in stage.transitions)):
                sorter.add(target, stage.code)
    try:
        sorter.prepare()
    except CycleError as error:
        return list(error.args[1])
    return []
