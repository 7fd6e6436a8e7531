"""Workflows: typed functions in phases. A step's signature declares all that it reads."""

import hashlib
import inspect
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter

from elo.domain.facts.paths import value_at
from elo.domain.values import Json
from elo.domain.workflows.agent import Agent

StepFunction = Callable[..., Any]


@dataclass(frozen=True)
class Read:
    """A path into what a run holds: `context`, `data`, `language` and `steps`."""

    path: str


def Fact(path: str) -> Read:
    """Marks a parameter as a field of the context: `Annotated[int, Fact("trip.travelers")]`."""
    return Read(f"context.{path}")


def Data(path: str) -> Read:
    """Marks a parameter as an entry of the tenant's `data`."""
    return Read(f"data.{path}")


Language = Annotated[str, Read("language")]


@dataclass(frozen=True)
class Checkpoint:
    """Marks a step that may ask. Nothing after it starts until the answer comes."""

    function: StepFunction


@dataclass(frozen=True)
class _Parameter:
    path: str
    shape: TypeAdapter[Any]
    has_default: bool


class Step:
    def __init__(self, definition: StepFunction | Checkpoint, after: tuple[str, ...]) -> None:
        self.is_checkpoint = isinstance(definition, Checkpoint)
        self.function = definition.function if isinstance(definition, Checkpoint) else definition
        self.name = self.function.__name__
        self.after = after
        hints = get_type_hints(self.function, include_extras=True)
        self._output: TypeAdapter[Any] = TypeAdapter(hints.get("return", Any))
        self._agent_parameters = [name for name, hint in hints.items() if hint is Agent]
        self._parameters = {
            name: _Parameter(
                path=_path_in(hints.get(name)) or f"steps.{name}",
                shape=TypeAdapter(hints.get(name, Any)),
                has_default=parameter.default is not parameter.empty,
            )
            for name, parameter in inspect.signature(self.function).parameters.items()
            if name not in self._agent_parameters
        }

    def reads(self, root: str) -> set[str]:
        paths = (parameter.path.partition(".") for parameter in self._parameters.values())
        return {rest for first, _, rest in paths if first == root}

    def inputs(self, held: Mapping[str, Any]) -> Json:
        return {name: value_at(held, read.path) for name, read in self._parameters.items()}

    def call(self, inputs: Json, agent: Agent) -> Any:
        """Run the function on validated inputs, and give its output as JSON."""
        arguments = {
            name: read.shape.validate_python(inputs[name])
            for name, read in self._parameters.items()
            if inputs[name] is not None or not read.has_default
        }
        output = self.function(**arguments, **dict.fromkeys(self._agent_parameters, agent))
        if agent.question and not self.is_checkpoint:
            raise TypeError(f"{self.name} asks a question; list it as Checkpoint({self.name})")
        return self._output.dump_python(output, mode="json")


Phase = tuple[Step, ...]


class Workflow:
    """Steps in order. Those in one list run side by side, after all of the phase before."""

    def __init__(self, *phases: StepFunction | Checkpoint | Sequence[StepFunction]) -> None:
        self.phases: list[Phase] = []
        self.steps: dict[str, Step] = {}
        for phase in phases:
            self._add(phase if isinstance(phase, Sequence) else [phase])
        if not self.steps:
            raise ValueError("a workflow needs at least one step")

    def _add(self, definitions: Sequence[StepFunction | Checkpoint]) -> None:
        if not definitions:
            raise ValueError("a phase needs at least one step")
        after = tuple(step.name for step in self.phases[-1]) if self.phases else ()
        phase = tuple(Step(definition, after) for definition in definitions)
        earlier = set(self.steps)
        for step in phase:
            if step.name in self.steps:
                raise ValueError(f"two steps are called {step.name}")
            if step.is_checkpoint and len(phase) > 1:
                raise ValueError(f"the checkpoint {step.name} cannot run beside other steps")
            if unknown := {path.split(".")[0] for path in step.reads("steps")} - earlier:
                raise ValueError(f"{step.name} reads {min(unknown)}, which is no earlier step")
            self.steps[step.name] = step
        self.phases.append(phase)

    @property
    def facts(self) -> set[str]:
        """Returns the context's paths that some step reads."""
        return {path for step in self.steps.values() for path in step.reads("context")}

    @property
    def legs(self) -> list[list[Phase]]:
        """Cuts the phases after each checkpoint. A leg runs without waiting for anyone."""
        legs: list[list[Phase]] = [[]]
        for phase in self.phases:
            legs[-1].append(phase)
            if phase[0].is_checkpoint:
                legs.append([])
        return [leg for leg in legs if leg]


def input_hash(inputs: Json) -> str:
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()


def _path_in(hint: Any) -> str | None:
    marks = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    return next((mark.path for mark in marks if isinstance(mark, Read)), None)
