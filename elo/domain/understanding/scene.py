"""All that a reader may know of the conversation around a message."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from elo.domain.caching import unlocked_cached_property
from elo.domain.catalog.booking_form import BookingForm, form_of
from elo.domain.catalog.stages import Stage
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import language_of
from elo.domain.dialog.prompts import (
    Option,
    Prompt,
    RunState,
    main_prompt,
    numbered_options,
    open_prompts,
    options_of,
)
from elo.domain.dialog.state import DialogState
from elo.domain.facts.entities import Message
from elo.domain.facts.paths import with_value
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.diary import Diary
from elo.domain.text.cleaning import cleaned
from elo.domain.text.words import fold, mentions, split
from elo.domain.workflows.agent import Question


@dataclass(frozen=True)
class Scene:
    tenant: Tenant
    state: DialogState
    now: datetime
    run: RunState | None = None
    diary: Diary | None = None

    @cached_property
    def stack(self) -> list[Prompt]:
        return open_prompts(self.state.prompts, self.run) if self.state.mode == "bot" else []

    @cached_property
    def prompt(self) -> Prompt | None:
        return main_prompt(self.stack)

    @property
    def options(self) -> list[Option]:
        return options_of(self.stack)

    @property
    def checkpoint(self) -> Question | None:
        return self.run.question if self.run else None

    @cached_property
    def stage(self) -> Stage | None:
        return self.tenant.funnel.stage(self.state.stage)

    @cached_property
    def form(self) -> BookingForm | None:
        return form_of(self.tenant) if self.diary else None

    @unlocked_cached_property
    def visits(self) -> list[Appointment]:
        return self.diary.appointments() if self.diary else []

    @property
    def is_booked(self) -> bool:
        """Whether the request in the context has succeeded, and still stands."""
        stage = self.stage
        return bool(stage and stage.succeeds and (self.visits or not self.form))

    @property
    def has_had_its_booking(self) -> bool:
        """Whether it is booked, even if a change to it is being talked over."""
        return self.is_booked or bool(self.state.request.appointment and self.form)

    @property
    def is_choosing_a_time(self) -> bool:
        return self.asks("when", "proposal")

    @property
    def is_settled(self) -> bool:
        """Whether it is booked, and no other time is being chosen."""
        return self.is_booked and not self.is_choosing_a_time

    @property
    def offered(self) -> tuple[datetime, ...]:
        """The times that the open prompt shows, which may be beside another question."""
        return self.prompt.offered if self.prompt else ()

    @property
    def is_between_requests(self) -> bool:
        """Whether the last request is over, so that any fact is for a new one."""
        return self.tenant.funnel.ends_at(self.stage) and not self.is_booked

    def asks(self, *kinds: str) -> bool:
        return bool(self.prompt and self.prompt.kind in kinds)


def message_for(tenant: Tenant, state: DialogState, text: str, sent_at: datetime) -> Message:
    """A customer's words, with as much of the dialog as an extractor may see.

    Every way in comes through here, so this is where text is normalized.
    """
    text = cleaned(text, tenant.marks.mail_endings)
    stack = state.prompts if state.mode == "bot" else []
    prompt, options, form = main_prompt(stack), options_of(stack), form_of(tenant)
    if (number := plain_pick(tenant, stack, text)) and not options[number - 1].commands:
        text = options[number - 1].label
    language = tenant.language(language_of(text, tenant.wordings, state.language))
    asked = prompt.field if prompt else None
    if form and prompt and prompt.kind == "proposal":
        asked = form.time.path
    beside = (
        form.time.path if form and prompt and prompt.kind == "field" and prompt.offered else None
    )
    context = state.context
    for path in tenant.fleeting:
        context = with_value(context, path, None)
    return Message(
        text=text,
        sent_at=tenant.local(sent_at),
        language=language,
        region=tenant.wordings[language].region.upper(),
        asked=tuple(filter(None, dict.fromkeys([asked, beside]))),
        invited=_invited(tenant, state, text),
        question=prompt.text if prompt and asked else None,
        context=context,
        last_changed=tuple(state.last_changed),
        stage=state.stage,
    )


def plain_pick(tenant: Tenant, stack: list[Prompt], text: str) -> int | None:
    """The number of the option that the whole message names, by its label or by that number."""
    options, words, main = options_of(stack), _words(text), main_prompt(stack)
    for number, option in enumerate(options, 1):
        if (words == _words(option.label) and words) or fold(text.strip()) == fold(option.label):
            return number if "?" in option.label or "?" not in text else None
    rest = [word for word in words if word not in tenant.marks.option_words]
    is_a_number = len(rest) == 1 and rest[0].isdecimal() and len(rest[0]) <= 2 and "?" not in text
    hours = {str(each.hour % 12) for each in main.offered} if main else set()
    is_numbered = len(words) == 1 or mentions(tenant.booking_words.numbering, text)
    is_a_number = is_a_number and (is_numbered or rest[0] not in hours)  # "I'll take 2"
    return (
        int(rest[0]) if is_a_number and 0 < int(rest[0]) <= len(numbered_options(stack)) else None
    )


def _words(text: str) -> list[str]:
    return [word.text for word in split(text)]


def _invited(tenant: Tenant, state: DialogState, text: str) -> tuple[str, ...]:
    """A day or a time, wherever there is a diary; once it is booked, a service too."""
    form, stage = form_of(tenant), tenant.funnel.stage(state.stage)
    if not form or state.mode != "bot":
        return ()
    if form.books_at(stage) and form.service and "?" not in text:
        return (*form.moment, form.service)
    is_past_the_details = stage and not stage.fields
    tells_of_a_fault = not is_past_the_details and mentions(tenant.negations, text)
    is_choosing = state.prompt and state.prompt.offered
    return () if tells_of_a_fault and not is_choosing else form.moment  # "won't charge today"
