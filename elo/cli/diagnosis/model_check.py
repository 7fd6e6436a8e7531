"""`elo doctor`'s look at each model: the calls that workers would make, made from here."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from elo import llm
from elo.cli.diagnosis.checks import Finding
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.tenant import Tenant
from elo.extraction import trial
from elo.extraction.prompt import Inquiry
from elo.llm.negotiation import service_of
from elo.services.turns.extract import codes_by_member
from elo.settings import settings

_AT_ONCE = 4  # calls
_NOT_READ = "Choose a stronger model. If the service ignores schemas, set ELO_LLM_PROVIDER=plain."
_NOT_ANSWERED = "Mend that with the provider or in the ELO_LLM_ variables, for every process."


def models(written: Catalog | None) -> Iterator[Finding]:
    given = settings()
    if not given.has_model:
        is_half_set = given.llm_api_key or given.llm_model or given.llm_provider
        cause = "ELO_LLM_BASE_URL is not set, so none is used" if is_half_set else "none is set"
        yield Finding("Model", f"{cause}; rules do the extraction")
        return
    tenants = [Tenant.of(written, name) for name in written.tenants] if written else []
    members = [
        [tenant.context_types[code] for code in codes]
        for tenant in tenants
        for codes in codes_by_member(tenant)
    ]
    calls = [] if given.extraction_mode == "rules" else trial.calls_for(members)
    by_model: dict[str | None, list[Sequence[Inquiry]]] = {
        tenant.settings.model or given.llm_model: [] for tenant in tenants
    }
    for call in calls:
        by_model.setdefault(call[0].context_type.model or given.llm_model, []).append(call)
    by_model = by_model or {given.llm_model: []}
    if given.llm_fallback_model:
        by_model[given.llm_fallback_model] = list(calls)
    for model, its_calls in by_model.items():
        yield _tried(model, its_calls)


def _tried(model: str | None, calls: Sequence[Sequence[Inquiry]]) -> Finding:
    given, service, complete = settings(), service_of(model), partial(_complete, model)
    subject = f"Model, {model or 'the default'} ({service.profile.name})"
    if given.llm_rate:
        calls = calls[: given.llm_rate - 1]  # one goes to the test message
    pool, asked = ThreadPoolExecutor(given.llm_concurrency or _AT_ONCE), ""
    try:
        trial.read_plain_facts(complete, in_a_batch=any(len(call) > 1 for call in calls))
        answers = [pool.submit(trial.answer_in_shape, call, complete) for call in calls]
        for call, answer in zip(calls, answers, strict=True):
            asked = f"asked for {', '.join(each.context_type.code for each in call)}: "
            answer.result()
    except llm.ModelError as error:
        return Finding(subject, f"{asked}{error}", _NOT_ANSWERED)
    except trial.Failed as error:
        return Finding(subject, f"{asked}{error}", _NOT_READ)
    finally:
        pool.shutdown(cancel_futures=True)
    seen = "it reads a test message"
    if calls:
        seen += f", and answers in your schemas ({len(calls)} tried)"
    if refused := ", ".join(sorted(service.refused)).replace("_", " "):
        seen += f"; it refused the first form of: {refused}"
    return Finding(subject, seen)


def _complete(asked: str | None, messages: llm.Messages, **request: Any) -> llm.Completion:
    """In the time that a worker would give it."""
    seconds = settings().llm_timeout / (2 if settings().llm_fallback_model else 1)
    request.update(model=asked, timeout=seconds)
    return llm.complete(messages, **request)
