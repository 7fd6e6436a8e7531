"""The shipped tenants, and variations on them, without servers."""

import shutil
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import yaml

from elo import configuration
from elo.domain.catalog.levels import Vertical
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.tenant_settings import TenantSettings
from elo.settings import SHIPPED_CONFIG

REPAIR = "00000000-0000-4000-8000-000000000001"
TRAVEL = "00000000-0000-4000-8000-000000000002"
MONDAY = datetime(2030, 3, 4, 10, tzinfo=UTC)


@cache
def catalog():
    return configuration.read(SHIPPED_CONFIG)


@cache
def shipped(name):
    return Tenant.of(catalog(), name)


@cache
def example_clinic():
    return Tenant.of(configuration.read(Path(__file__).parents[2] / "examples/clinic"), "clinic")


@cache
def dentists():
    return Tenant.of(configuration.read(Path(__file__).with_name("dentists")), "dentists")


def written(folder, settings, files):
    """The tenant that these settings describe, with the files that they name."""
    (folder / "tenants").mkdir()
    for name, text in {"tenants/own.yaml": settings, **files}.items():
        (folder / name).write_text(text)
    return Tenant.of(configuration.read(folder), "own")


def repair_with(stages=None, **settings):
    """The repair tenant with other stages, given as YAML, or other settings."""
    vertical = dict(catalog().verticals["repair"])
    if stages:
        vertical["stages"] = yaml.safe_load(stages)
    tenant = TenantSettings(**dict(catalog().tenants["repair"]) | settings)
    changes = {"verticals": {"repair": Vertical(**vertical)}, "tenants": {"repair": tenant}}
    return Tenant.of(catalog().model_copy(update=changes), "repair")


def copy_of_config(folder, edits=()):
    """The shipped configuration, with each (file, old text, new text) applied."""
    shutil.copytree(SHIPPED_CONFIG.resolve(), folder, dirs_exist_ok=True)
    for name, old, new in edits:
        text = (folder / name).read_text()
        assert old in text, old
        (folder / name).write_text(text.replace(old, new, 1))
    return folder
