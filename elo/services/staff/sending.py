"""Sending one notice. apprise would stay in a worker as 33 MB, so a brief child process runs it."""

import json
import os
import subprocess
import sys
import threading
from urllib.parse import quote

from elo.channels.errors import ChannelError
from elo.store.catalog import tenants
from elo.store.dialogs.outbox import Delivery

TIMEOUT = 60
LONGEST_PAUSE = 900

TO_CUSTOMER = "customer:"
"""The channel of an SMS or a mail to a customer, with its URL's variable after it."""

_children = threading.Semaphore(2)


def send(delivery: Delivery) -> None:
    tenant, variable = tenants.all().get(delivery.tenant_id), delivery.address
    named = [each.url_env for each in tenant.settings.staff] if tenant else []
    if tenant and delivery.channel.startswith(TO_CUSTOMER):
        named = [each for _, each in tenant.settings.customer_texts]
    if variable not in named:
        raise ChannelError(f"the tenant no longer names {variable}", "give_up")
    if fault := _run(variable, delivery.payload, delivery.payload.get("to")):
        pause = min(2 ** min(delivery.tries, 10), LONGEST_PAUSE)
        raise ChannelError(f"{variable}: {fault}", retry_after=pause)


def fault_in(variable: str, to: str | None = None) -> str | None:
    """Why its URL cannot be used, as far as that shows without sending anything."""
    return _run(variable, None, to)


def _run(variable: str, notice: object, to: str | None = None) -> str | None:
    if not (url := os.environ.get(variable, "").strip()):
        return "it is not set"
    if to and "{to}" not in url:
        return "it has no {to}, where the customer's number or address goes"
    url = url.replace("{to}", quote(to, safe="")) if to else url
    order = json.dumps({"url": url, "notice": notice})
    command = [sys.executable, "-m", "elo.services.staff.child"]
    try:
        with _children:
            child = subprocess.run(
                command, input=order, capture_output=True, text=True, timeout=TIMEOUT
            )
    except subprocess.TimeoutExpired:
        return f"no answer within {TIMEOUT} s"
    # Only its own words are passed on: apprise's log may quote the URL or the notice.
    return (child.stdout.strip() or "apprise crashed") if child.returncode else None
