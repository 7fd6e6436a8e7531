"""Who takes part: what each customer or app does, when, and what should come of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from random import Random

from benchmarks.chaos import diary, ledger, tenants
from benchmarks.chaos.tenants import HTTP, LEDGER_BY_WAY, UNORDERED, WEB_CHAT, WEBHOOKS
from elo.domain.values import Json
from tests.support.tenants import REPAIR, TRAVEL

Span = tuple[float, float]

RIVALS = 6  # customers who want one time at one moment; the shop has two technicians
RIVALS_WAYS = [way for way in (HTTP, WEB_CHAT, *WEBHOOKS) if way not in UNORDERED]
HORIZON = 300  # days, within which customers book; the API books beyond
JOBS = 5  # in each trace of the list
CITIES = {"Lisbon": "PT", "Vienna": "AT", "Madrid": "ES", "Prague": "CZ", "Tokyo": "JP"}


@dataclass(frozen=True)
class Move:
    """A chat message if it has text. Otherwise a job, or a request to the API with this body."""

    at: float
    text: str | None = None
    body: Json = field(default_factory=dict)
    facts: Json = field(default_factory=dict)  # by path
    is_sent_twice: bool = False  # as if the acknowledgement had been lost
    after_events: int = 0  # it waits until so many have reached the output webhook


@dataclass(frozen=True)
class Part:
    """One dialog's moves, or one trace's."""

    tenant_id: str | None
    name: str
    moves: Sequence[Move]
    way: str = HTTP
    endings: Sequence[Sequence[str]] = ((),)  # its events are one of these
    has_run: bool = False

    @property
    def messages(self) -> list[Move]:
        return [move for move in self.moves if move.text]

    def id_of(self, index: int) -> str:
        return f"{self.name}_{index + 1}"


def bookkeeper(random: Random, number: int, span: Span, way: str) -> Part:
    """Half the messages follow another at once, so that turns queue up within the dialog."""
    bursts = [random.uniform(*span) for _ in range(ledger.ENTRIES // 2)]
    times = sorted(bursts + random.choices(bursts, k=ledger.ENTRIES - len(bursts)))
    moves = []
    for n, at in enumerate(times, 1):
        text, facts = ledger.entry(n, random)
        moves.append(Move(at, text, facts=facts, is_sent_twice=random.random() < 0.1))
    kind = "task" if way in tenants.TASKS else "ledger"
    return Part(LEDGER_BY_WAY[way], f"{kind}-{number}", moves, way)


def in_bulk(part: Part) -> Part:
    """A bookkeeper's entries, for the ledger that keeps only the latest."""
    codes = [move.facts["latest"] for move in part.moves]
    moves = [
        replace(move, text=f"Entry {code}", facts={"latest": code})
        for move, code in zip(part.moves, codes, strict=True)
    ]
    return replace(part, tenant_id=tenants.BULK, moves=moves)


def silent(number: int, at: float, way: str) -> Part:
    moves = [Move(at, "hello")]
    return Part(LEDGER_BY_WAY[way], f"silent-{number}", moves, way, [["reminder", "timeout"]])


def hesitant(random: Random, number: int, at: float, way: str) -> Part:
    """Lets a checkpoint expire. Every second one has it answered at about that moment."""
    moves = [Move(at, f"Entry {ledger.NEEDS_APPROVAL}")]
    endings = [["approval", "timeout", "cancelled"], ["timeout", "cancelled"]]
    if number % 2:
        late = at + ledger.SILENCE + random.uniform(-2, 2)
        moves.append(Move(late, body={"answer": "proceed"}, after_events=1))
        endings.append(["approval", "done"])
    return Part(LEDGER_BY_WAY[way], f"hesitant-{number}", moves, way, endings, has_run=True)


def patient(random: Random, number: int, span: Span, today: date) -> Part:
    """Is booked by the API and reminded, and then moved. Every second one is cancelled."""
    noon = datetime.combine(today + timedelta(HORIZON + number), time(12), UTC)
    later = noon + timedelta(hours=2)
    steps = [("booked", noon), ("moved", later), *[("cancelled", later)] * (number % 2)]
    times = sorted(random.uniform(*span) for _ in steps)
    moves = [
        Move(at, body={what: start.isoformat()}, is_sent_twice=random.random() < 0.3)
        for at, (what, start) in zip(times, steps, strict=True)
    ]
    steps.insert(1, ("reminder", noon))
    events = [f"{what} {diary.in_words(start)}" for what, start in steps]
    moves[1] = replace(moves[1], after_events=2)
    return Part(REPAIR, f"patient-{number}", moves, tenants.DESK, [events])


def producer(random: Random, number: int, span: Span) -> Part:
    times = sorted(random.uniform(*span) for _ in range(JOBS))
    moves = [Move(at, is_sent_twice=random.random() < 0.2) for at in times]
    return Part(None, f"job-{number}", moves, tenants.LIST)


def traveller(random: Random, number: int, span: Span, today: date) -> Part:
    """Its budget is far too low, so it stops at both checkpoints. Half are revised at the first."""
    is_by_chat, is_revised = number % 2 == 0, number % 4 in (1, 2)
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
    times = [span[0], *sorted(random.uniform(*span) for _ in steps[1:])]
    moves = [
        Move(at, text if is_by_chat else None, body, facts, random.random() < 0.3, after_events=n)
        for n, (at, (text, body, facts, _)) in enumerate(zip(times, steps, strict=True))
    ]
    events = [event for *_, event in steps]
    return Part(TRAVEL, f"trip-{number}", moves, endings=[events], has_run=True)


def rivals(random: Random, group: int, span: Span, today: date) -> Iterator[Part]:
    """All book, most then move, and some cancel. Whoever loses a race takes the first offer."""
    times = sorted(random.uniform(*span) for _ in range(4))
    day = today + timedelta(10 + group % (HORIZON - 20))
    wanted, instead = (f"{day:%B} {day.day} at {hour}" for hour in ("11am", "5pm"))
    pick = "1"  # which may be gone by then, too
    ways = random.sample(RIVALS_WAYS, RIVALS)
    for number, way in enumerate(ways, group * RIVALS):
        bursts = [
            [f"My iPhone 13 has a cracked screen. My name is Olga, 202-555-{number:04}", "yes"],
            [wanted, "yes", pick, pick],
            [f"Please move my appointment to {instead}", "yes", pick] * (number % 3 > 0),
            ["Please cancel my appointment", "yes"] * (number % 2),
        ]
        moves = [
            Move(at, text, is_sent_twice=random.random() < 0.2)
            for at, burst in zip(times, bursts, strict=True)
            for text in burst
        ]
        yield Part(REPAIR, f"customer-{number}", moves, way)
