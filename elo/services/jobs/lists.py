"""Jobs from the Redis list: each item becomes a row, and each row one counted result."""

from uuid import UUID

from elo import broker
from elo.broker import wake
from elo.broker.job_list import PENDING
from elo.domain.incoming import Refused
from elo.domain.jobs.kinds import JobResult
from elo.domain.jobs.list_items import Callback, ListItem
from elo.services.jobs import intake
from elo.store import jobs
from elo.store.database import Transaction, transaction
from elo.store.upkeep import dead_letters

KEYS_LAST = 300  # seconds

# A trace's counter that is gone, or back at 0, begins a new round with nothing counted in it.
_PUSH = """
local results, counter, status, counted = unpack(KEYS)
local task, item, total, seconds = unpack(ARGV)
local count = redis.pcall('GET', counter) or '0'
if type(count) ~= 'string' or not string.match(count, '^%d+$')
    or type(redis.pcall('LLEN', results)) ~= 'number' then return 0 end
if count == '0' then redis.call('DEL', counted) end
if redis.call('SADD', counted, task) == 0 then return 1 end
count = tonumber(count) + 1
redis.call('RPUSH', results, item)
redis.call('SET', counter, count)
redis.call('SET', status, count >= tonumber(total) and 'complete' or 'pending')
for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, seconds) end
return 1
"""
_IS_COUNTED = """
return (redis.pcall('GET', KEYS[2]) or '0') ~= '0' and redis.call('SISMEMBER', KEYS[4], ARGV[1])
"""


class _Repeat(Exception):
    """Rolls back the row of an item that has been answered already."""


def accept(written: bytes) -> None:
    """Stores the item, as a job or as a dead letter. Safe to repeat."""
    try:
        item = ListItem.parse(written)
    except Refused as refusal:
        bury(written, f"{refusal.field}: {refusal}")
        return
    try:
        with transaction() as tx:
            # In this order: `report` pushes before its row goes, so one of the two is seen.
            if _store(tx, item, written) and _run(_IS_COUNTED, item.reply_to):
                raise _Repeat
    except _Repeat:
        pass


def bury(written: bytes, reason: str) -> None:
    with transaction() as tx:
        dead_letters.add(tx, "job", reason, _letter(written))


def put_back(written: str) -> None:
    broker.redis().lpush(PENDING, written.encode(errors="surrogateescape"))


def report(job: UUID) -> None:
    """Pushes a finished job's result. If Redis is away, the row stays for the sweep."""
    with transaction() as tx:
        if not (row := jobs.take_finished_from_list(tx, job)):
            return
        callback = Callback(**row.callback)
        result = JobResult(result=row.result, error=row.error, duration_ms=row.duration_ms)
        is_pushed = _run(
            _PUSH, callback, callback.item_for(result), callback.total_tasks, KEYS_LAST
        )
        if not is_pushed and not row.error:  # a failed job has its letter already
            reason = "the trace's result key must hold a list, and its counter key a count"
            dead_letters.add(tx, "job", reason, jobs.as_dead_letter(row))


def _store(tx: Transaction, item: ListItem, written: bytes) -> UUID | None:
    callback = item.reply_to
    columns = {"key": callback.job_key, "callback": callback.as_json(), "client_id": item.client}
    try:
        request = item.request()
    except Refused as refusal:
        reason = f"{refusal.field}: {refusal}".replace("\0", "")
        if job := jobs.add_failed(tx, reason, source="list", **columns):
            dead_letters.add(tx, "job", reason, _letter(written))
            tx.after_commit(wake.report, job)
        return job
    # The same ids with another request: the producer has moved on from the first.
    jobs.drop_unless_alike(tx, callback.job_key, request.digest)
    return intake.add(tx, "list", request, None, **columns)


def _letter(written: bytes) -> dict[str, str]:
    return {"item": written.decode(errors="surrogateescape")}


def _run(script: str, callback: Callback, *arguments: str | int) -> bool:
    keys = [*callback.keys, f"elo:counted:{callback.trace_id}"]
    return bool(broker.redis().eval(script, len(keys), *keys, str(callback.task_id), *arguments))
