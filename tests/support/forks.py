"""elo's processes, forked from one that has loaded the libraries and the rules' tables.

Loading is three quarters of a stack's start. A fork is a process of its own all the same, with its
own environment, and can be killed. The tests of `elo up`, the demo and the Procfile start afresh.
"""

import fcntl
import multiprocessing
import os
import re
import runpy
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from string import Template

from elo.local import markers
from elo.local.children import Child, wait_until

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.preloaded"])
_OURS = re.compile(rf"exec {re.escape(shlex.quote(sys.executable))} -m (elo\..*)")


class _Fork:
    """As much of `subprocess.Popen` as a `Child` needs."""

    def __init__(self, *arguments):
        self._process = _FORKS.Process(target=_run, args=arguments)
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self):
        self._process.join()
        return self.poll()


class _ForkedChild(Child):
    def start(self) -> None:
        self.kill()
        words = Template(_OURS.fullmatch(self.command[-1])[1]).substitute(self.environment)
        self.log.touch()
        self._process = _Fork(shlex.split(words), self.environment, self.log, self.log, self.marker)
        wait_until(lambda: self.marker.exists() or not self.is_running, [], f"{self.name} to fork")


def forked(child: Child) -> Child:
    """The same child, unless its command is other than `python -m elo.…`."""
    if not _OURS.fullmatch(child.command[-1]):
        return child
    return _ForkedChild(**{f.name: getattr(child, f.name) for f in fields(child) if f.init})


def run(words: Sequence[str], environment: Mapping[str, str]) -> subprocess.CompletedProcess[str]:
    """`python -m` with these words."""
    with tempfile.TemporaryDirectory() as folder:
        output, errors = Path(folder, "output"), Path(folder, "errors")
        code = _Fork(words, environment, output, errors).wait()
        return subprocess.CompletedProcess(words, code, output.read_text(), errors.read_text())


def _run(words, environment, output, errors, marker=None):
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:0] = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
    for stream, path in ((sys.stdout, output), (sys.stderr, errors)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), stream.fileno())
        stream.reconfigure(line_buffering=True)
    if marker:
        os.setsid()
        draft = marker.with_suffix(".draft")
        fcntl.flock(os.open(draft, os.O_WRONLY | os.O_CREAT), fcntl.LOCK_EX)
        markers.mark(draft, os.getpid(), Child.stop_signal)
        draft.rename(marker)
    sys.argv = list(words)
    runpy.run_module(words[0], run_name="__main__", alter_sys=True)
