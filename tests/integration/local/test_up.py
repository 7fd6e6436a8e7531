"""`elo up` as an operator runs it: its own servers, the whole Procfile, no venv on the PATH."""

import signal
import socket
import subprocess
import sys
import uuid
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import httpx
import psutil
import pytest
import redis

from elo.local.ports import free_port
from tests.support.processes import alive, descendants
from tests.support.shell import Operator
from tests.support.tenants import REPAIR, TRAVEL, copy_of_config
from tests.support.waiting import eventually


@pytest.fixture
def operator(servers, tmp_path):  # `servers` fetches the programs, if need be
    with ExitStack() as cleanup:
        yield Operator(tmp_path, cleanup)


def turn_workers(process):
    children = alive(psutil.Process(process.pid).children())
    with suppress(psutil.NoSuchProcess):
        return [child for child in children if "elo.extract" in " ".join(child.cmdline())]
    return []


def test_after_sigkill_it_finishes_what_was_accepted_and_sigterm_leaves_nothing(operator):
    first, dialog = operator.up(), str(uuid.uuid4())
    key, orphans = operator.home.key_file.read_text(), descendants(first.pid)
    (worker,) = turn_workers(first)
    worker.suspend()  # so the message is certainly still unprocessed at the crash
    operator.say(dialog, "Привет, у меня iPhone 13")
    first.kill()

    second = operator.up()
    assert alive(orphans) == []
    assert operator.home.key_file.read_text() == key
    found = eventually(lambda: operator.finished(dialog))
    assert found["context"]["device"] == {"brand": "Apple", "model": "iPhone 13"}

    started = descendants(second.pid)
    second.terminate()
    assert second.wait(120) == 0
    assert alive(started) == []
    assert key not in operator.log.read_text()


@pytest.fixture(scope="module")
def running(servers, tmp_path_factory):
    """One `elo up` for the tests of what it does meanwhile. Ctrl-C then leaves nothing."""
    with ExitStack() as cleanup:
        operator = Operator(tmp_path_factory.mktemp("running"), cleanup)
        operator.environment["ELO_TELEGRAM_API_URL"] = f"http://127.0.0.1:{free_port()}"
        process = operator.up()
        yield operator, process
        started = descendants(process.pid)
        process.send_signal(signal.SIGINT)
        assert process.wait(120) == 0
        assert alive(started) == []


def test_while_it_runs_it_shares_its_home_and_replaces_a_dead_worker(running):
    (operator, process), dialog = running, str(uuid.uuid4())
    code, said = operator.run("up")
    assert code == 1
    assert "already running" in said
    assert REPAIR in operator.http.get("/chat/sample").text

    (worker,) = turn_workers(process)
    worker.kill()
    eventually(lambda: not alive([worker]))
    operator.say(dialog, "My iPhone 13 has a cracked screen")
    eventually(lambda: operator.finished(dialog))


def test_a_chat_with_a_tenant_that_it_has_not_loaded_says_how_to_load_it(
    running, tmp_path, monkeypatch
):
    operator, _ = running
    assert operator.run("init", str(tmp_path / "new"))[0] == 0
    monkeypatch.setitem(operator.environment, "ELO_CONFIG", str(tmp_path / "new"))
    code, said = operator.run("chat", "salon", typed=b"hello\n")
    assert (code, "no tenant salon. Run `elo config load`" in said) == (1, True)


def test_beat_and_flower_run_without_processes_of_their_own(running):
    operator, _ = running
    eventually(lambda: 'role="beat"} 1.0' in operator.http.get("/metrics").text)
    assert not (operator.home.logs / "beat.1.log").exists()

    tasks = f"http://127.0.0.1:{operator.environment['ELO_FLOWER_PORT']}/api/tasks"
    admin = ("admin", operator.home.key_file.read_text().strip())
    operator.say(str(uuid.uuid4()), "hello")
    eventually(lambda: "elo.turn.commit" in httpx.get(tasks, auth=admin, trust_env=False).text)
    assert httpx.get(tasks, trust_env=False).status_code == 401
    assert not (operator.home.logs / "flower.1.log").exists()


