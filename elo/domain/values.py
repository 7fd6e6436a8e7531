"""The base of every value that crosses a module's edge."""

from typing import Any

from pydantic import BaseModel, ConfigDict

Json = dict[str, Any]


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True)

    def as_json(self) -> Json:
        return self.model_dump(mode="json", by_alias=True)
