"""The catalog as rows. YAML is the authority: a load replaces them all at once.

Definitions are JSON, not JSONB, because the order of their keys has meaning.
"""

from typing import Any

from sqlalchemy import ARRAY, JSON, Boolean, Column, Integer, Table, Text, Uuid

from elo.store.tables import metadata, moment, serial


def _part(name: str, *columns: Column[Any]) -> Table:
    """Rows are read back in the order of their ids, which is the order in the files."""
    return Table(name, metadata, serial(), *columns, Column("definition", JSON, nullable=False))


def _name(name: str, *, nullable: bool = False) -> Column[str]:
    return Column(name, Text, nullable=nullable)


versions = Table(
    "elo_catalog",
    metadata,
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("digest", Text, nullable=False),
    Column("definition", JSON, nullable=False),  # what has no table of its own
    Column("folder", Text),  # that it was read from, unless it is the shipped one
    moment("loaded_at", now=True),
)
domains = Table("elo_domains", metadata, Column("code", Text, primary_key=True))
verticals = Table(
    "elo_verticals",
    metadata,
    Column("code", Text, primary_key=True),
    Column("domains", ARRAY(Text), nullable=False),
)
tenants = _part("elo_tenants", Column("tenant_id", Uuid, nullable=False), _name("name"))
global_types = _part("elo_context_types", _name("code"))
domain_types = _part("elo_d_context_types", _name("domain"), _name("code"))
vertical_types = _part("elo_v_context_types", _name("vertical"), _name("code"))
overrides = _part("elo_t_context_type_overrides", _name("tenant"), _name("code"))
normalization = _part(
    "elo_normalization_rules", _name("level"), _name("owner"), _name("path"), _name("canonical")
)
stages = _part("elo_funnel_stages", _name("vertical"), _name("code"), _name("behavior_type"))
stage_fields = _part(
    "elo_stage_fields",
    _name("vertical"),
    _name("stage"),
    _name("path"),
    Column("required", Boolean, nullable=False),
)
calls_to_action = _part(  # with no stage it is heard at all of them; with no vertical, everywhere
    "elo_stage_cta_actions",
    _name("vertical", nullable=True),
    _name("stage", nullable=True),
    _name("code"),
)

PARTS = (
    domains,
    verticals,
    tenants,
    global_types,
    domain_types,
    vertical_types,
    overrides,
    normalization,
    stages,
    stage_fields,
    calls_to_action,
)
