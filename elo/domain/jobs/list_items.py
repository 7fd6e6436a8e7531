"""Jobs as producers push them to the Redis list, and results as producers read them."""

import json
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, StrictInt, ValidationError, model_validator

from elo.domain.incoming import Refused, faults_in
from elo.domain.jobs.kinds import CONFIGS, JobRequest, JobResult, digest_of
from elo.domain.values import Value

MAX_ITEM_BYTES = 256 * 1024

_KEYS = {"result_key": "elo:results:", "counter_key": "elo:counter:", "status_key": "elo:status:"}

_Name = Annotated[str, Field(min_length=1, max_length=500)] | StrictInt


class Callback(Value):
    """Where a job's result goes, and what it is called there."""

    task_id: str | int
    trace_id: str
    code: str | int | None
    level: str | int | None
    total_tasks: int

    @property
    def keys(self) -> list[str]:
        """Returns the Redis keys of the results, the counter and the status."""
        return [prefix + self.trace_id for prefix in _KEYS.values()]

    @property
    def job_key(self) -> str:
        return digest_of(self.trace_id, str(self.task_id))

    def item_for(self, result: JobResult) -> str:
        named = self.model_dump(include={"task_id", "code", "level"})
        return json.dumps(named | result.as_json(), ensure_ascii=False)


class _Meta(BaseModel):
    code: str | StrictInt | None = None
    level: str | StrictInt | None = None
    total_tasks: int = Field(1, ge=1, le=1_000_000)


class ListItem(BaseModel):
    """The least of an item that must be readable for its producer to get a result or an error."""

    task_id: _Name
    trace_id: _Name
    client_id: Any = None
    meta: _Meta | None = None
    callback: dict[str, Any] | None = None
    task_type: Any = None
    config: Any = None

    @classmethod
    def parse(cls, written: bytes) -> Self:
        try:
            return cls.model_validate_json(written)
        except ValidationError as error:
            fault = faults_in(error)[0]
            field = fault["field"].removesuffix(".constrained-str").removesuffix(".str")
            raise Refused("item" if field == "body" else field, fault["cause"]) from None

    @model_validator(mode="after")
    def _answers_to_its_own_keys(self) -> Self:
        for name, prefix in _KEYS.items():
            if (self.callback or {}).get(name) not in (None, f"{prefix}{self.trace_id}"):
                raise Refused(f"callback.{name}", f"must be {prefix} followed by the trace_id")
        return self

    @property
    def reply_to(self) -> Callback:
        meta = self.meta or _Meta()
        return Callback(task_id=self.task_id, trace_id=str(self.trace_id), **dict(meta))

    @property
    def client(self) -> str | None:
        """Reads the item's client leniently: producers may send anything under this key."""
        is_id = isinstance(self.client_id, str | int)
        return str(self.client_id).replace("\0", "") if is_id else None

    def request(self) -> JobRequest:
        """Builds the job's request, leaving out the options that elo does not know."""
        if self.task_type not in list(CONFIGS):
            raise Refused("task_type", f"must be one of {', '.join(CONFIGS)}")
        if not isinstance(self.config, dict):
            raise Refused("config", "must be an object")
        if len(json.dumps(self.config, ensure_ascii=False).encode()) > MAX_ITEM_BYTES:
            raise Refused("config", f"is larger than {MAX_ITEM_BYTES} bytes")
        fields = CONFIGS[self.task_type].model_fields
        known = {field.alias or name for name, field in fields.items()}
        config = {key: value for key, value in self.config.items() if key.lower() in known}
        request = JobRequest(type=self.task_type, config=config)
        request.read()
        return request
