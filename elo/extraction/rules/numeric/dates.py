"""The `dates` rule: when something starts and when it ends."""

from typing import Any

from pydantic import Field

from elo.domain.facts.entities import Found
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.numeric.date_cues import Cues, Role
from elo.extraction.rules.numeric.date_reader import DateReader
from elo.extraction.rules.numeric.grounding import as_date, bears_out_date
from elo.extraction.rules.numeric.plan import Plan
from elo.extraction.rules.numeric.sentence import Sentence


class DatesRule(Rule):
    in_asides = "doubt"

    start: str = Field("start_date", description="The field for the first day.")
    end: str = Field("end_date", description="The field for the last day.")
    start_words: tuple[str, ...] = Field(
        (), description="Words that mark a date as the start, besides `leave` and the like."
    )
    end_words: tuple[str, ...] = Field(
        (), description="Words that mark a date as the end, besides `return` and the like."
    )

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.start, self.end)

    def read(self, reading: Reading) -> Findings:
        sentence = Sentence(reading)
        known_start, known_end = (as_date(reading.current(field)) for field in self.fills)
        plan = Plan(sentence, known_start, known_end)
        fields: dict[Role, str] = {"start": self.start, "end": self.end}
        DateReader(plan, Cues(sentence, self.start_words, self.end_words), fields).read()
        return {fields[role]: finding for role, finding in plan.findings().items()}

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        day = as_date(value)
        if day is None:
            return None
        own = reading.by(self)
        if isinstance(found := own.get(field), Found):
            return found.model_copy(update={"by": "model"}) if found.value == str(day) else None
        taken = any(isinstance(other, Found) and other.value == str(day) for other in own.values())
        if field in own or taken or not bears_out_date(Sentence(reading), day):
            return None
        return Found(value=str(day), words=quote or reading.message.text, by="model")

    def may_hold(self, reading: Reading) -> bool:
        return bool(Sentence(reading).places("date", "period"))
