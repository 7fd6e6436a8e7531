"""`elo doctor` passes a model only if extraction would work with it."""

import pytest

from elo.cli.diagnosis import model_check
from tests.support.model import by_name, nothing, settings_from
from tests.support.tenants import catalog, shipped
from tests.unit.llm import asking
from tests.unit.llm.asking import complaint

able = by_name({"car": {"colour": "Green"}, "dog": {"name": "Biscuit"}})


def findings(written=None):
    return list(model_check.models(written or catalog()))


def test_every_schema_of_every_tenant_is_tried_once(model):
    model.answer = able
    [finding] = findings()
    codes = {code for name in catalog().tenants for code in shipped(name).context_types}
    assert finding.remedy is None and {call.name for call in model.calls} == {"car", *codes}
    assert len({(call.name, str(call.schema)) for call in model.calls}) == len(model.calls)


def test_batches_are_tried_as_workers_would_split_them(model, configure):
    configure(provider="anthropic", batch=1)
    model.answer = lambda call: asking.anthropic(call, able)
    [finding] = findings()
    assert (finding.subject, finding.remedy) == ("Model, stub-model (anthropic)", None)
    assert 3 < len(model.calls) < 12 and all(call.schema for call in model.calls)


@pytest.mark.parametrize(
    ("answer", "seen"),
    [
        (asking.ollama, "thinking used up its limit"),
        (lambda call: "OK", "not a JSON object"),
        (nothing, "did not find the car's colour"),
        (lambda call: {"colour": "green"}, "does not follow the schema"),
        (lambda call: complaint("No") if call.name == "device" else able(call), "for device: "),
    ],
)
def test_a_model_that_answers_and_would_not_work_fails(model, answer, seen):
    model.answer = answer
    [finding] = findings()
    assert finding.remedy and seen in finding.seen


def test_a_tenants_own_model_and_the_fallback_are_tried_too(model, configure):
    configure(fallback_model="spare", batch=1)
    tenants = catalog().tenants
    own = tenants | {"travel": tenants["travel"].model_copy(update={"model": "misspelt"})}
    model.answer = lambda call: complaint("No", 404) if call.model == "misspelt" else able(call)
    found = findings(catalog().model_copy(update={"tenants": own}))
    failed = {each.subject.split()[1]: bool(each.remedy) for each in found}
    assert failed == {"stub-model": False, "misspelt": True, "spare": False}


def test_what_a_model_refused_is_told(model):
    model.answer = lambda call: asking.anthropic(call, able)
    [finding] = model_check.models(None)
    assert finding.remedy is None and finding.seen.endswith("temperature")


@pytest.mark.parametrize(
    ("variables", "calls"), [({"ELO_EXTRACTION": "rules"}, 1), ({"ELO_LLM_RATE": "5"}, 5)]
)
def test_it_makes_no_more_calls_than_the_settings_call_for(model, variables, calls):
    model.answer = able
    with settings_from(variables):
        [finding] = findings()
    assert (finding.remedy, len(model.calls)) == (None, calls)
