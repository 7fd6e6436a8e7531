"""Jobs: what the universal worker can be asked, and what it answers."""

import json
import re
from datetime import timedelta
from hashlib import sha256
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
)

from elo.domain.incoming import Incoming, Refused, faults_in
from elo.domain.jobs.output_schemas import json_schema_for
from elo.domain.values import Json, Value

JobType = Literal["llm_extraction", "llm_generation", "http_request", "webhook_call"]
JobStatus = Literal["pending", "running", "done", "failed"]
Source = Literal["list", "api", "funnel"]

TEMPLATED_KEYS = ("message", "body", "payload")  # in a funnel; never the URL or the prompt

PATIENCE: dict[Source, timedelta] = {
    "list": timedelta(seconds=5),  # its producer gives up after 30 s
    "api": timedelta(minutes=1),
    "funnel": timedelta(hours=1),
}
"""For how long after a job was accepted an outside service's outage is waited out."""

_LONGEST_PAUSE = 30.0
_FRAMING = ("host", "content-length", "transfer-encoding", "connection", "upgrade")


def _sendable(headers: dict[str, str]) -> dict[str, str]:
    for name, value in headers.items():
        if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII):
            raise ValueError("a header's name is malformed")
        if name.lower() in _FRAMING:
            raise ValueError(f"{name} cannot be set")
        if not (value.isascii() and value.isprintable()):
            raise ValueError(f"{name} must be printable ASCII")
    return {name: value.strip() for name, value in headers.items()}


def _upper(written: object) -> object:
    return written.strip().upper() if isinstance(written, str) else written


Url = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=8000)]
Method = Annotated[Literal["GET", "POST", "PUT", "PATCH", "DELETE"], BeforeValidator(_upper)]


class _Config(Incoming):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Generation(_Config):
    message: str = Field(min_length=1)
    system_prompt: str | None = None
    model: str | None = None
    temperature: float = Field(0, ge=0, le=2)
    max_tokens: int | None = Field(None, ge=1, le=16_384)


class Extraction(Generation):
    output_schema: Annotated[Json, AfterValidator(json_schema_for)] = {"type": "object"}


class _Call(_Config):
    method: Method = "POST"
    headers: Annotated[dict[str, str], AfterValidator(_sendable)] = {}
    timeout: float = Field(10, gt=0, le=25)


class HttpRequest(_Call):
    url: Url
    body: Any = None


class WebhookCall(_Call):
    url: Url = Field(alias="webhook_url")
    body: Any = Field(None, alias="payload")


Config = Generation | HttpRequest | WebhookCall

CONFIGS: dict[JobType, type[Config]] = {
    "llm_extraction": Extraction,
    "llm_generation": Generation,
    "http_request": HttpRequest,
    "webhook_call": WebhookCall,
}


class JobRequest(Value):
    type: JobType
    config: Json

    def read(self) -> Config:
        """Returns the config as its model, or raises Refused. A null option has its default."""
        given = {key: value for key, value in self.config.items() if value is not None}
        try:
            return CONFIGS[self.type].model_validate(given)
        except ValidationError as error:
            fault = faults_in(error)[0]
            raise Refused(f"config.{fault['field']}", fault["cause"]) from None

    @property
    def digest(self) -> str:
        return digest_of(self.type, self.config)


class JobResult(Value):
    """A job's result or its failure. A failed HTTP job still has the reply as its `result`."""

    result: Json | None = None
    error: str | None = None
    duration_ms: int = 0


class Attempt(Value):
    """What came of doing a job once."""

    result: Json | None = None
    error: str | None = None
    is_worth_retrying: bool = False
    retry_after: float | None = None

    def pause(self, source: Source, age: timedelta) -> timedelta | None:
        """Returns the wait until the next attempt, or None if there is to be none."""
        backoff = min(max(age.total_seconds() / 2, 1), _LONGEST_PAUSE)
        seconds = max(self.retry_after or 0, backoff)
        is_in_time = seconds < (PATIENCE[source] - age).total_seconds()
        return timedelta(seconds=seconds) if self.is_worth_retrying and is_in_time else None


def digest_of(*parts: object) -> str:
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
