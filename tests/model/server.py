"""A real llama.cpp server with a small model, both fetched once into the user's cache."""

import asyncio
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from elo.local import conda
from elo.net import outbound
from elo.settings import cache_folder

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
LLAMA_CPP_BUILD = 9222
CACHE = cache_folder() / "model"


def llama_server():
    prefix = CACHE / f"llama.cpp-{LLAMA_CPP_BUILD}"
    if not (complete := prefix / ".complete").exists():
        asyncio.run(conda.install(f"llama.cpp =={LLAMA_CPP_BUILD} cpu*", prefix))
        complete.touch()
    return prefix / "bin/llama-server"


def weights():
    path = CACHE / f"{Path(MODEL).name}-q8_0.gguf"
    if not path.exists():
        with tempfile.TemporaryDirectory() as tools:
            python = Path(tools, "bin/python")
            for command in (
                [sys.executable, "-m", "venv", tools],
                [python, "-m", "pip", "install", "--quiet", "gguf", "huggingface_hub"],
                [python, Path(__file__).with_name("convert.py"), MODEL, path],
            ):
                subprocess.run(command, check=True)
    return path


@contextmanager
def serving():
    """Yields the base URL."""
    CACHE.mkdir(parents=True, exist_ok=True)
    command = [llama_server(), "--model", weights(), "--ctx-size", "4096", "--parallel", "1"]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command += ["--threads", "1", "--host", "127.0.0.1", "--port", str(port)]
    log = CACHE / "server.log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            _wait_until_healthy(server, f"http://127.0.0.1:{port}/health", log)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def _wait_until_healthy(server, url, log):
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(outbound.OutboundError):
            if outbound.request("GET", url, timeout=5).ok:
                return
        time.sleep(0.2)
    raise RuntimeError(f"llama-server did not start; see {log}")
