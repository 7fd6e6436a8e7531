import os
import signal
import socket
import subprocess
import sys

import pytest

from elo.local import markers, ports, procfile, programs
from elo.local.children import Child
from elo.local.errors import LocalError
from elo.local.home import Home
from elo.local.supervisor import Supervisor


@pytest.fixture
def shell(tmp_path):
    made = []

    def make(script):
        command = ["/bin/sh", "-c", script]
        made.append(Child("job", command, os.environ, tmp_path, tmp_path / "job.log"))
        return made[-1]

    yield make
    for child in made:
        child.kill()


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """Puts programs that only say their version on an otherwise empty PATH."""
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(programs, "POSTGRES_FOLDERS", ())
    monkeypatch.setattr(programs, "unprivileged", dict)
    monkeypatch.setattr(programs, "fetch", lambda name, major, *_: tmp_path / f"{name}-{major}")

    def install(version, *names):
        (folder := tmp_path / version).mkdir()
        for name in names:
            (folder / name).write_text(f"#!/bin/sh\necho {name} v={version}\n")
            (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
        return folder

    return install


def test_an_installed_redis_is_used_unless_it_is_too_old(installed):
    installed("6.0.16", "redis-server")
    assert programs.redis_server().parent.name == f"redis-server-{programs.FETCHED_REDIS}"
    recent = installed("6.2.1", "redis-server")
    assert programs.redis_server().parent == recent


def test_postgres_is_of_the_major_version_that_made_the_data(installed):
    older, newer = installed("15.4", "postgres", "initdb"), installed("17.1", "postgres", "initdb")
    assert programs.postgres_folder(None) == newer
    assert programs.postgres_folder(15) == older
    assert programs.postgres_folder(16).name == "postgresql-16"


def test_a_process_that_has_inherited_a_dead_childs_id_is_left_alone(tmp_path):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, start_new_session=True) as stranger:
        markers.mark(tmp_path / "worker.1.pid", stranger.pid, signal.SIGTERM)
        markers.stop_all(tmp_path)
    assert stranger.returncode == 0


def test_a_child_that_ignores_sigterm_is_killed_with_its_descendants(shell):
    child = shell("trap '' TERM; sleep 600 & echo ready; wait")
    child.start()
    child.wait_until(lambda: "ready" in child.log.read_text())
    markers.stop([child.marker], grace=0.1)
    assert not markers.is_held(child.marker)


def test_a_child_that_fails_to_start_is_reported_with_its_last_words(shell):
    child = shell("echo no such table; exit 3")
    child.start()
    with pytest.raises(LocalError, match=r"(?s)job stopped with code 3.*no such table"):
        child.wait_until(lambda: False)


def test_the_supervisor_gives_up_on_a_child_that_keeps_dying(shell, capsys):
    child, supervisor = shell("echo alive; exit 1"), Supervisor()
    supervisor.add(child, child.start)
    child.start()
    with pytest.raises(LocalError, match="job stopped with code 1"):
        supervisor.watch(until=lambda: False, revive=True)
    supervisor.relay()
    assert capsys.readouterr().out.count("job | alive") == 5


def test_the_procfile_runs_with_this_interpreter_and_a_port_for_each_process(tmp_path):
    children = procfile.processes(
        procfile.commands(), {"worker": 2}, {"PORT": "8000"}, tmp_path, tmp_path
    )
    port = {child.name: child.environment["PORT"] for child in children}
    assert port["web.1"] == "8000"
    assert len(set(port.values())) == len(procfile.commands()) + 1
    assert all(sys.executable in child.command[-1] for child in children)


def test_a_busy_port_is_named_with_the_variable_that_moves_it():
    with socket.create_server((ports.LOOPBACK, 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(LocalError, match=f"{port}: Address already in use. Set PORT"):
            ports.require_free(ports.LOOPBACK, port, "PORT")


def test_the_admin_key_is_made_once_and_kept_private(tmp_path):
    assert Home(tmp_path).admin_key() == Home(tmp_path).admin_key()
    assert Home(tmp_path).key_file.stat().st_mode & 0o777 == 0o600


def test_a_killed_stacks_announcement_is_not_believed(tmp_path):
    (tmp_path / "running.json").write_text('{"PORT": "8000"}')
    assert Home(tmp_path).running() is None


def test_a_home_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(LocalError, match="as ELO_HOME"), Home(tmp_path / "file").enter():
        pass
