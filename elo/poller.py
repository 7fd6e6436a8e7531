"""The `poller` process: a thread for each channel that is polled.

A service repeats an update until a later request confirms it, and that request leaves only after
the turn is stored. So the process may stop, or be killed, at any moment.
"""

import logging
import signal
import threading
import time
from contextlib import suppress
from datetime import timedelta
from typing import Any

from elo import broker, channels, logs, preflight
from elo.channels.errors import ChannelError
from elo.channels.protocol import Channel
from elo.domain.catalog.tenant import Tenant
from elo.services.channels import health, intake
from elo.settings import settings
from elo.store import channel_states, database
from elo.store.catalog import tenants
from elo.store.database import transaction
from elo.store.readiness import wait_for_migrations

log = logging.getLogger("elo.poller")

LOOK_SECONDS = 2.0  # between looks at the catalog
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 8.0


def role_of(channel: Channel[Any]) -> str:
    """For `broker.is_present`."""
    return f"{channel.name}:{channel.tenant.id}"


def polled() -> dict[str, tuple[Tenant, Channel[Any]]]:
    return {
        role_of(channel): (tenant, channel)
        for tenant in tenants.all().values()
        for channel in channels.of(tenant.settings).values()
        if channel.is_polled
    }


class Poller(threading.Thread):
    def __init__(self, tenant: Tenant, channel: Channel[Any]) -> None:
        super().__init__(name=f"{channel.name}-{tenant.name}", daemon=True)
        self.tenant, self.channel = tenant, channel
        self.stopping = threading.Event()
        self.is_well = False
        self._cursor: Any = None

    def run(self) -> None:
        pause, last_well = FIRST_PAUSE, time.monotonic()
        with logs.about(tenant=self.tenant.name, channel=self.channel.name):
            while not self.stopping.is_set():
                self.is_well, asked_for = True, None
                try:
                    self._poll()
                    pause, last_well = FIRST_PAUSE, time.monotonic()
                    self.stopping.wait(self.channel.poll_pause)
                    continue
                except ChannelError as error:
                    log.warning("Cannot poll", extra=logs.fields(cause=str(error)))
                    asked_for, lasted = error.retry_after, time.monotonic() - last_well
                    self._report(error, timedelta(seconds=lasted))
                except Exception as error:  # the thread must outlive any outage
                    log.warning("Cannot store updates: %s", logs.describe(error))
                self.is_well = False
                self.stopping.wait(asked_for or max(pause, self.channel.poll_pause))
                pause = min(2 * pause, LONGEST_PAUSE)

    def _poll(self) -> None:
        tenant_id, name, owner = self.tenant.id, self.channel.name, self.channel.cursor_owner
        if owner:
            with transaction() as tx:
                self._cursor = channel_states.cursor(tx, tenant_id, name, owner)
        updates, cursor = self.channel.poll(self._cursor)
        for update in updates:
            if self.stopping.wait(1 / settings().max_rate):
                return
            intake.receive(self.tenant, self.channel, update)
        if owner and cursor != self._cursor:
            with transaction() as tx:
                channel_states.keep_cursor(tx, tenant_id, name, owner, cursor)
        self._cursor = cursor
        health.worked(self.tenant, name, "polling")

    def _report(self, error: ChannelError, lasted: timedelta) -> None:
        with suppress(*database.UNREACHABLE):  # the next failure will be reported instead
            health.failed(self.tenant, self.channel.name, "polling", error, lasted)


def follow_catalog(pollers: dict[str, Poller]) -> None:
    wanted = polled()
    for role, poller in list(pollers.items()):
        tenant, channel = wanted.get(role, (None, None))
        if tenant and channel and _setup_of(channel) == _setup_of(poller.channel):
            poller.tenant = tenant
        else:
            pollers.pop(role).stopping.set()
    for role in wanted.keys() - pollers.keys():
        pollers[role] = Poller(*wanted[role])
        pollers[role].start()


def _setup_of(channel: Channel[Any]) -> object:
    return channel.settings, channel.public_url


def main() -> None:
    preflight.require(database.engine, broker.redis)
    logs.setup()
    wait_for_migrations()
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())
    pollers: dict[str, Poller] = {}
    while not stopping.is_set():
        try:
            follow_catalog(pollers)
        except Exception as error:  # the channels that are known go on being polled
            log.warning("Cannot read the configuration: %s", logs.describe(error))
        with suppress(*broker.UNREACHABLE):
            broker.show_presence(role for role, each in pollers.items() if each.is_well)
        stopping.wait(LOOK_SECONDS)


if __name__ == "__main__":
    main()
