"""Reads a configuration folder into a catalog, or says where it is wrong."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from elo.configuration import data_types, examples, knowledge, languages, prices, trial
from elo.configuration.references import Faults, faults_in_names, faults_in_tenant, place_of
from elo.configuration.validation import validated
from elo.configuration.yaml_files import YES_OR_NO, ConfigError, Mistake, Place, Tree
from elo.domain.catalog.context_types import ContextType
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.recognition import with_services
from elo.domain.catalog.tenant import Tenant
from elo.domain.workflows.lookup import workflow_at
from elo.extraction.rules import rule_of
from elo.settings import SHIPPED_CONFIG

__all__ = ["ConfigError", "Reading", "read", "read_with_warnings", "tree_of", "yaml_in"]


class Reading(NamedTuple):
    catalog: Catalog
    warnings: list[Mistake]


def read(folder: Path) -> Catalog:
    """Reads and checks a folder, on top of the shipped global level, domains and verticals."""
    return _checked(tree_of(folder))[0]


def read_with_warnings(folder: Path) -> Reading:
    """Also lists what loads but may not work as its author thinks."""
    tree = tree_of(folder)
    catalog, of_templates = _checked(tree.copy())
    warnings = [*languages.warnings_in(tree, catalog), *of_templates]
    located = [tree.mistake(place, cause) for place, cause in warnings]
    located += [*prices.warnings_in(tree, catalog), *knowledge.warnings_in(tree, catalog)]
    return Reading(catalog, list(dict.fromkeys(located)))


def _checked(tree: Tree) -> tuple[Catalog, Faults]:
    """Changes the tree. Returns the catalog, and the warnings that trying its templates gave."""
    languages.keep_other_languages(tree)
    with prices.schedules_set_aside(tree):
        catalog = validated(tree, (), Catalog.model_validate)
    _refuse(tree, _ambiguous_data(tree), faults_in_names(catalog))
    prices.settle(tree, catalog)
    catalog = validated(tree, (), Catalog.model_validate)
    _refuse(tree, _settle_workflows(tree, catalog))
    _refuse(tree, *(faults_in_tenant(catalog, name) for name in catalog.tenants))
    _refuse(tree, *(examples.faults_in(catalog, name) for name in catalog.tenants))
    for name in catalog.tenants:
        _settle_rules(tree, Tenant.of(catalog, name))
    knowledge.settle(tree, catalog)
    _refuse(tree, data_types.settle(tree, catalog))
    catalog = Catalog.model_validate(tree.values)
    findings = trial.findings_in(tree, catalog)
    _refuse(tree, findings.faults)
    return catalog, findings.warnings


def tree_of(folder: Path) -> Tree:
    """Mounts the shipped YAML and the folder's, and checks no more than that it is YAML."""
    tenants = _entries(folder / "tenants")
    if not tenants:
        raise ConfigError(Mistake(folder, 0, "has no tenants/*.yaml; `elo init` starts a folder"))
    tree = replace(languages.shipped().copy(), root=folder)
    for source in dict.fromkeys([SHIPPED_CONFIG.resolve(), folder.resolve()]):
        for file in _entries(source).get("global", []):
            tree.mount(file, ("global",), overlay=source != SHIPPED_CONFIG.resolve())
    sections = {
        section: _entries(SHIPPED_CONFIG / section) | _entries(folder / section)
        for section in ("domains", "verticals")
    }
    for section, entries in (sections | {"tenants": tenants}).items():
        for name, files in entries.items():
            for file in files:
                tree.mount(file, (section, name))
    return tree


def yaml_in(folder: Path) -> list[Path]:
    """Lists the folder's own files among those that `tree_of` mounts."""
    sections = (_entries(folder / section) for section in ("domains", "verticals", "tenants"))
    entries = [_entries(folder).get("global", []), *(e for s in sections for e in s.values())]
    return [file for files in entries for file in files]


def _entries(folder: Path) -> dict[str, list[Path]]:
    """Groups a folder's YAML files by entry. An entry is one file, or a folder of them."""
    entries: dict[str, list[Path]] = {}
    for path in sorted(folder.glob("[!.]*")):
        files = sorted(path.glob("[!.]*")) if path.is_dir() else [path]
        for file in files:
            if file.suffix.lower() in (".yaml", ".yml"):
                entries.setdefault(path.stem.strip().lower(), []).append(file)
    return entries


def _refuse(tree: Tree, *faults: Faults) -> None:
    if mistakes := [tree.mistake(place, cause) for each in faults for place, cause in each]:
        raise ConfigError(*mistakes)


def _ambiguous_data(tree: Tree) -> Faults:
    """Finds a bare `yes` or `no` in a tenant's data, where no type says what it means."""
    for place, written in tree.unquoted.items():
        if (place[0], *place[2:3]) == ("tenants", "data") and written.lower() in YES_OR_NO:
            yield place, f'write true or false, or "{written}" in quotes if it is text'


def _settle_workflows(tree: Tree, catalog: Catalog) -> Iterator[tuple[Place, str]]:
    """Makes each workflow's stage depend on every fact that its steps read."""
    for name in {tenant.vertical for tenant in catalog.tenants.values()}:
        for index, stage in enumerate(catalog.verticals[name].stages):
            try:
                facts = workflow_at(stage.workflow).facts if stage.workflow else None
            except ValueError as error:
                yield ("verticals", name, "stages", index, "workflow"), str(error)
                continue
            if facts:
                written = tree.values["verticals"][name]["stages"][index]
                written["depends_on"] = sorted({*stage.depends_on, *facts})


def _settle_rules(tree: Tree, tenant: Tenant) -> None:
    for code, context_type in tenant.context_types.items():
        override = tenant.settings.overrides.get(code)
        is_own = override is not None and override.rule is not None
        owner = ("tenants", tenant.name, "overrides", code) if is_own else place_of(tenant, code)
        place = tree.as_written((*owner, "rule"))

        def build(options: Any, context_type: ContextType = context_type) -> object:
            written = ContextType(**dict(context_type) | {"rule": options})
            return rule_of(with_services(written, tenant.settings.price_list, ()))

        try:
            if context_type.rule is not None and place in tree.lines:
                validated(tree, place, build)
        except ValueError as error:
            raise ConfigError(tree.mistake(place, str(error))) from None
