"""What the operator sets through the environment."""

import os
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AliasChoices,
    BeforeValidator,
    Field,
    SecretStr,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from elo.domain.hosts import HostPattern, patterns_in
from elo.domain.signatures import keys_in
from elo.domain.values import Duration

PACKAGE = Path(__file__).parent
SHIPPED_CONFIG = PACKAGE / "config"
DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
SHORTEST_KEY = 16

ExtractionMode = Literal["rules", "auto", "model"]
Provider = Literal[
    "openai",
    "azure",
    "openrouter",
    "anthropic",
    "gemini",
    "deepseek",
    "ollama",
    "ollama-cloud",
    "vllm",
    "llama.cpp",
    "plain",
    "other",
]
ReasoningEffort = Literal["none", "minimal", "low", "medium", "high", "default"]
LogLevel = Literal["info", "warning", "error"]

# Hosts put these in the URL of a pooler, for other languages' clients. elo needs no such hint.
_POOLER_HINTS = ("pgbouncer", "supa", "connection_limit", "pool_timeout", "statement_cache_size")


def _default_host() -> str:
    """Heroku and Dokku set DYNO, and their routers cannot reach loopback."""
    return "0.0.0.0" if os.environ.get("DYNO") else "127.0.0.1"


def _default_proxies() -> str:
    """On Heroku and Dokku every request comes from a router, on a private network."""
    private = ",10.0.0.0/8,172.16.0.0/12,192.168.0.0/16" if os.environ.get("DYNO") else ""
    return f"127.0.0.1,::1{private}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="ELO_", env_ignore_empty=True, populate_by_name=True, hide_input_in_errors=True
    )

    home: Path = Field(default_factory=lambda: Path.home() / ".local/share/elo")
    config: Path = SHIPPED_CONFIG
    database_url: str | None = Field(
        None, validation_alias=AliasChoices("ELO_DATABASE_URL", "DATABASE_URL")
    )
    redis_url: str | None = Field(None, validation_alias=AliasChoices("ELO_REDIS_URL", "REDIS_URL"))
    redis_options: str = ""  # more of its query, for a URL that a platform owns

    host: str = Field(default_factory=_default_host)
    port: int = Field(8000, validation_alias="PORT")
    forwarded_allow_ips: str = Field(  # the proxies whose X-Forwarded-For is believed
        default_factory=_default_proxies, validation_alias="FORWARDED_ALLOW_IPS"
    )
    console_url: str | None = None  # for links, where a tenant has no public_url
    sample_page: Literal["off", "local", "public"] | None = None  # off, unless `elo up` says local
    flower_port: int = 5555
    flower_password: SecretStr | None = None  # the admin key, unless set
    api_key: SecretStr | None = None
    max_rate: int = Field(1000, gt=0)  # one tenant's requests a second
    max_backlog: int = Field(10_000, gt=0)  # one tenant's unfinished turns, and its open jobs
    flood_share: float = Field(0.33, gt=0, le=1)  # of a worker's processor, beside other tenants
    step_timeout: float = Field(300, gt=0, le=86_400)
    retention: Duration | None = None
    pin_workers: bool = True

    encoder: str = DEFAULT_ENCODER  # a model on the Hugging Face hub, a folder, or `off`

    llm_base_url: str | None = None
    llm_api_key: SecretStr | None = None
    llm_model: str | None = None
    llm_provider: Annotated[Provider, BeforeValidator(str.lower)] | None = None  # or by the URL
    llm_reasoning: Annotated[ReasoningEffort, BeforeValidator(str.lower)] | None = None
    llm_max_tokens: int | None = Field(None, gt=0)
    llm_timeout: float = Field(20, gt=0, le=25)  # leaves room to commit inside a turn's 30 s
    llm_fallback_model: str | None = None
    llm_rate: int | None = Field(None, gt=0)  # calls a minute, to each model
    llm_concurrency: int | None = Field(None, gt=0)
    llm_cache_seconds: int = Field(600, ge=0, le=3600)
    llm_batch: bool = False
    extraction: ExtractionMode | None = None

    speech_base_url: str | None = None
    speech_api_key: SecretStr | None = None
    speech_model: str | None = None
    speech_timeout: float = Field(30, gt=0, le=300)

    block3_url: str | None = None
    events_url: str | None = None
    webhook_secret: SecretStr | None = None
    allowed_hosts: str = ""  # what jobs and tenants' own URLs may reach
    live_data: bool = False
    log_level: Annotated[LogLevel, BeforeValidator(str.lower)] = "info"

    @field_validator("database_url")
    @classmethod
    def _name_the_driver(cls, url: str | None) -> str | None:
        scheme, _, rest = (url or "").strip().partition("://")
        return f"postgresql+psycopg2://{rest}" if scheme in ("postgres", "postgresql") else url

    @field_validator("database_url")
    @classmethod
    def _drop_pooler_hints(cls, url: str | None) -> str | None:
        if not url or "?" not in url:
            return url
        place, _, query = url.rpartition("?")
        kept = [each for each in query.split("&") if each.partition("=")[0] not in _POOLER_HINTS]
        return f"{place}?{'&'.join(kept)}".removesuffix("?")

    @field_validator("allowed_hosts")
    @classmethod
    def _list_hosts(cls, written: str) -> str:
        patterns_in(written)
        return written

    @field_validator("api_key")
    @classmethod
    def _be_hard_to_guess(cls, key: SecretStr | None) -> SecretStr | None:
        if key is not None and len(key.get_secret_value().strip()) < SHORTEST_KEY:
            raise ValueError(
                f"must have at least {SHORTEST_KEY} characters; try `openssl rand -hex 24`"
            )
        return key

    @field_validator("webhook_secret")
    @classmethod
    def _hold_keys(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret:
            keys_in(secret.get_secret_value())
        return secret

    @model_validator(mode="after")
    def _have_a_model_if_needed(self) -> Self:
        if self.extraction in ("auto", "model") and not self.has_model:
            raise ValueError(f"ELO_EXTRACTION={self.extraction} needs ELO_LLM_BASE_URL")
        return self

    @property
    def host_patterns(self) -> tuple[HostPattern, ...]:
        return patterns_in(self.allowed_hosts)

    @property
    def webhook_urls(self) -> tuple[str | None, ...]:
        """The operator's own, which need no entry in `allowed_hosts`."""
        return self.block3_url, self.events_url

    @property
    def has_model(self) -> bool:
        return self.llm_base_url is not None

    @property
    def extraction_mode(self) -> ExtractionMode:
        return self.extraction or ("auto" if self.has_model else "rules")


class UnusableSetting(Exception):
    pass


def required(value: str | None, name: str) -> str:
    if value is None:
        raise UnusableSetting(f"{name} is not set. Set it, or run `elo up`, which starts servers.")
    return value


def cache_folder() -> Path:
    """Returns the user's folder for what can be fetched or computed again. All homes share it."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").resolve() / "elo"


@cache
def settings() -> Settings:
    return Settings()
