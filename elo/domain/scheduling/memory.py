"""A diary held in memory, for conversations that are played without a database."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from elo.domain.scheduling.appointments import Appointment, Book, Change, Taken, booked, changed
from elo.domain.scheduling.diary import Busy, Diary
from elo.domain.scheduling.opening import Period
from elo.domain.scheduling.schedule import Schedule


class MemoryDiary(Diary):
    """Make one for each turn, with that turn's `now`, and hand each the same `entries`."""

    def __init__(
        self,
        schedule: Schedule,
        timezone: str,
        now: datetime,
        dialog_id: str = "dialog",
        entries: dict[UUID, Appointment] | None = None,
    ) -> None:
        super().__init__(schedule, timezone, now)
        self.dialog_id = dialog_id
        self.entries = {} if entries is None else entries

    def appointments(self) -> list[Appointment]:
        own = (each for each in self.entries.values() if each.dialog_id == self.dialog_id)
        coming = (each for each in own if each.status == "booked" and each.end > self.now)
        return sorted(coming, key=lambda each: each.start)

    def busy(self, period: Period, ignoring: UUID | None = None) -> Busy:
        return _busy(self.entries.values(), period, ignoring)

    def apply(self, changes: Iterable[Change]) -> list[Appointment]:
        """All of them, or none and `Taken`, as the database would."""
        entries, results = dict(self.entries), []
        for change in changes:
            if isinstance(change, Book):
                after = entries.get(change.id) or booked(change, self.dialog_id)
            else:
                after = changed(entries[change.id], change)
            others = _busy(entries.values(), after.occupied, after.id)
            if after.holds_its_time and others.keys() & after.resources:
                raise Taken
            entries[after.id] = after
            results.append(after)
        self.entries.update(entries)
        return results


def _busy(entries: Iterable[Appointment], period: Period, ignoring: UUID | None) -> Busy:
    busy = defaultdict(list)
    for each in entries:
        overlaps = each.start < period.end and period.start < each.occupied.end
        if overlaps and each.holds_its_time and each.id != ignoring:
            for resource in each.resources:
                busy[resource].append(each.occupied)
    return dict(busy)
