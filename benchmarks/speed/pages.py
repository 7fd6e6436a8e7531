"""How long `/metrics` and the console's pages take, on two stacks in turn."""

import re
import statistics
import time
from collections.abc import Sequence

from tests.support.stack import Stack

REQUESTS = 8  # for each page, in a round

SHOP = "/console/repair"
FLAT = {
    "/metrics": "/metrics",
    "Tenants": "/console",
    "Inbox": f"{SHOP}/inbox",
    "Inbox, the bot's": f"{SHOP}/inbox?state=bot",
    "Inbox, a search for a rare word": f"{SHOP}/inbox?q=zebra",
    "Inbox, a search for a word of every turn": f"{SHOP}/inbox?q=dropped",
    "A dialog": f"{SHOP}/dialogs/{{dialog}}",
    "The longest dialog": f"{SHOP}/dialogs/{{longest}}",
    "A run": f"{SHOP}/runs/{{run}}",
    "Overview, 24 hours": f"{SHOP}/funnel?days=1",
    "Overview, 30 days": f"{SHOP}/funnel",
    "Diary, a day": f"{SHOP}/diary",
    "Diary, a week": f"{SHOP}/diary?view=week",
    "Questions, 30 days": f"{SHOP}/questions",
    "Customers": f"{SHOP}/customers",
    "Settings": f"{SHOP}/settings",
    "Activity": f"{SHOP}/activity",
    "Dead letters": f"{SHOP}/dead-letters",
    "Playground": f"{SHOP}/playground",
}
# These are asked about the whole history, so they may grow with it.
GROWING = {
    "Overview, all time": f"{SHOP}/funnel?days=all",
    "Questions, all time": f"{SHOP}/questions?days=all",
    "Inbox, a filter that nothing passes": f"{SHOP}/inbox?channel=vk",
}

_IDS = """
    SELECT (SELECT id FROM elo_t_dialogs WHERE dialog_id = 'old-20') AS dialog,
           (SELECT id FROM elo_t_dialogs WHERE dialog_id = 'old-1') AS longest,
           (SELECT id FROM elo_runs LIMIT 1) AS run
"""


def median_ms(stacks: Sequence[Stack], rounds: int) -> dict[str, list[float]]:
    """By page, for each stack. Requests alternate, so that a busy moment slows both alike."""
    for stack in stacks:
        _sign_in(stack)
    ids = [stack.sql(_IDS)[0]._asdict() for stack in stacks]
    medians = {}
    for name, path in (FLAT | GROWING).items():
        times = [
            [_ms(stack, path.format(**its)) for stack, its in zip(stacks, ids, strict=True)]
            for _ in range(rounds * (REQUESTS if name in FLAT else 1))
        ]
        medians[name] = [statistics.median(each) for each in zip(*times, strict=True)]
    return medians


def _sign_in(stack: Stack) -> None:
    csrf, *_ = re.findall(r'name="csrf" value="(\w+)"', stack.http.get("/console/sign-in").text)
    stack.http.post("/console/sign-in", data={"csrf": csrf, "key": stack.api_key})


def _ms(stack: Stack, path: str) -> float:
    began = time.perf_counter()
    stack.http.get(path).raise_for_status()  # a redirect to the sign-in raises too
    return (time.perf_counter() - began) * 1000
