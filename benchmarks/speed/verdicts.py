"""A measured figure beside its target."""

from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Verdict:
    name: str
    figure: float
    at_least: float = -inf
    at_most: float = inf

    @property
    def is_met(self) -> bool:
        return self.at_least <= self.figure <= self.at_most

    def __str__(self) -> str:
        target = f"at most {self.at_most}" if self.at_most < inf else f"at least {self.at_least}"
        return f"{self.name:<58}{self.figure:8.2f}  {'met' if self.is_met else 'MISSED'}: {target}"
