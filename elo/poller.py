"""The `poller` process: a thread for each channel that is polled.

A service repeats an update until a later request confirms it, and that request leaves only after
the turn is stored. So the process may stop, or be killed, at any moment.
"""

import logging
import signal
import threading
from contextlib import suppress
from typing import Any

from elo import broker, channels, logs
from elo.channels.errors import ChannelError
from elo.channels.protocol import Channel
from elo.domain.catalog.tenant import Tenant
from elo.services.channels import intake
from elo.store.catalog import tenants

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
        pause = FIRST_PAUSE
        with logs.about(tenant=self.tenant.name, channel=self.channel.name):
            while not self.stopping.is_set():
                self.is_well, asked_for = True, None
                try:
                    self._poll()
                    pause = FIRST_PAUSE
                    continue
                except ChannelError as error:
                    log.warning("Cannot poll: %s", error)
                    asked_for = error.retry_after
                except Exception as error:  # the thread must outlive any outage
                    log.warning("Cannot store updates: %s", logs.describe(error))
                self.is_well = False
                self.stopping.wait(asked_for or pause)
                pause = min(2 * pause, LONGEST_PAUSE)

    def _poll(self) -> None:
        updates, cursor = self.channel.poll(self._cursor)
        for update in updates:
            if self.stopping.is_set():
                return
            intake.receive(self.tenant, self.channel, update)
        self._cursor = cursor


def follow_catalog(pollers: dict[str, Poller]) -> None:
    wanted = polled()
    for role, poller in list(pollers.items()):
        if role in wanted and wanted[role][1].settings == poller.channel.settings:
            poller.tenant, poller.channel = wanted[role]
        else:
            pollers.pop(role).stopping.set()
    for role in wanted.keys() - pollers.keys():
        pollers[role] = Poller(*wanted[role])
        pollers[role].start()


def main() -> None:
    logs.setup()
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
