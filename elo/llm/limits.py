"""Each model's rate and concurrency limit, shared by all workers through Redis.

A slot is a member of a sorted set, scored by its call's deadline. No call outlives its deadline,
so a killed worker's slots free themselves. While Redis is away, calls are not held back.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic, sleep
from uuid import uuid4

from elo import broker, llm
from elo.settings import settings

RATE_WINDOW = 60.0
_LOOK_ANYWAY = 0.5  # seconds; nobody announces a slot that has run out

# Returns 0 with a slot, -1 if all are taken, or the milliseconds until the rate allows a call.
_TAKE = """
local running, recent = KEYS[1], KEYS[2]
local call, concurrency, rate = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local function is_full(key, limit)
  redis.call('ZREMRANGEBYSCORE', key, 0, now)
  return limit > 0 and redis.call('ZCARD', key) >= limit
end
local function join(key, milliseconds)
  redis.call('ZADD', key, now + milliseconds, call)
  redis.call('PEXPIRE', key, math.max(milliseconds, redis.call('PTTL', key)))
end

if is_full(recent, rate) then return redis.call('ZRANGE', recent, 0, 0, 'WITHSCORES')[2] - now end
if is_full(running, concurrency) then return -1 end
if rate > 0 then join(recent, tonumber(ARGV[5])) end
if concurrency > 0 then join(running, tonumber(ARGV[4])) end
return 0
"""


@contextmanager
def slot(model: str | None, deadline: float) -> Iterator[None]:
    """Waits until the model may be called. Raises `llm.TurnedAway` if that is past the deadline."""
    key, call = f"elo:model:{model or ''}", uuid4().hex
    if settings().llm_concurrency or settings().llm_rate:
        with suppress(*broker.UNREACHABLE):
            _take(key, call, deadline)
    try:
        yield
    finally:
        if settings().llm_concurrency:
            with suppress(*broker.UNREACHABLE):
                _give_back(key, call)


def _take(key: str, call: str, deadline: float) -> None:
    take = broker.script(_TAKE)
    limits = (settings().llm_concurrency or 0, settings().llm_rate or 0)
    while (left := deadline - monotonic()) > 0.01:
        lifetimes = (round(left * 1000), round(RATE_WINDOW * 1000))
        wait = take([f"{key}:running", f"{key}:recent"], [call, *limits, *lifetimes]) / 1000
        if wait == 0:
            return
        if wait >= left:
            raise llm.TurnedAway("ELO_LLM_RATE allows no call in time", provider_fault=True)
        if wait > 0:
            sleep(wait)
        else:
            broker.redis().blpop([f"{key}:freed"], min(left, _LOOK_ANYWAY))
    raise llm.TurnedAway("ELO_LLM_CONCURRENCY left no slot in time", provider_fault=True)


def _give_back(key: str, call: str) -> None:
    """Wakes the caller that has waited longest."""
    freed = f"{key}:freed"
    with broker.redis().pipeline() as pipeline:
        pipeline.zrem(f"{key}:running", call)
        pipeline.rpush(freed, 1)
        pipeline.ltrim(freed, 0, 0)
        pipeline.expire(freed, 1)
        pipeline.execute()
