"""What elo waits for, and what each answer to it stands for."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Literal
from uuid import UUID

from elo.domain.dialog.commands import AnswerCheckpoint, Command
from elo.domain.facts.when import When
from elo.domain.prices.price_list import Price
from elo.domain.values import Value
from elo.domain.workflows.agent import Question
from elo.domain.workflows.runs import RunStatus

MOST_OFFERED = 3  # as many buttons as every messenger shows


class Terms(Value):
    """A change to the diary, exactly as the customer was shown it. Consent is to these alone."""

    act: Literal["book", "move", "cancel"]
    visits: tuple[UUID, ...] = ()
    start: datetime | None = None
    """On the tenant's clock, with no zone."""
    service: str | None = None
    name: str | None = None
    staff: tuple[str, ...] = ()
    price: Price | None = None


class Wish(Value):
    """When and with whom a customer would like to come."""

    when: When = When()
    staff: tuple[str, ...] = ()
    not_staff: tuple[str, ...] = ()
    missed: When | None = None
    """What was wanted first and was not free, which is what one would wait for."""

    @property
    def only_staff(self) -> str | None:
        return self.staff[0] if len(self.staff) == 1 else None


class Option(Value):
    label: str = ""
    """One with no label is not shown, and is there to say what a yes or a no means."""
    commands: tuple[Command, ...] = ()
    """With none, picking it is as if its label were typed."""
    answer: Literal["yes", "no"] | None = None
    terms: Terms | None = None
    start: datetime | None = None
    """The time that it offers."""


PromptKind = Literal[
    "field",  # of the funnel
    "call",  # a stage that waits for a call to action
    "checkpoint",
    "change",  # "What would you like to change?"
    "when",  # free times
    "proposal",  # of a booking or a move
    "confirm",  # any other yes or no
    "choose",
    "titles",  # of passages, beside the prompt below it
    "notice",  # the business wrote first
    "invitation",  # the same, to book
]


class Prompt(Value):
    kind: PromptKind
    text: str = ""
    field: str | None = None
    options: tuple[Option, ...] = ()
    is_numbered: bool = True
    visit: UUID | None = None
    """The appointment that it is about. None for the request that is under way."""
    passed_over: tuple[datetime, ...] = ()
    """The times that were offered just before this proposal, for "no, the second"."""
    wish: Wish | None = None
    """Where that appointment is to be moved to, so far."""

    @property
    def offered(self) -> tuple[datetime, ...]:
        return tuple(each.start for each in self.options if each.start)

    @property
    def interrupts(self) -> bool:
        """Whether it stands above the funnel, which could not ask it again by itself."""
        is_the_funnels = self.kind in ("field", "call", "checkpoint", "when", "proposal")
        return bool(self.visit) or not is_the_funnels


class RunState(Value):
    """As much of a dialog's run as a conversation needs."""

    status: RunStatus
    question: Question | None = None  # only if it was open before the message came

    @property
    def is_live(self) -> bool:
        return self.status in ("running", "waiting", "blocked")


def checkpoint_prompt(question: Question, text: str = "") -> Prompt:
    """A plain yes picks the option that approves, if there is just one."""
    approving = [each for each in question.options if each.effect == "approve"]
    options = (
        Option(
            label=each.label,
            commands=(AnswerCheckpoint(option=each.code, by="option"),),
            answer="yes" if approving == [each] else None,
        )
        for each in question.options
    )
    return Prompt(kind="checkpoint", text=text, options=tuple(options))


def open_prompts(stored: Sequence[Prompt], run: RunState | None) -> list[Prompt]:
    """The stack, whose top is last. A run opens and closes its checkpoint without the dialog."""
    if not (run and run.question):
        return [each for each in stored if each.kind != "checkpoint"]
    has_own = any(each.kind != "titles" for each in stored)
    return [*stored] if has_own else [checkpoint_prompt(run.question), *stored]


def main_prompt(stack: Sequence[Prompt]) -> Prompt | None:
    return next((each for each in reversed(stack) if each.kind != "titles"), None)


def options_of(stack: Sequence[Prompt]) -> list[Option]:
    """The options that can be picked: those with numbers, and then any plain Yes and No."""
    main = main_prompt(stack)
    buttons = main.options if main and not main.is_numbered else ()
    return [*numbered_options(stack), *(each for each in buttons if each.label)]


def numbered_options(stack: Sequence[Prompt]) -> list[Option]:
    main = main_prompt(stack)
    prompts = [*filter(None, [main]), *(each for each in stack if each.kind == "titles")]
    return [o for each in prompts if each.is_numbered for o in each.options if o.label]


def numbered(labels: Iterable[str], first: int = 1) -> str:
    return "\n".join(f"{number}. {label}" for number, label in enumerate(labels, first))


def text_of(question: Question) -> str:
    return f"{question.text}\n\n{numbered(each.label for each in question.options)}".strip()
