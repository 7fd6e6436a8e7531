"""`use: moment`: the day and the time of an appointment."""

from datetime import time
from typing import Any

from pydantic import Field

from elo.domain.facts.entities import Found
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.moment.reader import MENTIONS, MomentReader
from elo.extraction.rules.numeric.grounding import as_date, as_time
from elo.extraction.rules.numeric.sentence import Sentence


class MomentRule(Rule):
    in_asides = "compare"

    date: str = Field("date", description="The field for the day.")
    time: str = Field("time", description="The field for the time, as HH:MM.")
    earliest_hour: int = Field(
        8, ge=0, le=12, description="An hour below this one, with no am or pm, is after noon."
    )
    cues: tuple[str, ...] = Field(
        (), description="Words that announce an appointment, besides `book` and the like."
    )

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.date, self.time)

    def read(self, reading: Reading) -> Findings:
        is_worth_reading = Sentence(reading).places(*MENTIONS, "period")
        return self.reader(reading).findings() if is_worth_reading else {}

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        canonical = as_time(value) if field == self.time else as_date(value)
        if canonical is None:
            return None
        written = f"{canonical:%H:%M}" if isinstance(canonical, time) else str(canonical)
        if own := reading.by(self).get(field):
            is_borne_out = isinstance(own, Found) and own.value == written
        else:
            is_borne_out = self.reader(reading).bears(canonical)
        words = quote or reading.message.text
        return Found(value=written, words=words, by="model") if is_borne_out else None

    def may_hold(self, reading: Reading) -> bool:
        return bool(Sentence(reading).places("clock"))

    def reader(self, reading: Reading) -> MomentReader:
        return MomentReader(reading, self.date, self.time, self.earliest_hour, self.cues)
