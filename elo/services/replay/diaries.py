"""A diary whose answers are noted, and one that gives the same answers later."""

from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from pydantic import BaseModel

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.customers import Standing
from elo.domain.scheduling.diary import Busy, Diary
from elo.domain.scheduling.opening import Period, joined
from elo.store.appointments import history
from elo.store.appointments.diary import schedule_of
from elo.store.database import snapshot


class Look(BaseModel):
    period: Period
    ignoring: UUID | None
    busy: dict[str, list[Period]]


class DiaryAnswers(BaseModel):
    appointments: list[Appointment] | None = None  # None if they were not asked for
    looks: list[Look] = []
    standings: dict[str, Standing] = {}  # by the number that was asked about


class WatchedDiary(Diary):
    """Serves one decision, which writes nothing, so an answer that was noted is given again."""

    def __init__(self, diary: Diary) -> None:
        super().__init__(diary.schedule, diary.zone.key, diary.now)
        self._diary, self.answers = diary, DiaryAnswers()

    def appointments(self) -> list[Appointment]:
        if self.answers.appointments is None:
            self.answers.appointments = self._diary.appointments()
        return list(self.answers.appointments)

    def standing(self, phone: str | None = None) -> Standing:
        if (number := phone or "") not in self.answers.standings:
            self.answers.standings[number] = self._diary.standing(phone)
        return self.answers.standings[number]

    def unread_calendars(self) -> Collection[str]:
        return self._diary.unread_calendars()

    def busy(self, period: Period, ignoring: UUID | None = None) -> Busy:
        busy = {code: joined(taken) for code, taken in self._diary.busy(period, ignoring).items()}
        self.answers.looks.append(Look(period=period, ignoring=ignoring, busy=busy))
        return busy


class PastDiary(Diary):
    """What was not asked at the time is answered from the appointments that had been made."""

    def __init__(
        self, tenant: Tenant, dialog: int, now: datetime, made_by: datetime, answers: DiaryAnswers
    ) -> None:
        super().__init__(schedule_of(tenant), tenant.settings.timezone, now)
        self._tenant, self._dialog, self._made_by, self._answers = tenant, dialog, made_by, answers

    def appointments(self) -> list[Appointment]:
        if self._answers.appointments is None:
            with snapshot() as tx:
                return history.coming(tx, self._tenant, self._dialog, self.now, self._made_by)
        return list(self._answers.appointments)

    def standing(self, phone: str | None = None) -> Standing:
        return self._answers.standings.get(phone or "") or super().standing(phone)

    def busy(self, period: Period, ignoring: UUID | None = None) -> Busy:
        for look in self._answers.looks:
            covers = look.period.start <= period.start and period.end <= look.period.end
            if covers and look.ignoring == ignoring:
                return look.busy
        with snapshot() as tx:
            return history.busy(tx, self._tenant, period, ignoring, self._made_by)
