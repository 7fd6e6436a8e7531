import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.processes import alive, descendants
from tests.support.waiting import eventually

REPAIR = "00000000-0000-4000-8000-000000000001"
PROCFILE = Path(__file__).parents[3] / "Procfile"


def message(dialog):
    return {"tenant_id": REPAIR, "dialog_id": dialog, "text": "My iPhone 13 has a cracked screen"}


def test_plain_honcho_runs_the_procfile_scaled_from_an_empty_database(new_stack, servers, tmp_path):
    outside = new_stack({"ELO_DATABASE_URL": servers.new_database()}, processes={})
    path = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    command = [sys.executable, "-m", "honcho", "start", "-f", PROCFILE, "-c", "worker=2"]
    command += ["-d", tmp_path]

    def is_healthy():
        assert honcho.poll() is None
        with suppress(httpx.TransportError):
            return outside.http.get("/healthz").is_success

    def answered():
        answer = outside.http.post("/elo-core-ingest?wait=30", json=message("honcho"))
        return answer.status_code != 404 and answer.json()["reply"]

    def workers():
        return {name for reply in outside.celery.control.ping() for name in reply}

    with subprocess.Popen(command, env=outside.environment | {"PATH": path}) as honcho:
        try:
            eventually(is_healthy, 180, interval=0.5)
            eventually(lambda: sum(name.startswith("worker.") for name in workers()) == 2)
            assert eventually(answered, 60, interval=0.5)  # once the release step has loaded
            assert is_healthy()  # though the release step is over
            started = descendants(honcho.pid)
        finally:
            honcho.terminate()
    eventually(lambda: not alive(started))
    assert list(tmp_path.iterdir()) == []


def test_a_task_sent_while_the_worker_is_dead_survives_a_crash_of_redis(celery_setup, celery_stack):
    celery_setup.worker.kill()
    celery_setup.app.send_task(
        "elo.ingest", [message("aof")], queue="elo.turns", ignore_result=True
    )
    eventually(lambda: not celery_stack.redis.info()["aof_buffer_length"])
    celery_setup.broker.kill()
    celery_setup.broker.restart()
    celery_setup.worker.restart()
    assert celery_setup.ready(control=True)

    def turns():
        dialog = celery_stack.http.get("/v1/dialogs/aof", params={"tenant_id": REPAIR})
        return [turn["status"] for turn in dialog.json().get("turns", [])]

    eventually(lambda: turns() == ["done"])