def test_its_processes_reach_the_servers_by_unix_sockets_and_flower_sees_the_queues(running):
    operator, process = running
    operator.say(dialog := str(uuid.uuid4()), "hello")
    eventually(lambda: operator.finished(dialog))
    (worker,) = turn_workers(process)
    assert worker.net_connections("tcp") == []

    queues = f"http://127.0.0.1:{operator.environment['ELO_FLOWER_PORT']}/api/queues/length"
    admin = ("admin", operator.home.key_file.read_text().strip())
    assert "elo.extract" in httpx.get(queues, auth=admin, trust_env=False).text


def pollers(process):
    with suppress(psutil.NoSuchProcess):
        children = alive(psutil.Process(process.pid).children())
        return [child for child in children if "elo.poller" in " ".join(child.cmdline())]
    return None


def test_the_poller_runs_only_while_it_is_needed(running, tmp_path):
    (operator, process), config = running, copy_of_config(tmp_path)
    with (config / "tenants/repair.yaml").open("a") as tenant:
        tenant.write("\ntelegram: {token_env: UNSET_BOT_TOKEN}\n")
    assert not pollers(process)
    assert operator.run("config", "load", str(config))[0] == 0
    eventually(lambda: pollers(process))
    assert operator.run("config", "load")[0] == 0
    eventually(lambda: pollers(process) == [])


def test_the_agents_start_with_the_first_run_and_the_mover_with_the_first_list_job(running):
    operator, process = running
    assert not (operator.home.logs / "agents.1.log").exists()
    eventually(lambda: 'role="elo.runs"} 1.0' in operator.http.get("/metrics").text)
    text = "2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000"
    operator.http.post(
        "/elo-core-ingest", json={"tenant_id": TRAVEL, "dialog_id": "t", "text": text}
    )
    dialog = partial(operator.http.get, "/v1/dialogs/t", params={"tenant_id": TRAVEL})
    eventually(lambda: (dialog().json()["run"] or {}).get("status") == "waiting")

    assert not (operator.home.logs / "lists.1.log").exists()
    with redis.Redis.from_url(operator.home.running()["ELO_REDIS_URL"]) as producer:
        producer.lpush("elo:tasks:pending", '{"task_id": 1, "trace_id": "first"}')
        eventually(lambda: producer.get("elo:status:first") == b"complete")
    assert process.poll() is None


def test_a_mistake_in_the_configuration_is_named_and_nothing_runs(operator, tmp_path):
    config = copy_of_config(tmp_path)
    (config / "tenants/broken.yaml").write_text("id: [")
    operator.environment["ELO_CONFIG"] = str(config)
    code, said = operator.run("up")
    assert code == 1
    assert "broken.yaml:" in said and "Traceback" not in said


def test_a_clone_named_elo_in_the_working_folder_is_not_taken_for_the_package(operator, tmp_path):
    (tmp_path / "elo").mkdir()
    script = [Path(sys.executable).with_name("elo"), "up"]
    environment = operator.environment | {"ELO_CONFIG": str(tmp_path / "missing")}
    run = subprocess.run(script, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "missing" in run.stdout + run.stderr
    assert "ImportError" not in run.stderr


def test_it_loads_none_of_the_workers_libraries():
    heavy = {"celery", "httpx", "sqlalchemy"}
    code = f"import sys, elo.cli.stack.up; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"set()"


def test_the_web_process_leaves_numpy_to_the_worker():
    code = "import sys, elo.web.app; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"False"


def test_a_busy_port_is_named_before_anything_starts(operator):
    with socket.create_server(("127.0.0.1", int(operator.environment["PORT"]))):
        code, said = operator.run("up")
    assert code == 1
    assert "Address already in use. Set PORT" in said
    assert not (operator.home.path / "postgres").exists()


def test_erasing_leaves_nothing_in_the_files_of_redis_even_once_it_has_stopped(operator):
    def is_in_a_file(name):
        files = (operator.home.path / "redis").rglob("*.*")
        return any(name.encode() in file.read_bytes() for file in files)

    process = operator.up()
    for name in ("Zebediah", "Quillon"):
        operator.say(name.lower(), f"My name is {name}")
        eventually(partial(operator.finished, name.lower()))
        eventually(partial(is_in_a_file, name))
        if name == "Quillon":
            process.terminate()
            process.wait(120)
        assert operator.run("erase", "repair", "--dialog", name.lower())[0] == 0
        assert not is_in_a_file(name)
