"""Finds the servers' programs on this machine, or fetches them from conda-forge."""

import fcntl
import os
import pwd
import re
import stat
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from elo.local.errors import LocalError
from elo.settings import cache_folder

OLDEST_REDIS = (6, 2)
OLDEST_POSTGRES = 14
FETCHED_REDIS = 8
FETCHED_POSTGRES = 17

# Distributions keep PostgreSQL's programs off the PATH.
POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql@*/bin",
    "usr/local/opt/postgresql@*/bin",
)
SHARED_CACHE = Path("/var/cache/elo")


def redis_server() -> Path:
    for program in _on_path("redis-server"):
        if _version(program) >= OLDEST_REDIS:
            return program
    return fetch("redis-server", FETCHED_REDIS) / "redis-server"


def postgres_folder(major: int | None) -> Path:
    """Finds the folder of `postgres` and `initdb`, of the given major version or a recent one."""
    off_path = [
        program
        for folder in POSTGRES_FOLDERS
        for program in sorted(Path("/").glob(f"{folder}/postgres"), reverse=True)
    ]
    for program in (*_on_path("postgres"), *off_path):
        found, _ = _version(program, **unprivileged())
        suits = found == major if major else found >= OLDEST_POSTGRES
        if suits and program.with_name("initdb").exists():
            return program.parent
    hidden = unprivileged() and not _is_open_to_all(cache_folder())
    return fetch("postgresql", major or FETCHED_POSTGRES, SHARED_CACHE if hidden else None)


def unprivileged() -> dict[str, Any]:
    """Returns `subprocess` arguments that drop root, as which PostgreSQL refuses to run."""
    if os.geteuid() != 0:
        return {}
    for name in ("postgres", "nobody", "daemon"):
        try:
            user = pwd.getpwnam(name)
        except KeyError:
            continue
        return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
    raise LocalError(
        "PostgreSQL does not run as root, and this machine has no user 'postgres' or 'nobody'. "
        "Run elo as another user, or set ELO_DATABASE_URL."
    )


def _on_path(name: str) -> Iterator[Path]:
    for folder in os.get_exec_path():
        if os.access(program := Path(folder, name), os.X_OK):
            yield program.resolve()


def _version(program: Path, **options: Any) -> tuple[int, int]:
    """Returns a program's major and minor version, or (0, 0) if it does not run."""
    try:
        said = subprocess.run(
            [program, "--version"], capture_output=True, cwd="/", timeout=30, **options
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return 0, 0
    found = re.search(rb"(\d+)\.(\d+)", said)
    return (int(found[1]), int(found[2])) if found else (0, 0)


def _is_open_to_all(path: Path) -> bool:
    folders = (folder for folder in (path, *path.parents) if folder.exists())
    return all(folder.stat().st_mode & stat.S_IXOTH for folder in folders)


def fetch(package: str, major: int, cache: Path | None = None) -> Path:
    """Installs the package on first use, and returns its `bin` folder."""
    cache = cache or cache_folder()
    prefix = cache / f"{package}-{major}"
    complete = prefix / ".complete"
    if complete.exists():
        return prefix / "bin"
    umask = os.umask(0o022)  # PostgreSQL may run as another user
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with (cache / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not complete.exists():
                spec = f"{package} {major}.*"
                subprocess.check_call([sys.executable, "-m", "elo.local.conda", spec, prefix])
                complete.touch()
    except (OSError, subprocess.CalledProcessError) as error:
        raise LocalError(
            f"{package} {major} is not installed, and fetching it from conda-forge into {cache} "
            f"failed: {error}\nInstall it, or set ELO_DATABASE_URL and ELO_REDIS_URL."
        ) from error
    finally:
        os.umask(umask)
    return prefix / "bin"
