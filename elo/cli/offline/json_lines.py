"""Commands that write one line of JSON for each line that they read."""

import json
import sys
from collections.abc import Callable
from typing import NoReturn, TypeVar

import typer
from pydantic import ValidationError

from elo.domain.incoming import Incoming, faults_in
from elo.domain.values import Json

Line = TypeVar("Line", bound=Incoming)


def answer_each(shape: type[Line], answer: Callable[[Line], Json], empty: Json) -> NoReturn:
    """A bad line gets `empty` with its errors, so that the rest still pair up."""
    has_failed = False
    for number, line in enumerate(sys.stdin.buffer, 1):
        if not line.removeprefix(b"\xef\xbb\xbf").strip():
            continue
        try:
            asked = shape.model_validate(json.loads(line))
        except ValidationError as error:
            written = empty | {"errors": faults_in(error)}
        except (ValueError, RecursionError) as error:
            written = empty | {"errors": [{"field": "line", "cause": f"is not JSON: {error}"}]}
        else:
            written = answer(asked)
        for fault in written.get("errors", ()):
            has_failed = True
            print(f"line {number}: {fault['field']}: {fault['cause']}", file=sys.stderr)
        sys.stdout.buffer.write(json.dumps(written, ensure_ascii=False).encode() + b"\n")
        sys.stdout.flush()
    raise typer.Exit(has_failed)
