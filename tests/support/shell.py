"""`elo up` and other commands, run as from a terminal with no venv on its PATH."""

import os
import subprocess
import sys

import httpx

from elo.local.home import Home
from elo.local.ports import free_port
from tests.support.tenants import REPAIR
from tests.support.waiting import eventually


class Operator:
    def __init__(self, folder, cleanup):
        self.home, self.log, self._cleanup = Home(folder / "my home"), folder / "up.log", cleanup
        venv = os.path.dirname(sys.executable)  # noqa: PTH120
        self.environment = os.environ | {
            "PATH": os.pathsep.join(path for path in os.get_exec_path() if path != venv),
            "ELO_HOME": str(self.home.path),
            "PORT": str(free_port()),
            "ELO_FLOWER_PORT": str(free_port()),
        }
        self._options = {"env": self.environment, "cwd": folder, "stderr": subprocess.STDOUT}
        self.http = cleanup.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{self.environment['PORT']}", timeout=60)
        )

    def run(self, *arguments, typed=b""):
        command, options = [sys.executable, "-m", "elo", *arguments], self._options
        done = subprocess.run(command, input=typed, stdout=subprocess.PIPE, timeout=180, **options)
        return done.returncode, " ".join(done.stdout.decode().split())

    def up(self):
        with self.log.open("wb") as log:
            command = [sys.executable, "-m", "elo", "up"]
            process = subprocess.Popen(command, stdout=log, **self._options)
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.terminate)
        eventually(lambda: process.poll() is not None or "is up" in self.log.read_text(), 180)
        assert process.poll() is None, self.log.read_text()
        self.http.headers["Authorization"] = f"Bearer {self.home.key_file.read_text()}"
        return process

    def say(self, dialog, text):
        message = {"tenant_id": REPAIR, "dialog_id": dialog, "text": text}
        assert self.http.post("/elo-core-ingest", json=message).status_code == 202

    def finished(self, dialog):
        found = self.http.get(f"/v1/dialogs/{dialog}", params={"tenant_id": REPAIR}).json()
        assert {turn["status"] for turn in found["turns"]} == {"done"}
        return found
