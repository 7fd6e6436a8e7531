"""Telling of a channel that broke: once, however many messages then fail."""

import logging
from datetime import timedelta
from typing import Literal

from elo import logs
from elo.channels.errors import ChannelError, TemplateBroken
from elo.domain.catalog.tenant import Tenant
from elo.services.deliveries import outgoing
from elo.store import channel_states, dialogs
from elo.store.database import transaction

log = logging.getLogger(__name__)

LONGEST_QUIET_OUTAGE = timedelta(minutes=5)

Doing = Literal["polling", "sending", "delivering", "templates"]


def failed(
    tenant: Tenant, channel: str, doing: Doing, error: ChannelError, lasted: timedelta = timedelta()
) -> None:
    is_outage = error.verdict == "retry" and lasted > LONGEST_QUIET_OUTAGE
    if error.verdict != "alert" and not is_outage:
        return
    if isinstance(error, TemplateBroken):  # other messages pass meanwhile, and mend nothing
        doing = "templates"
    with transaction() as tx:
        if channel_states.mark_broken(tx, tenant.id, channel, doing):
            log.error("The channel %s is broken", channel, extra=logs.fields(cause=str(error)))
            dialog = dialogs.find_or_begin(tx, tenant, channel_states.DIALOG)
            outgoing.send_event(tx, dialog, "channel_broken", channel=channel, cause=str(error))


def worked(tenant: Tenant, channel: str, doing: Doing) -> None:
    """Only what broke can mend: polling may go on well while every send is refused."""
    with transaction() as tx:
        channel_states.mark_mended(tx, tenant.id, channel, doing)
