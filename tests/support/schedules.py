"""Random schedules, and an oracle of what is free that looks at every quarter of an hour."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta
from itertools import permutations
from zoneinfo import ZoneInfo

from elo.domain.scheduling.appointments import Book, Slot
from elo.domain.scheduling.schedule import Schedule

QUARTER = timedelta(minutes=15)
DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
EVES = {  # of a change of the clocks, but for the last
    "America/New_York": [date(2030, 3, 9), date(2030, 11, 2)],
    "Australia/Lord_Howe": [date(2030, 4, 6), date(2030, 10, 5)],
    "Asia/Kolkata": [date(2030, 6, 3)],
}


def text_of(quarters):
    return "-".join(f"{n // 4 % 24:02}:{n % 4 * 15:02}" for n in (quarters.start, quarters.stop))


class Oracle:
    """All in quarters of an hour. Nothing here uses the code under test but `schedule`."""

    def __init__(self, dice):
        def run(longest, first=range(96)):
            start = dice.choice(first)
            return range(start, start + dice.randint(1, longest))

        def week():
            # No hours start or end inside the repeated hour, where either time could be meant.
            runs = {day: run(80) for day in DAYS if dice.random() < 0.9}
            return {d: r for d, r in runs.items() if not {r.start, r.stop % 96} & {5, 6, 7}}

        self.zone = ZoneInfo(dice.choice(list(EVES)))
        eve = dice.choice(EVES[self.zone.key])
        self.now = datetime(*eve.timetuple()[:3], tzinfo=UTC) - QUARTER * dice.randrange(96)
        self.step, self.length = dice.randint(1, 4), dice.randint(1, 8)
        self.buffer, self.notice = dice.randint(0, 2), dice.randint(0, 12)
        self.needs = dice.choice([["staff"], ["staff", "bay"], ["staff", "staff"]])
        self.pause, shared = run(6, range(12, 88)), week() | {"wed": range(36, 72)}
        self.kinds = {f"s{n}": "staff" for n in range(dice.randint(2, 3))} | {"b": "bay"}
        self.hours = {code: week() if dice.random() < 0.3 else shared for code in self.kinds}
        self.hours["b"] = shared
        self.off = {code: eve + timedelta(dice.randint(-1, 8)) for code in self.kinds}
        self.rotas = {
            code: (
                [dice.randint(1, 3) for _ in range(dice.choice([2, 4]))],
                eve + timedelta(dice.randint(-9, 9)),
            )
            for code in self.kinds
            if code != "b" and dice.random() < 0.4
        }
        self.shop_date, self.shop_dated = (
            eve + timedelta(dice.randint(0, 4)),
            run(50, range(12, 44)),
        )
        self.dated = {
            code: (eve + timedelta(dice.randint(0, 5)), run(50, range(12, 44)))
            for code in self.kinds
        }
        self.shared, self.second_length = shared, dice.randint(1, 6)
        self.taken = {code: set() for code in self.kinds}

    def schedule(self):
        def rota(code):
            if code not in self.rotas:
                return {}
            runs, first = self.rotas[code]
            return {"rota": {"pattern": "/".join(map(str, runs)), "from": str(first)}}

        def settings(kind):
            return {
                code: {
                    "hours": {day: text_of(run) for day, run in self.hours[code].items()},
                    "days_off": str(self.off[code]),
                    "hours_on": {str(self.dated[code][0]): text_of(self.dated[code][1])},
                    "does": ["job", "first" if code == "s0" else "second"],
                }
                | rota(code)
                for code in self.kinds
                if self.kinds[code] == kind
            }

        return Schedule(
            **{key: QUARTER * getattr(self, key) for key in ("step", "length", "buffer", "notice")},
            hours={day: text_of(run) for day, run in self.shared.items()},
            hours_on={str(self.shop_date): text_of(self.shop_dated)},
            breaks=text_of(self.pause),
            horizon="3d",
            services={
                "job": {"needs": self.needs},
                "first": {"needs": ["staff"]},
                "second": {"needs": ["staff"], "length": QUARTER * self.second_length},
            },
            staff=settings("staff"),
            bays=settings("bay"),
        )

    def hours_of(self, code, day):
        """The quarters that the resource works on the day, before its breaks."""
        if day == self.dated[code][0]:
            return self.dated[code][1]
        runs, first = self.rotas.get(code, ([1], day))
        cycle = [place % 2 == 0 for place, days in enumerate(runs) for _ in range(days)]
        if day == self.off[code] or not cycle[(day - first).days % len(cycle)]:
            return ()
        usual = self.hours[code].get(DAYS[day.weekday()], ())
        if day != self.shop_date:
            return usual
        return self.shop_dated if self.hours[code] is self.shared else {*usual} & {*self.shop_dated}

    def since_opening(self, code, moment):
        """For each shift that holds the moment, the quarters since it began or last paused."""
        local = moment.astimezone(self.zone)
        for back in (0, 1):
            day = local.date() - timedelta(back)
            hours = self.hours_of(code, day)
            quarter = first = local.hour * 4 + local.minute // 15 + 96 * back
            while first in hours and first % 96 not in self.pause:
                first -= 1
            if first < quarter:
                yield quarter - first - 1

    def can_take(self, code, start, length=None):
        length = length or self.length
        quarters = [start + QUARTER * n for n in range(length + self.buffer)]
        works = all([*self.since_opening(code, each)] for each in quarters[:length])
        return works and not self.taken[code].intersection(quarters)

    def is_free(self, start, staff):
        able = [code for code in self.kinds if self.can_take(code, start)]
        return start >= self.now + QUARTER * self.notice and any(
            [self.kinds[code] for code in team] == self.needs and staff in (None, *team)
            for team in permutations(able, len(self.needs))
        )

    def is_free_for_both(self, start):
        """Only s0 does the first service, and the other staff the second, in either order."""
        first, second = self.length, self.second_length
        return start >= self.now + QUARTER * self.notice and any(
            self.can_take("s0", start + QUARTER * a, first)
            and self.can_take(other, start + QUARTER * b, second)
            for other in self.kinds.keys() - {"s0", "b"}
            for a, b in ((0, first), (second, 0))
        )

    def take_both(self, slot):
        lengths, start = (
            {"first": self.length, "second": self.second_length},
            slot.start.astimezone(UTC),
        )
        assert sorted(part.service for part in slot.parts) == ["first", "second"]
        for part in slot.parts:
            (code,), length = part.resources, lengths[part.service]
            assert (code == "s0") == (part.service == "first")
            assert self.can_take(code, start, length)
            self.taken[code] |= {start + QUARTER * n for n in range(length + self.buffer)}
            start += QUARTER * length
        assert slot.end == start

    def is_on_the_grid(self, start, staff):
        leading = [staff] if staff else [code for code in self.kinds if code != "b"]
        counts = (count for code in leading for count in self.since_opening(code, start))
        return not start.astimezone(self.zone).fold and any(n % self.step == 0 for n in counts)

    def take(self, slot):
        assert Counter(self.kinds[code] for code in set(slot.resources)) == Counter(self.needs)
        start = slot.start.astimezone(UTC)
        for code in slot.resources:
            assert self.can_take(code, start)
            self.taken[code] |= {start + QUARTER * n for n in range(self.length + self.buffer)}


def offers_after_random_bookings(dice, oracle, diary, apply):
    """Checks every answer of the diary on the way, and returns the slots that it offers."""
    service, moments = diary.schedule.service("job"), [oracle.now + QUARTER * n for n in range(289)]
    both = diary.schedule.service("first + second")
    for start in dice.sample(moments, 10):
        found = diary.slot_at(both, start)
        assert isinstance(found, Slot) == oracle.is_free_for_both(start), (start, found)
        if isinstance(found, Slot):
            oracle.take_both(*apply([Book(slot=found)]))
    for start in dice.sample(moments, 25):  # named times, mostly off the grid
        staff = dice.choice([None, "s1"])
        found = diary.slot_at(service, start, staff=staff)
        assert isinstance(found, Slot) == oracle.is_free(start, staff), (start, found)
        if isinstance(found, Slot):
            oracle.take(*apply([Book(slot=found)]))

    staff = dice.choice([None, None, "s1"])
    offered = list(diary.free_slots(service, staff=staff))
    free = [at for at in moments if oracle.is_on_the_grid(at, staff) and oracle.is_free(at, staff)]
    assert [slot.start for slot in offered] == free
    for slot in offered:
        assert all(oracle.can_take(code, slot.start.astimezone(UTC)) for code in slot.resources)
    shared = [
        at for at in moments if oracle.is_on_the_grid(at, None) and oracle.is_free_for_both(at)
    ]
    assert [slot.start for slot in diary.free_slots(both)] == shared
    return offered
