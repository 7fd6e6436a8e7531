"""The catalog: everything that businesses write, level by level."""

from typing import Literal, Self

from pydantic import Field, model_validator

from elo.domain.catalog.calls import CallToAction
from elo.domain.catalog.context_types import ContextTypeDefinition
from elo.domain.catalog.stages import Stage
from elo.domain.catalog.tenant_settings import TenantSettings
from elo.domain.catalog.wording import Wording
from elo.domain.text.phrases import Phrases
from elo.domain.values import Code, Value

Normalization = dict[Code, dict[str, Phrases]]
"""Field path, then canonical value, then its other spellings."""

DataType = Literal[
    "price",
    "currency",
    "time",
    "closing_time",
    "weekdays",
    "minutes",
    "price_list",
    "starting_prices",
]


class Layer(Value):
    """What every level may define. A domain is just this."""

    context_types: dict[Code, ContextTypeDefinition] = {}
    normalization: Normalization = {}
    data_types: dict[str, DataType] = Field({}, exclude=True)  # spent when the files are read
    """By path in a tenant's `data`, where `*` is any key: how what is there or below is read."""


class Global(Layer):
    calls_to_action: tuple[CallToAction, ...] = ()
    phrases: dict[Code, Phrases] = {}
    """Words for any call to action that has this code and none of its own."""
    more_phrases: dict[Code, Phrases] = {}
    """Heard as well as a request's own words, which `phrases` would replace."""
    default_languages: tuple[Code, ...] = ()
    """Of a tenant that names none."""
    wording: dict[Code, Wording]


class Vertical(Layer):
    domains: tuple[Code, ...] = ()
    calls_to_action: tuple[CallToAction, ...] = ()
    stages: tuple[Stage, ...] = Field(min_length=1)
    asks_price_list_facts: bool = False
    """A price list's column that no field has, such as `Size`, becomes a question."""


class Catalog(Value):
    shared: Global = Field(alias="global")
    domains: dict[Code, Layer] = {}
    verticals: dict[Code, Vertical] = {}
    tenants: dict[Code, TenantSettings] = {}

    @model_validator(mode="after")
    def _every_tenant_has_a_language(self) -> Self:
        for name, tenant in self.tenants.items():
            languages = tenant.languages or self.shared.default_languages
            self.tenants[name] = tenant.model_copy(update={"languages": languages})
        return self
