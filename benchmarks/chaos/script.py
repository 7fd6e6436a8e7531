"""What a seed decides: who says what and when, and what breaks when.

There are three acts. In the first, each fault strikes alone, so that its recovery can be timed.
In the second, elo's own processes and servers fail together, and the model is well. In the
third, the model, the output webhook and the messengers fail too.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count, cycle, islice
from random import Random
from typing import Self

from benchmarks.chaos import parts
from benchmarks.chaos.parts import Part, Span
from benchmarks.chaos.tenants import HTTP, LEDGER_BY_WAY, TASKS

Blow = tuple[str, str]  # what is done, and to what

PROCESSES = {"web": 1, "worker": 2, "agents": 1, "courier": 1, "beat": 1, "lists": 1, "poller": 1}
KILLS = [("kill", f"{kind}.{n + 1}") for kind, many in PROCESSES.items() for n in range(many)]
OUTAGES = [("wipe", "redis"), ("crash", "redis"), ("restart", "postgres"), ("crash", "postgres")]
OUTSIDE = [
    (how, who)
    for who in ("model", "block3", "messengers")
    for how in ("hang", "fail", "rate-limit", "hang-up")
]
FREEZE = ("freeze", "worker.2")
ROLL = ("roll", "everything")

WARM_UP = 2.0
ALONE = 12.0  # seconds of traffic for each fault of the first act
LONGEST_DIALOG = 20.0
RATE = 30  # messages a second, on a machine that keeps up
ROUND = 50.0  # seconds in which every kill and outage is dealt once


@dataclass(frozen=True)
class Size:
    messages: int  # at least
    alone: Sequence[Blow]
    act_seconds: tuple[float, float]  # of the second and the third
    bulk: Sequence[str] = ()  # the ways of each troupe's cheap dialogs
    is_hurried: bool = False  # at the end, it does not sit out a held task or Avito's next look

    @classmethod
    def of(cls, messages: int) -> Self:
        alone = [("kill", "worker.1"), ("kill", "agents.1"), ("kill", "courier.1"), FREEZE]
        seconds = max(messages / RATE - WARM_UP - ALONE * len(alone), ROUND)
        return cls(messages, alone, (0.75 * seconds, 0.25 * seconds), [HTTP] * 26 + [*TASKS] * 2)


FULL = Size.of(4000)
SHORT = Size(messages=1, alone=[FREEZE], act_seconds=(10, 4), is_hurried=True)


@dataclass(frozen=True)
class Fault:
    at: float
    action: str
    target: str
    seconds: float = 0
    is_alone: bool = False

    def __str__(self) -> str:
        return f"{self.action} {self.target}"


@dataclass(frozen=True)
class Script:
    parts: Sequence[Part]
    faults: Sequence[Fault]
    seconds: float


def write(seed: int, size: Size, today: date) -> Script:
    random = Random(seed)
    own, outside = size.act_seconds
    second_act = WARM_UP + ALONE * len(size.alone)
    third_act, end = second_act + own, second_act + own + outside
    rounds, outside_rounds = (max(round(seconds / ROUND), 1) for seconds in size.act_seconds)
    beside = random.sample((KILLS + OUTAGES) * outside_rounds, int(outside / 10))
    faults = [
        *(
            Fault(WARM_UP + ALONE * n, *blow, is_alone=True)
            for n, blow in enumerate(random.sample(size.alone, len(size.alone)))
        ),
        *_spread(random, [*KILLS, *OUTAGES, ROLL] * rounds, second_act, own, min(own / 5, 3)),
        *_spread(random, OUTSIDE * outside_rounds, third_act, outside, min(outside / 5, 4)),
        *_spread(random, beside, third_act, outside, longest=3),
    ]
    cast = _cast(random, size, faults, (second_act, end), today)
    return Script(cast, sorted(faults, key=lambda fault: fault.at), end)


def _spread(
    random: Random, blows: Sequence[Blow], start: float, seconds: float, longest: float
) -> Iterator[Fault]:
    for n, blow in enumerate(random.sample(blows, len(blows))):
        at = start + seconds * (n + random.random()) / len(blows)
        yield Fault(at, *blow, seconds=random.uniform(longest / 3, longest))


def _cast(
    random: Random, size: Size, faults: Sequence[Fault], later_acts: Span, today: date
) -> list[Part]:
    """Whole troupes, until there are enough messages. Each troupe comes by every way."""
    second_act, end = later_acts

    def span(start: float = 0) -> Span:
        middle = random.uniform(start, end)
        return max(middle - LONGEST_DIALOG / 2, start), min(middle + LONGEST_DIALOG / 2, end)

    def moment() -> float:
        return random.uniform(0, end - 6)  # its timer rings before the end

    numbers, trips, said = count(), count(), 0
    # Runs are brief, so one must be under way for a fault that is timed to meet any.
    cues = [fault.at for fault in faults if fault.is_alone]
    cast = [parts.traveller(random, next(trips), (cue, cue + ALONE), today) for cue in cues]
    for_timers = cycle(way for way in LEDGER_BY_WAY if way not in TASKS)
    for troupe in count():
        joining = [
            *(parts.bookkeeper(random, next(numbers), span(), w) for w in (*LEDGER_BY_WAY, HTTP)),
            *(parts.silent(next(numbers), moment(), way) for way in islice(for_timers, 3)),
            *(parts.hesitant(random, next(numbers), moment(), w) for w in islice(for_timers, 2)),
            *(parts.patient(random, next(numbers), span(), today) for _ in range(2)),
            *(parts.producer(random, next(numbers), span()) for _ in range(3)),
            parts.traveller(random, next(trips), span(), today),
            *parts.rivals(random, troupe, span(), today),
            # Not in the first act, whose recoveries would then be mostly time in line.
            *(
                parts.in_bulk(parts.bookkeeper(random, next(numbers), span(second_act), way))
                for way in size.bulk
            ),
        ]
        cast += joining
        if (said := said + sum(len(part.messages) for part in joining)) >= size.messages:
            break
    return sorted(cast, key=lambda part: part.moves[0].at)
