"""Context types and one message in; one outcome each out. Failures are values, never raised."""

import logging
import time
import traceback
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from elo import llm
from elo.domain.catalog.context_types import ContextType, FieldDetails
from elo.domain.catalog.tenant import RequestType
from elo.domain.facts.clauses import Clause
from elo.domain.facts.entities import Doubt, Found, Message, Outcome, Unsure, Usage
from elo.domain.text.words import split
from elo.extraction import asides, model, requests, several
from elo.extraction.names import named
from elo.extraction.prompt import Inquiry
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Findings, Reading
from elo.settings import ExtractionMode

log = logging.getLogger(__name__)

_NO_USAGE = Usage()
_NO_DETAILS = FieldDetails()


def extract(
    context_type: ContextType,
    message: Message,
    mode: ExtractionMode,
    complete: llm.Complete = llm.complete,
) -> Outcome:
    return extract_batch([context_type], message, mode, complete)[0]


def extract_batch(
    context_types: Sequence[ContextType],
    message: Message,
    mode: ExtractionMode,
    complete: llm.Complete = llm.complete,
    *,
    is_for_a_turn: bool = False,
) -> list[Outcome]:
    """Makes as few calls as it may. A call's usage goes to the first outcome that needed it."""
    extractions = [_Extraction(Reading(each, message), is_for_a_turn) for each in context_types]
    waiting: dict[Inquiry, _Extraction] = {}
    for extraction in extractions if message.text.strip() else ():
        with _guarded([extraction], "the rule"):
            extraction.apply_rule(mode)
        if extraction.left_to_model:
            waiting[Inquiry(extraction.reading, extraction.left_to_model)] = extraction
    calls = [
        partial(_consult, [waiting[each] for each in batch], batch, complete)
        for batch in model.batches(list(waiting))
    ]
    if len(calls) == 1:
        calls[0]()
    elif calls:
        with ThreadPoolExecutor(len(calls)) as pool:  # in turn, their deadlines would add up
            for call in calls:
                pool.submit(call)
    return [extraction.outcome() for extraction in extractions]


class _Extraction:
    """An outcome in the making."""

    def __init__(self, reading: Reading, is_for_a_turn: bool) -> None:
        self.reading, self.is_for_a_turn = reading, is_for_a_turn
        self.findings: Findings = {}
        self.clauses: tuple[Clause, ...] = ()
        self.is_in_doubt = False
        self.left_to_model: list[str] = []
        self.error: str | None = None
        self.usage = _NO_USAGE
        self.seconds = 0.0

    def apply_rule(self, mode: ExtractionMode) -> None:
        context_type = self.reading.context_type
        if isinstance(context_type, RequestType):
            self._read_requests(context_type, mode)
            return
        rule = rule_of(context_type)
        if rule and mode != "model":
            self.findings = {
                field: Doubt(reason="invalid", words=finding.words)
                if not isinstance(finding, Doubt)
                and context_type.schema_fault(field, finding.value)
                else finding
                for field, finding in asides.weighed(self.reading, rule).items()
            }
        if rule and any(details.besides for details in context_type.fields.values()):
            self.findings |= several.further_values(self.reading, self.reading.by(rule))
        # A field in doubt is not open: the customer settles "February 30", not the model.
        still_open = [
            field
            for field in context_type.properties
            if field not in self.findings
            and not context_type.fields.get(field, _NO_DETAILS).besides
        ]
        if mode == "rules" or not still_open:
            return
        if mode == "model" or rule is None:
            self.left_to_model = still_open
            return
        may_hold = self._has_unread() and rule.may_hold(self.reading)
        if self.is_for_a_turn:  # whose callback makes one call for the whole message
            self.is_in_doubt = may_hold
        else:
            self.left_to_model = [f for f in still_open if may_hold or self.reading.is_asked(f)]

    def _has_unread(self) -> bool:
        """The "April 30" that gave one date is no cue for the other."""
        found = [each for each in self.findings.values() if isinstance(each, Found)]
        read = {word.text for each in found for word in split(each.words or "")}
        return not found or any(word.text not in read for word in split(self.reading.message.text))

    def _read_requests(self, kind: RequestType, mode: ExtractionMode) -> None:
        """The examples are read in every mode, since only they give the clauses."""
        self.clauses = requests.clauses_in(kind.tenant, self.reading.message)
        self.findings = requests.found_in(self.clauses, self.reading.message.text)
        if mode == "model":
            self.left_to_model = list(kind.properties)

    def outcome(self) -> Outcome:
        findings = named(self.findings, self.reading.message.language).items()
        return Outcome(
            code=self.reading.context_type.code,
            found={field: found for field, found in findings if isinstance(found, Found)},
            unsure={field: each for field, each in findings if isinstance(each, Unsure)},
            doubts={field: doubt for field, doubt in findings if isinstance(doubt, Doubt)},
            clauses=self.clauses,
            is_in_doubt=self.is_in_doubt,
            error=self.error,
            usage=self.usage,
            duration_ms=round(self.seconds * 1000),
        )


def _consult(
    group: Sequence[_Extraction], inquiries: Sequence[Inquiry], complete: llm.Complete
) -> None:
    answers: list[object] = []
    with _guarded(group, "the model call"):
        try:
            answers, group[0].usage = model.ask(inquiries, complete)
        except llm.TurnedAway:
            for extraction in group:
                extraction.apply_rule("rules")
            raise
    for extraction, inquiry, answer in zip(group, inquiries, answers, strict=False):
        with _guarded([extraction], "checking the model's answer"):
            extraction.findings |= model.checked(inquiry, answer)


@contextmanager
def _guarded(extractions: Sequence[_Extraction], work: str) -> Iterator[None]:
    """Charges the time, and any failure, to these extractions."""
    started, failure = time.monotonic(), None
    try:
        yield
    except llm.ModelError as error:
        failure, extractions[0].usage = str(error), error.usage
    except Exception as error:
        # The exception's own message may quote the customer.
        failure = f"{work} crashed with {type(error).__name__}"
        code = extractions[0].reading.context_type.code
        log.error("%s: %s\n%s", code, failure, "".join(traceback.format_tb(error.__traceback__)))
    for extraction in extractions:
        extraction.error = failure or extraction.error
        extraction.seconds += time.monotonic() - started
