"""A sick day and a waiting list at a barber's, played among the faults."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from benchmarks.chaos import diary
from benchmarks.chaos.findings import Finding, Harm, compare
from benchmarks.chaos.outside import Outside
from benchmarks.chaos.senders import Clock, insist
from benchmarks.chaos.tenants import BARBER
from elo.domain.values import Json
from tests.support.stack import Stack

DISPLACED = [f"displaced-{n}" for n in range(4)]
WAITERS = ["Olga", "Ivan", "Maria"]  # one declines, one accepts, and the last hears nothing

_ROWS = """
    SELECT d.dialog_id, a.status, starts_at, ends_at, resources
    FROM elo_appointments a JOIN elo_t_dialogs d ON d.id = a.dialog WHERE a.tenant_id = :tenant
"""


class Closure:
    """Every request is repeated until it is answered, and the desk's once more after that."""

    def __init__(self, stack: Stack, outside: Outside, clock: Clock, today: date) -> None:
        self._stack, self._outside, self._clock = stack, outside, clock
        self._sick_day, self._full_day = today + timedelta(20), today + timedelta(21)
        self._said = 0

    def play(self, seconds: float) -> None:
        """Spreads its steps over so much of the script's time."""
        steps = list(self._steps())
        with suppress(TimeoutError):  # `findings` reports what was left undone
            for n, step in enumerate(steps):
                self._clock.sleep_until(seconds * n / len(steps))
                step()

    def _steps(self) -> Iterator[Callable[[], object]]:
        for hour, name in enumerate(DISPLACED, 10):
            yield partial(self._book, name, f"{self._sick_day}T{hour}:00", "anna")
        for staff in ("anna", "boris"):
            yield partial(self._book, f"holder-{staff}", f"{self._full_day}T10:00", staff)
        for name in WAITERS:
            yield partial(self._join_the_list, name)
        whole_day = {"start": f"{self._sick_day}T09:00", "end": f"{self._sick_day}T18:00"}
        block = whole_day | {"resources": ["anna"], "displace": True, "idempotency_key": "sick"}
        yield partial(self._twice, "/v1/blocks", block)
        yield partial(self._twice, "/v1/apologies", {"reason": "Anna is ill"})
        yield self._free_a_time
        yield partial(self._answer_the_offer, WAITERS[0], "no")
        yield partial(self._answer_the_offer, WAITERS[1], "yes")

    def findings(self) -> Iterator[Finding]:
        rows = [diary.Row(*row) for row in self._stack.sql(_ROWS, tenant=BARBER)]
        for what in diary.overlaps([row for row in rows if row.dialog_id not in DISPLACED]):
            yield Finding(Harm.DOUBLE_BOOKED, what)
        displaced = [row.dialog_id for row in rows if not row.resources]
        yield from compare("displaced visit", DISPLACED, sorted(displaced))
        yield from compare("apology to", DISPLACED, self.told("appointment_apology"))
        yield from compare("offer to", WAITERS[:2], self.told("appointment_offered"))
        got_it = [row.dialog_id for row in rows if row.dialog_id in WAITERS]
        yield from compare("freed time booked by", WAITERS[1:2], got_it)

    def told(self, event: str) -> list[str]:
        """Returns a dialog's id for each such event that reached the webhook with words in it."""
        posts = (post for name in DISPLACED + WAITERS for post in self._outside.block3.events(name))
        return [p.body["dialog_id"] for p in posts if p.body["event"] == event and p.body["reply"]]

    def _book(self, name: str, start: str, staff: str) -> Json:
        order = {
            "start": start,
            "staff": staff,
            "service": "haircut",
            "dialog_id": name,
            "idempotency_key": name,
        }
        return self._twice("/v1/appointments", order)

    def _free_a_time(self) -> None:
        held = self._book("holder-anna", f"{self._full_day}T10:00", "anna")
        self._twice(f"/v1/appointments/{held['id']}/cancel", {})

    def _join_the_list(self, name: str) -> None:
        when = f"{self._full_day:%B} {self._full_day.day} at 10am"
        self._say(name, f"I'm {name}. Please book me a haircut on {when}")
        self._say(name, "skip")
        self._say(name, "Put me on the waiting list")

    def _answer_the_offer(self, name: str, answer: str) -> None:
        self._clock.wait_for(lambda: name in self.told("appointment_offered"))
        self._say(name, answer)

    def _say(self, name: str, text: str) -> Json:
        self._said += 1
        message = {"dialog_id": name, "text": text, "trace_id": f"barber-{self._said}"}
        self._post("/elo-core-ingest", message)
        log = self._outside.block3.log[name]

        def output() -> Json | None:
            return next(
                (p.body for p in list(log) if p.body.get("trace_id") == message["trace_id"]), None
            )

        self._clock.wait_for(lambda: bool(output()))
        return output() or {}

    def _twice(self, path: str, body: Json) -> Json:
        self._post(path, body)
        return self._post(path, body)

    def _post(self, path: str, body: Json) -> Json:
        answers: list[Json] = []

        def send() -> None:
            response = self._stack.http.post(path, json=body | {"tenant_id": BARBER})
            answers.append(response.raise_for_status().json())

        insist(self._clock, send, Counter())
        return answers[-1]
