"""How a provider takes keys, schemas, reasoning and token limits. The facts are in the YAML."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import yaml

from elo.domain.values import Json, Value
from elo.llm.schema_size import SchemaLimits
from elo.settings import settings

Effort = Literal["none", "minimal", "low", "medium", "high"]
SchemaForm = Literal["json_schema", "both", "json_object", "prompt"]
"""`both` sends `json_schema` and also has it in the prompt, for a service that may ignore it."""

_URL = re.compile(r"(?P<origin>(?:\w+://)?(?P<host>[^/?]*))(?P<path>[^?]*)\??(?P<query>.*)", re.S)


class Profile(Value):
    """One provider's conventions. Of a list of forms, the first is used until it is refused."""

    name: str
    address: str | None = None
    """A pattern for the host, with any port, that selects this profile."""
    root: str = ""
    """The API's path, for a URL that stops short of it."""
    api_versions: dict[str, str] = {}
    """By a part of the path: the `api-version` for a URL that gives none."""
    key_header: str | None = None
    """Without one, the key is a bearer token."""
    token_limit: tuple[str, ...]
    takes_temperature: bool = True
    reasoning: dict[Effort, Json]
    """The fields that ask for each effort. Empty for a model that does not think."""
    least_effort: Effort = "none"
    thinks_least_by_default: bool
    """Otherwise reasoning goes unmentioned unless ELO_LLM_REASONING is set."""
    schemas: tuple[SchemaForm, ...]
    beside_schema: Json = {}
    takes_loose_schemas: bool = True
    schema_limits: SchemaLimits = SchemaLimits()

    def url(self, base_url: str) -> str:
        origin, _, path, query = _parts(base_url)
        path = path.rstrip("/").removesuffix("/chat/completions")
        if f"{self.root}/".startswith(f"{path}/"):
            path = self.root
        for part, version in self.api_versions.items():
            if part in path and "api-version=" not in query:
                query = f"{query}&api-version={version}".lstrip("&")
        return f"{origin}{path}/chat/completions{'?' if query else ''}{query}"

    def headers(self, key: str) -> dict[str, str]:
        given = {self.key_header: key} if self.key_header else {"Authorization": f"Bearer {key}"}
        return {"Content-Type": "application/json"} | (given if key else {})


def profile_of(model: str | None) -> Profile:
    given = settings()
    return _profile(given.llm_provider, given.llm_base_url or "", model or given.llm_model or "")


@lru_cache(maxsize=256)
def _profile(provider: str | None, base_url: str, model: str) -> Profile:
    name = provider or _provider_at(_parts(base_url)[1].lower().removesuffix(":443"))
    common, own = providers()["other"], providers()[name]
    keys = common | own
    for pattern, changes in (common["models"] | keys.pop("models")).items():
        if re.search(pattern, model, re.IGNORECASE):
            keys |= changes
    return Profile(name=name, **keys)


def _provider_at(host: str) -> str:
    addresses = {name: keys["address"] for name, keys in providers().items() if "address" in keys}
    return next((name for name, at in addresses.items() if re.search(at, host)), "other")


def _parts(url: str) -> tuple[str, ...]:
    """Splits any text into origin, host, path and query. `outbound` reports a bad URL."""
    return next(_URL.finditer(url.strip())).groups()


@cache
def providers() -> dict[str, Json]:
    return dict(yaml.safe_load(Path(__file__).with_name("providers.yaml").read_bytes()))
