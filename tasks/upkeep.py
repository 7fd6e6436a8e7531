"""What beat asks for."""

from datetime import UTC, datetime

from elo import broker
from elo.services.appointments import calendars, reconcile, reminding, waiting_list
from elo.services.attachments import fetching
from elo.services.sweep import ring_timers, wake_overdue
from elo.settings import settings
from elo.store.runs import outside_data
from elo.store.upkeep import retention
from elo.store.views import turn_counts
from elo.tasks.app import app


@app.task(name="elo.upkeep.sweep", shared=False, send_events=False)
def sweep() -> None:
    broker.show_presence(["beat"])
    wake_overdue()
    ring_timers()
    reconcile.reconcile_all(datetime.now(UTC))  # first, so that a closed day rings no reminder
    reminding.ring_due(datetime.now(UTC))
    waiting_list.offer_due(datetime.now(UTC))


@app.task(name="elo.upkeep.calendars", shared=False, send_events=False)
def read_calendars() -> None:
    calendars.refresh_due(datetime.now(UTC))


@app.task(name="elo.upkeep.tidy", shared=False, send_events=False)
def tidy() -> None:
    outside_data.drop_expired()
    waiting_list.drop_past()
    fetching.wake_forgotten()
    turn_counts.catch_up()  # before any turn goes, and so that no scrape has much to add up
    if age := settings().retention:
        retention.drop_older_than(age)
