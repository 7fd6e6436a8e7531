"""A catalog taken apart into rows, and put together again."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import Table

from elo.domain.catalog.levels import Catalog
from elo.domain.values import Json
from elo.store.catalog import catalog_tables as t
from elo.store.database import Record

Rows = Iterator[tuple[Table, Json]]


def taken_apart(catalog: Catalog) -> tuple[Json, dict[Table, list[Json]]]:
    """What has no table, and each table's rows."""
    whole = catalog.as_json()
    rows = defaultdict(list)
    for table, row in _rows(whole):
        rows[table].append(row)
    return whole["global"] | {"verticals": whole["verticals"]}, rows


def _rows(whole: Json) -> Rows:
    yield from _layer(whole["global"], "global", "global", t.global_types)
    yield from _calls(whole["global"], vertical=None, stage=None)
    for code, domain in whole["domains"].items():
        yield t.domains, {"code": code}
        yield from _layer(domain, "domain", code, t.domain_types)
    for code, vertical in whole["verticals"].items():
        yield t.verticals, {"code": code, "domains": vertical["domains"]}
        yield from _layer(vertical, "vertical", code, t.vertical_types)
        yield from _calls(vertical, vertical=code, stage=None)
        for stage in vertical.pop("stages"):
            yield from _calls(stage, vertical=code, stage=stage["code"])
            for field in stage.pop("fields"):
                yield _row(t.stage_fields, field, vertical=code, stage=stage["code"])
            yield _row(t.stages, stage, vertical=code)
    for name, tenant in whole["tenants"].items():
        for code, override in tenant.pop("overrides").items():
            yield _row(t.overrides, override, tenant=name, code=code)
        yield _row(t.tenants, tenant, tenant_id=tenant["id"], name=name)


def _layer(layer: Json, level: str, owner: str, types: Table) -> Rows:
    owned_by = {} if level == "global" else {level: owner}
    for code, definition in layer.pop("context_types").items():
        yield _row(types, definition, code=code, **owned_by)
    for path, values in layer.pop("normalization").items():
        for canonical, spellings in values.items():
            keys = {"level": level, "owner": owner, "path": path, "canonical": canonical}
            yield t.normalization, keys | {"definition": spellings}


def _calls(holder: Json, **keys: str | None) -> Rows:
    for call in holder.pop("calls_to_action"):
        yield _row(t.calls_to_action, call, **keys)


def _row(table: Table, definition: Json, **keys: str | None) -> tuple[Table, Json]:
    shown = {name: definition[name] for name in definition if name in table.c and name != "id"}
    return table, shown | keys | {"definition": definition}


def put_together(shared: Json, rows: Mapping[Table, Sequence[Record]]) -> Catalog:
    domains: dict[str, Json] = {row.code: {} for row in rows[t.domains]}
    own_keys = shared.pop("verticals", {})
    verticals = {
        row.code: own_keys.get(row.code, {}) | {"domains": row.domains, "stages": []}
        for row in rows[t.verticals]
    }
    tenants = {row.name: row.definition for row in rows[t.tenants]}
    stages = {(row.vertical, row.code): row.definition for row in rows[t.stages]}
    layers = {"global": {"global": shared}, "domain": domains, "vertical": verticals}

    for (vertical, _), stage in stages.items():
        verticals[vertical]["stages"].append(stage)
    for row in rows[t.stage_fields]:
        stages[row.vertical, row.stage].setdefault("fields", []).append(row.definition)
    for row in rows[t.calls_to_action]:
        holder = stages.get((row.vertical, row.stage)) or verticals.get(row.vertical, shared)
        holder.setdefault("calls_to_action", []).append(row.definition)
    for level, table in zip(
        layers, (t.global_types, t.domain_types, t.vertical_types), strict=True
    ):
        for row in rows[table]:
            layer = layers[level][getattr(row, level, "global")]
            layer.setdefault("context_types", {})[row.code] = row.definition
    for row in rows[t.normalization]:
        rules = layers[row.level][row.owner].setdefault("normalization", {})
        rules.setdefault(row.path, {})[row.canonical] = row.definition
    for row in rows[t.overrides]:
        tenants[row.tenant].setdefault("overrides", {})[row.code] = row.definition
    return Catalog.model_validate(
        {"global": shared, "domains": domains, "verticals": verticals, "tenants": tenants},
        extra="ignore",  # the next release may have loaded it, while this one still runs
    )
