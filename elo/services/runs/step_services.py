"""What `Agent` offers a step: the model, and the cache of outside data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from pydantic import ValidationError

from elo import llm
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.entities import Usage
from elo.domain.workflows.agent import ModelUnavailable, Shape
from elo.domain.workflows.transcript import PROMPT_BUDGET, Node, Utterance, collect
from elo.llm import gateway
from elo.settings import settings
from elo.store.runs import outside_data


@dataclass
class StepServices:
    tenant: Tenant
    step: str
    graph: Sequence[Node]
    usage: Usage = field(default_factory=Usage)

    @property
    def has_model(self) -> bool:
        return settings().has_model

    def consult(self, prompt: str, shape: type[Shape]) -> Shape:
        transcript = collect(self.graph, self.step, Utterance("user", prompt, 0), PROMPT_BUDGET)
        try:
            said = gateway.complete(
                self.tenant,
                transcript.as_prompt(),
                schema=shape.model_json_schema(),
                name=self.step,
            )
            self.usage += said.usage
            return shape.model_validate(said.data)
        except llm.ModelError as error:
            self.usage += error.usage
            raise ModelUnavailable(str(error)) from None
        except ValidationError:
            raise ModelUnavailable("the model's reply has the wrong shape") from None

    def cached(self, key: str, lifetime: timedelta, fetch: Callable[[], Any]) -> Any:
        return outside_data.cached(key, lifetime, fetch)
