"""A real Whisper model behind OpenAI's transcription route, and a voice to speak to it.

Their libraries are large, so they go into the user's cache once, and run in a process of their own.
"""

import asyncio
import subprocess
from contextlib import contextmanager
from pathlib import Path

from elo.local import conda
from tests.model.server import CACHE

PREFIX = CACHE / "speech"
PROGRAM = Path(__file__).with_name("whisper_server.py")


def python():
    """PyPI's torch would bring gigabytes of CUDA on Linux; conda-forge has a build without."""
    program = PREFIX / "bin/python"
    if not (complete := PREFIX / ".complete").exists():
        asyncio.run(conda.install("pytorch-cpu", PREFIX))
        packages = ["transformers", "piper-tts", "soundfile", "soxr"]
        subprocess.run([program, "-m", "ensurepip"], check=True)
        subprocess.run([program, "-m", "pip", "install", "--quiet", *packages], check=True)
        complete.touch()
    return program


@contextmanager
def serving():
    """Yields the base URL."""
    with subprocess.Popen([python(), PROGRAM], stdout=subprocess.PIPE, text=True) as server:
        try:
            port = server.stdout.readline().strip()
            assert port, "the speech server did not start"
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()
