"""What a seed decides: who says what and when, and what breaks when.

There are three acts. In the first, each fault strikes alone, so that its recovery can be timed.
In the second, elo's own processes and servers fail together, and the model is well. In the
third, the model and Block 3 fail too.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random

from benchmarks.chaos import ledger
from elo.domain.values import Json
from tests.support.tenants import REPAIR, TRAVEL

Blow = tuple[str, str]  # what is done, and to what

PROCESSES = {"web": 1, "worker": 2, "agents": 1, "courier": 1, "beat": 1}
KILLS = [("kill", name) for name in ("worker.1", "worker.2", "agents", "courier", "beat", "web")]
OUTAGES = [("wipe", "redis"), ("crash", "redis"), ("restart", "postgres"), ("crash", "postgres")]
OUTSIDE = [(how, who) for who in ("model", "block3") for how in ("hang", "fail", "rate-limit")]
FREEZE = ("freeze", "worker.2")

WARM_UP = 3.0
ALONE = 12.0  # seconds of traffic for each fault of the first act
RIVALS = 6  # customers who want one time at one moment; the shop has two technicians
CITIES = {"Lisbon": "PT", "Vienna": "AT", "Madrid": "ES", "Prague": "CZ", "Tokyo": "JP"}


@dataclass(frozen=True)
class Size:
    dialogs: int
    trips: int
    customers: int  # of the repair shop
    alone: Sequence[Blow]
    rounds: int  # how often the second act deals each kill and outage
    act_seconds: tuple[float, float]  # of the second and the third


FULL = Size(
    dialogs=100,
    trips=20,
    customers=24,
    alone=[("kill", "worker.1"), ("kill", "agents"), ("kill", "courier"), FREEZE],
    rounds=2,
    act_seconds=(55, 20),
)
SHORT = Size(dialogs=12, trips=4, customers=6, alone=[FREEZE], rounds=1, act_seconds=(12, 5))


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
class Move:
    """A chat message if it has text. Otherwise a request, with this body, to the runs' API."""

    at: float
    text: str | None = None
    body: Json = field(default_factory=dict)
    facts: Json = field(default_factory=dict)  # by path
    is_sent_twice: bool = False  # as if the acknowledgement had been lost


@dataclass(frozen=True)
class Part:
    """One dialog's moves. In a trip, each move brings about the event at the same place."""

    tenant_id: str
    dialog_id: str
    moves: Sequence[Move]
    events: Sequence[str] = ()

    @property
    def books(self) -> bool:
        return self.tenant_id == REPAIR

    @property
    def messages(self) -> dict[str, Move]:
        """By trace_id, in order."""
        return {self.trace_id(n): move for n, move in enumerate(self.moves) if move.text}

    def trace_id(self, index: int) -> str:
        return f"{self.dialog_id}/{index + 1}"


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
    faults = [
        *(
            Fault(WARM_UP + ALONE * n, *blow, is_alone=True)
            for n, blow in enumerate(random.sample(size.alone, len(size.alone)))
        ),
        *_spread(random, (KILLS + OUTAGES) * size.rounds, second_act, own, longest=3),
        *_spread(random, OUTSIDE, third_act, outside, longest=outside / 3),
        *_spread(random, random.sample(KILLS + OUTAGES, size.rounds), third_act, outside, 3),
    ]
    starts = [random.uniform(0, end * 0.8) for _ in range(size.trips)]
    for fault in faults:  # runs are brief, so these must be under way for the kill to meet any
        if fault.is_alone and fault.target == "agents":
            starts[:2] = fault.at, fault.at
    parts = [
        *(_ledger(random, n, end) for n in range(size.dialogs)),
        *(_trip(random, n, start, end, today) for n, start in enumerate(starts)),
    ]
    for first in range(0, size.customers, RIVALS):
        day = today + timedelta(10 + first // RIVALS)
        parts += _rivals(random, range(first, first + RIVALS), day, end)
    return Script(parts, sorted(faults, key=lambda fault: fault.at), end)


def _spread(
    random: Random, blows: Sequence[Blow], start: float, seconds: float, longest: float
) -> Iterator[Fault]:
    for n, blow in enumerate(random.sample(blows, len(blows))):
        at = start + seconds * (n + random.random()) / len(blows)
        yield Fault(at, *blow, seconds=random.uniform(longest / 3, longest))


def _ledger(random: Random, number: int, end: float) -> Part:
    """Half the messages follow another at once, so that turns queue up within the dialog."""
    bursts = [random.uniform(0, end) for _ in range(ledger.ENTRIES // 2)]
    times = sorted(bursts + random.choices(bursts, k=ledger.ENTRIES - len(bursts)))
    moves = []
    for n, at in enumerate(times, 1):
        text, facts = ledger.entry(n, random)
        moves.append(Move(at, text, facts=facts, is_sent_twice=random.random() < 0.1))
    return Part(ledger.TENANT, f"ledger-{number}", moves)


def _trip(random: Random, number: int, start: float, end: float, today: date) -> Part:
    """Its budget is far too low, so it stops at both checkpoints. Half are revised at the first."""
    is_by_chat, is_revised = number % 2 == 0, number % 4 >= 2
    city, leaving = random.choice(list(CITIES)), today + timedelta(random.randrange(30, 90))
    budget, new_budget = ({"amount": amount, "currency": "USD"} for amount in (300, 400))
    trip = {
        "origin": {"city": "Boston", "country": "US"},
        "destination": {"city": city, "country": CITIES[city]},
        "start_date": str(leaving),
        "end_date": str(leaving + timedelta(6)),
        "travelers": 2,
        "budget": budget,
    }
    wish = f"2 adults from Boston to {city}, {trip['start_date']} to {trip['end_date']}, $300"
    change = {"trip.budget": new_budget}
    steps = [
        (wish, {"input": {"trip": trip}}, {f"trip.{k}": v for k, v in trip.items()}, "budget"),
        *[("make the budget $400", {"changes": change}, change, "budget")] * is_revised,
        ("proceed", {"answer": "proceed"}, {}, "suggestions"),
        ("proceed", {"answer": "proceed"}, {}, "done"),
    ]
    times = [start, *sorted(random.uniform(start, end) for _ in steps[1:])]
    moves = [
        Move(at, text if is_by_chat else None, body, facts, is_sent_twice=random.random() < 0.3)
        for at, (text, body, facts, _) in zip(times, steps, strict=True)
    ]
    return Part(TRAVEL, f"trip-{number}", moves, [event for *_, event in steps])


def _rivals(random: Random, numbers: range, day: date, end: float) -> Iterator[Part]:
    """All book, most then move, and some cancel. Whoever loses a race takes the first offer."""
    times = sorted(random.uniform(0, end) for _ in range(4))
    wanted, instead = (f"{day:%B} {day.day} at {hour}" for hour in ("11am", "5pm"))
    pick = "the first one"  # which may be gone by then, too
    for number in numbers:
        bursts = [
            ["My iPhone 13 has a cracked screen. My name is Olga, 202-555-0143", "yes"],
            [wanted, pick, pick],
            [f"Please move my appointment to {instead}", pick] * (number % 3 > 0),
            ["Please cancel my appointment", "yes"] * (number % 2),
        ]
        moves = [
            Move(at, text, is_sent_twice=random.random() < 0.2)
            for at, burst in zip(times, bursts, strict=True)
            for text in burst
        ]
        yield Part(REPAIR, f"customer-{number}", moves)
