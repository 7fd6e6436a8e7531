"""Finds the workflow that a stage names."""

from functools import cache
from pkgutil import resolve_name

from elo.domain.workflows.definition import Workflow


@cache
def workflow_at(import_path: str) -> Workflow:
    try:
        found = resolve_name(import_path.strip())
    except Exception as error:  # the user's module may raise anything
        raise ValueError(f"cannot import {import_path}: {error}") from error
    if not isinstance(found, Workflow):
        raise ValueError(f"{import_path} is not a Workflow")
    return found
