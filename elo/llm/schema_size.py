"""What providers count in a schema, and how much of it they allow."""

from dataclasses import dataclass
from math import inf

from elo.domain.values import Json, Value
from elo.llm.strict_schema import parts_of


@dataclass(frozen=True)
class SchemaSize:
    unions: int = 0  # parts with `anyOf` or several types, as every nullable field is
    properties: int = 0
    enum_values: int = 0
    depth: int = 0  # of objects within objects

    def __add__(self, beside: "SchemaSize") -> "SchemaSize":
        return SchemaSize(
            self.unions + beside.unions,
            self.properties + beside.properties,
            self.enum_values + beside.enum_values,
            max(self.depth, beside.depth),
        )


class SchemaLimits(Value):
    unions: float = inf
    properties: float = inf
    enum_values: float = inf
    depth: float = inf

    def allow(self, size: SchemaSize) -> bool:
        return (
            size.unions <= self.unions
            and size.properties <= self.properties
            and size.enum_values <= self.enum_values
            and size.depth <= self.depth
        )


def size_of(cut: Json, depth: int = 0) -> SchemaSize:
    """Measures a schema that has only the keywords that `strict` keeps."""
    depth += "properties" in cut
    own = SchemaSize(
        unions=int("anyOf" in cut or isinstance(cut.get("type"), list)),
        properties=len(cut.get("properties", ())),
        enum_values=len(cut.get("enum", ())),
        depth=depth,
    )
    return sum((size_of(part, depth) for part in parts_of(cut)), own)
