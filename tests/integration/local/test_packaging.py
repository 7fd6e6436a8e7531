"""A checkout that has lost its symlinks builds an incomplete wheel without a word."""

import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[3]
SHIPPED_AS = {
    "elo": "elo",
    "tasks": "elo/tasks",
    "config": "elo/config",
    "alembic": "elo/migrations",
}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, since building leaves files behind."""
    copy = tmp_path_factory.mktemp("source")
    for folder in (*SHIPPED_AS, "tests"):
        ignored = shutil.ignore_patterns("__pycache__", ".*")
        shutil.copytree(ROOT / folder, copy / folder, symlinks=True, ignore=ignored)
    for file in ROOT.iterdir():
        if file.is_file():
            shutil.copy(file, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source):
    build = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    done = subprocess.run([sys.executable, "-c", build], cwd=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as archive:
        return set(archive.namelist())


def test_the_wheel_owns_one_import_name(wheel):
    assert {name.split("/")[0] for name in wheel if ".dist-info/" not in name} == {"elo"}


def test_the_wheel_holds_every_file_of_the_product(source, wheel):
    expected = {
        f"{inside}/{path.relative_to(source / folder)}"
        for folder, inside in SHIPPED_AS.items()
        for path in (source / folder).rglob("*")
        if path.is_file()
    }
    assert {"elo/Procfile", "elo/tasks/app.py", "elo/migrations/script.py.mako"} <= expected
    assert any(name.startswith("elo/config/") for name in expected)
    assert expected - wheel == set()


def test_the_lock_file_pins_every_dependency_and_names_no_place():
    lock = (ROOT / "requirements.lock").read_text()
    pins = dict(re.findall(r"(?m)^([\w.-]+)==(\S+)", lock))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for line in project["dependencies"] + project["optional-dependencies"]["dev"]:
        wanted = Requirement(line)
        pinned = pins.get(canonicalize_name(wanted.name))
        assert pinned and pinned in wanted.specifier, f"run `make lock` for {line}"
    assert "/" not in lock
