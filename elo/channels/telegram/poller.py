"""The `telegram` process: a thread for each bot that has no webhook.

It keeps nothing. Telegram repeats an update until a later request confirms it, and that request
leaves only after the turn is stored. So the process may stop, or be killed, at any moment.
"""

import logging
import signal
import threading
from contextlib import suppress
from uuid import UUID

from elo import broker, logs
from elo.channels.telegram import updates
from elo.channels.telegram.bot import Bot, BotError
from elo.domain.catalog.tenant import Tenant
from elo.store.catalog import tenants

log = logging.getLogger(__name__)

LOOK_SECONDS = 2.0  # between looks at the catalog
FIRST_PAUSE, LONGEST_PAUSE = 0.5, 8.0

_CONFLICT = "Stop the bot's other poller, or remove its webhook with `elo telegram connect`."


def role_of(tenant_id: UUID) -> str:
    """For `broker.is_present`."""
    return f"telegram:{tenant_id}"


class Poller(threading.Thread):
    def __init__(self, tenant: Tenant) -> None:
        super().__init__(name=f"telegram-{tenant.name}", daemon=True)
        self.tenant = tenant
        self.stopping = threading.Event()
        self.is_well = False
        self._offset = 0

    def run(self) -> None:
        with logs.about(tenant=self.tenant.name):
            try:
                self._keep_polling(Bot.of(self.tenant.settings))
            except BotError as error:
                log.error("Cannot poll Telegram: %s", error)

    def _keep_polling(self, bot: Bot) -> None:
        pause = FIRST_PAUSE
        while not self.stopping.is_set():
            self.is_well, asked_for = True, None
            try:
                self._poll(bot)
                pause = FIRST_PAUSE
                continue
            except BotError as error:
                advice = _CONFLICT if error.status == 409 else None
                log.warning("Cannot poll: %s", error, extra=logs.fields(advice=advice))
                asked_for = error.retry_after
            except Exception as error:  # the thread must outlive any outage
                log.warning("Cannot store updates: %s", logs.describe(error))
            self.is_well = False
            self.stopping.wait(asked_for or pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    def _poll(self, bot: Bot) -> None:
        if not (waiting := bot.updates(self._offset)):
            self._offset = 0  # after a quiet week Telegram numbers anew, maybe from lower down
        for update in waiting:
            if self.stopping.is_set():
                return
            updates.receive(self.tenant, bot, update)
            self._offset = update["update_id"] + 1


def follow_catalog(pollers: dict[UUID, Poller]) -> None:
    polled = {
        tenant.id: tenant
        for tenant in tenants.all().values()
        if tenant.settings.telegram and not tenant.settings.telegram.public_url
    }
    for tenant_id, poller in list(pollers.items()):
        tenant = polled.get(tenant_id)
        if tenant and tenant.settings.telegram == poller.tenant.settings.telegram:
            poller.tenant = tenant
        else:
            pollers.pop(tenant_id).stopping.set()
    for tenant_id in polled.keys() - pollers.keys():
        pollers[tenant_id] = Poller(polled[tenant_id])
        pollers[tenant_id].start()


def main() -> None:
    logs.setup()
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stopping.set())
    pollers: dict[UUID, Poller] = {}
    while not stopping.is_set():
        try:
            follow_catalog(pollers)
        except Exception as error:  # the bots that are known go on being polled
            log.warning("Cannot read the configuration: %s", logs.describe(error))
        with suppress(*broker.UNREACHABLE):
            broker.show_presence(role_of(key) for key, each in pollers.items() if each.is_well)
        stopping.wait(LOOK_SECONDS)
