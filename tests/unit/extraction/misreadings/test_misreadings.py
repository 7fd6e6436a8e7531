"""Model-written messages that invite a misreading, one YAML file for each kind.

A group names the fields to look at, and what is asked, known and just changed. A case gives the
fields in order: `-` for nothing, `~` before an unsure value, `?reason` for a doubt. Every message
is sent on Monday 2030-03-04 at 10:00 UTC, and `03-12` is short for 2030-03-12.
"""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

from benchmarks.language.evaluations import shipped_tenant
from elo.domain.facts.entities import Doubt, Message, Unsure
from elo.domain.facts.paths import with_value
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Reading


def reading_of(group, text):
    tenant = shipped_tenant("travel" if group["fields"][0].startswith("trip.") else "repair")
    context = {}
    for path, value in group.get("known", {}).items():
        context = with_value(context, path, value)
    is_russian = re.search("[а-я]", text)
    message = Message(
        text=text,
        sent_at=datetime(2030, 3, 4, 10, tzinfo=UTC),
        language="ru" if is_russian else "en",
        region="RU" if is_russian else "US",
        asked=group.get("asked", ()),
        last_changed=group.get("changed", ()),
        context=context,
    )
    [context_type] = (
        each
        for each in tenant.context_types.values()
        if group["fields"][0] in map(each.path_of, each.properties)
    )
    return Reading(context_type, message)


def shown(finding):
    if finding is None or isinstance(finding, Doubt):
        return f"?{finding.reason}" if finding else "-"
    value = finding.value
    text = "{amount} {currency}".format(**value) if isinstance(value, dict) else str(value)
    return "~" * isinstance(finding, Unsure) + text.removeprefix("2030-")


def cases():
    for file in sorted(Path(__file__).parent.glob("*.yaml")):
        for group in yaml.load(file.read_text("utf-8"), yaml.BaseLoader):
            for text, expected in group["cases"].items():
                yield pytest.param(group, text, expected, id=f"{file.stem}: {text}")


@pytest.mark.parametrize(("group", "text", "expected"), list(cases()))
def test_a_value_is_read_whole_or_is_not_sure(group, text, expected):
    reading = reading_of(group, text)
    rule = rule_of(reading.context_type)
    findings = rule.read(reading)
    fields = [path.rpartition(".")[2] for path in group["fields"]]
    assert " ".join(shown(findings.get(field)) for field in fields) == expected
    for field, finding in findings.items():
        if isinstance(finding, Unsure):  # nor does a model make it sure
            assert rule.vet(reading, field, finding.value, finding.words) is None
