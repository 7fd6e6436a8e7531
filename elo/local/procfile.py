"""The Procfile's processes, as honcho would start them but with this interpreter."""

import re
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path

from honcho.environ import expand_processes, parse_procfile

from elo.local.children import Child
from elo.settings import PACKAGE

_DEFAULTS = {
    # glibc gives threads up to eight heaps a core, and each keeps what was freed in it.
    "MALLOC_ARENA_MAX": "1",
    "PYTHONNODEBUGRANGES": "1",  # columns for tracebacks take a megabyte in each process
}


def commands() -> dict[str, str]:
    """Returns each kind of lasting process with its shell command, in the Procfile's order."""
    kinds = parse_procfile((PACKAGE / "Procfile").read_text()).processes
    return {kind: command for kind, command in kinds.items() if kind != "release"}


def commands_for_one_machine(*, has_flower: bool) -> dict[str, str]:
    """Returns the same with beat and Flower inside `courier`, of which there must be only one."""
    kinds = commands()
    del kinds["beat"], kinds["flower"]
    guests = ["beat", "flower"] if has_flower else ["beat"]
    modules = ",".join(f"elo.tasks.worker.with_{guest}" for guest in guests)
    return kinds | {"courier": f"{kinds['courier']} --include {modules}"}


def pollers() -> list[str]:
    """Returns the kinds of process that poll channels, and are idle until one is set up."""
    return [kind for kind, command in commands().items() if "-m elo.poller" in command]


def processes(
    kinds: Mapping[str, str],
    counts: Mapping[str, int],
    environment: Mapping[str, str],
    pid_folder: Path,
    logs: Path,
) -> list[Child]:
    """Builds the processes, unstarted, as `web.1`, `worker.2`... By default, one of each kind.

    The first gets the environment's PORT. The others get a PORT of their own, which only serves
    to tell workers' names apart.
    """
    return [
        Child(
            name=process.name,
            command=["/bin/sh", "-c", f"exec {_with_this_python(process.cmd)}"],
            environment=_DEFAULTS | process.env | {"PYTHONUNBUFFERED": "1"},
            pid_folder=pid_folder,
            log=logs / f"{process.name}.log",
        )
        for process in expand_processes(kinds, concurrency=counts, env=environment)
    ]


def _with_this_python(command: str) -> str:
    return re.sub(r"^python(?= )", lambda _: shlex.quote(sys.executable), command)
