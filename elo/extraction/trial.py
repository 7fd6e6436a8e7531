"""Real extractions on a made-up message, to learn whether a model will do."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

from elo import llm
from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Found, Message
from elo.extraction import model, prompt
from elo.extraction.prompt import Inquiry
from elo.extraction.rules.base import Reading
from elo.llm.request import encoded

TEXT = "Hello! My car is green, and my dog is called Biscuit."
_FACTS = {  # by context type: its description, its field and the right value
    "car": ("The colour of the customer's car", "colour", "green"),
    "dog": ("The name of the customer's dog", "name", "biscuit"),
}


class Failed(Exception):
    pass


def read_plain_facts(complete: llm.Complete, *, in_a_batch: bool) -> None:
    """Raises unless the model finds them, and the checks keep them."""
    kinds = [
        ContextType(
            code=code,
            level="domain",
            description=description,
            json_schema={"properties": {field: {"type": "string"}}},
        )
        for code, (description, field, _) in _FACTS.items()
    ]
    inquiries = _inquiries(kinds if in_a_batch else kinds[:1])
    answers, _ = model.ask(inquiries, complete)
    for inquiry, answer in zip(inquiries, answers, strict=True):
        _, field, right = _FACTS[inquiry.context_type.code]
        found = model.checked(inquiry, answer).get(field)
        if not isinstance(found, Found) or right not in str(found.value).casefold():
            raise Failed(f'it did not find the {inquiry.context_type.code}\'s {field} in "{TEXT}"')


def calls_for(members: Iterable[Sequence[ContextType]]) -> list[list[Inquiry]]:
    """The different calls that these members of a chord make with every field open."""
    calls = (call for kinds in members for call in model.batches(_inquiries(kinds)))
    return list({_identity(call): call for call in calls}.values())


def answer_in_shape(call: Sequence[Inquiry], complete: llm.Complete) -> None:
    """Raises unless the model takes the call's schema, and answers with none but its keys."""
    model.ask(call, partial(_in_shape, complete))


def _in_shape(complete: llm.Complete, messages: llm.Messages, **request: Any) -> llm.Completion:
    completion = complete(messages, **request)
    if not (completion.data or {}).keys() <= request["schema"]["properties"].keys():
        raise Failed("its answer does not follow the schema")
    return completion


def _inquiries(kinds: Sequence[ContextType]) -> list[Inquiry]:
    message = Message(text=TEXT, sent_at=datetime.now(UTC), language="en")
    return [Inquiry(Reading(kind, message), list(kind.properties)) for kind in kinds]


def _identity(call: Sequence[Inquiry]) -> tuple[str | None, bytes]:
    return call[0].context_type.model, encoded(prompt.batch_schema(call))
