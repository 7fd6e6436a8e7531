"""Sending one notice. apprise would stay in a worker as 33 MB, so a brief child process runs it."""

import json
import os
import subprocess
import sys
import threading

from elo.channels.errors import ChannelError
from elo.store.catalog import tenants
from elo.store.dialogs.outbox import Delivery

TIMEOUT = 60
LONGEST_PAUSE = 900

_children = threading.Semaphore(2)


def send(delivery: Delivery) -> None:
    tenant, variable = tenants.all().get(delivery.tenant_id), delivery.address
    if not tenant or variable not in (each.url_env for each in tenant.settings.staff):
        raise ChannelError(f"the tenant's staff no longer has {variable}", "give_up")
    if fault := _run(variable, delivery.payload):
        pause = min(2 ** min(delivery.tries, 10), LONGEST_PAUSE)
        raise ChannelError(f"{variable}: {fault}", retry_after=pause)


def fault_in(variable: str) -> str | None:
    """Why its URL cannot be used, as far as that shows without sending anything."""
    return _run(variable, None)


def _run(variable: str, notice: object) -> str | None:
    if not (url := os.environ.get(variable, "").strip()):
        return "it is not set"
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
