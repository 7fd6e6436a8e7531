"""Who is running now. A role is a queue that has a worker, `beat`, `flower` or a poller."""

from collections.abc import Iterable

from elo.broker.connection import redis

PRESENCE_SECONDS = 5
FLOWER, FLOWER_OPEN = "flower", "flower:open"


def show_presence(roles: Iterable[str], seconds: int = PRESENCE_SECONDS) -> None:
    with redis().pipeline(transaction=False) as pipeline:
        for role in roles:
            pipeline.set(f"elo:present:{role}", 1, ex=seconds)
        pipeline.execute()


def is_present(role: str) -> bool:
    return bool(redis().exists(f"elo:present:{role}"))
