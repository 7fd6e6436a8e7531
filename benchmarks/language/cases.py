"""The labelled cases, as they stand in JSON Lines files."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, TypeVar
from zlib import crc32

from pydantic import BaseModel, ValidationError

OWN = Path(__file__).resolve().parent
SHARED = OWN.parents[2] / "shared/data/language"

Labels = dict[str, Any]
"""Field path to value; None means that the field must be absent."""


class Conversation(BaseModel):
    id: str
    tenant: str
    messages: list[str]
    expect: Labels
    # Fixed, so that the cases' dates stay in the future whenever they are run.
    sent_at: datetime = datetime(2027, 1, 15, 12, tzinfo=UTC)


class Utterance(BaseModel):
    text: str
    asked: tuple[str, ...]
    sent_at: datetime
    expect: Labels

    @property
    def is_held_out(self) -> bool:
        """A fixed third, whose misses are never listed, so that nobody tunes the rules to it."""
        return crc32(self.text.encode()) % 3 == 0


class Fault(BaseModel):
    """After the last message, one of `any` must hold, in the terms of `elo test`."""

    kind: str
    tenant: str
    messages: list[str]
    any: list[dict[str, Any]]
    sent_at: datetime = datetime(2030, 3, 4, 10, tzinfo=UTC)


class Entity(BaseModel):
    date: str | None = None
    start: str | None = None
    end: str | None = None
    explicit: bool = False
    amount: float | None = None
    iso: str | None = None


class Recognition(BaseModel):
    kind: Literal["date", "daterange", "duration", "currency", "none"]
    text: str
    reference_time: datetime | None
    expected: Entity | None


Case = TypeVar("Case", bound=BaseModel)


def load(file: Path, kind: type[Case]) -> list[Case]:
    cases = []
    for number, line in enumerate(file.read_text("utf-8-sig").split("\n"), 1):
        try:
            if line.strip():
                cases.append(kind.model_validate_json(line))
        except ValidationError as error:
            raise SystemExit(f"{file}:{number}: {error}") from None
    return cases
