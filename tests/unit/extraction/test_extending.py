import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest

from elo import configuration
from elo.domain.catalog.tenant import Tenant
from elo.extraction import extract, languages
from elo.extraction.rules import RULES
from elo.rule import Message
from elo.settings import SHIPPED_CONFIG

MANUAL = Path(__file__).parents[3] / "docs/rules/extending.md"


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """The repair shop, with a rule of choice for its phone field; the manual's is importable."""
    source = re.search(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    (tmp_path / "shop_rules.py").write_text(source.replace('"code"', '"phone"'))
    monkeypatch.syspath_prepend(tmp_path)
    file = tmp_path / "config/tenants/repair.yaml"
    file.parent.mkdir(parents=True)
    shutil.copytree(SHIPPED_CONFIG / "prices", tmp_path / "config/prices")

    def with_rule(rule):
        own = "overrides:\n  owner_phone:\n    schema: {properties: {phone: {}}}\n    rule: " + rule
        file.write_text((SHIPPED_CONFIG / "tenants/repair.yaml").read_text("utf-8") + own, "utf-8")
        return Tenant.of(configuration.read(tmp_path / "config"), "repair")

    return with_rule


def test_the_manuals_rule_is_found_by_its_import_path(shop):
    own = shop('{use: "shop_rules:Voucher", prefix: GIFT}').context_types["owner_phone"]
    sure, unsure = (
        extract(own, Message(text=text, language="en", sent_at=datetime.now(UTC)), "rules")
        for text in ("I have GIFT-123456", "I have 123456")
    )
    assert sure.found["phone"].value == unsure.unsure["phone"].value == "GIFT-123456"
    assert not unsure.found


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ('{use: "shop_rulez:Voucher"}', "cannot import shop_rulez:Voucher"),
        ('{use: "shop_rules:Found"}', "not a subclass of elo.rule.Rule"),
        ('{use: "elo.rule:Rule"}', "does not define `fills`"),
        ('{use: "shop_rules:Voucher"}', "prefix"),
    ],
)
def test_a_rule_that_cannot_be_built_is_refused_with_its_line(shop, rule, cause):
    with pytest.raises(configuration.ConfigError, match=rf"repair.yaml:\d+.*{re.escape(cause)}"):
        shop(rule)


def test_only_a_language_with_no_folder_lacks_data():
    assert not [f for code in languages.codes() for r in RULES for f in languages.lacking(code, r)]
    assert "es/phone.yaml" in languages.lacking("es", "phone")


def test_a_new_folder_is_a_new_language(tmp_path):
    shutil.copytree(languages.FOLDER, tmp_path, dirs_exist_ok=True)
    (tmp_path / "de/grammar").mkdir(parents=True)
    (tmp_path / "de/language.yaml").write_text("letters: a-zäöü", "utf-8")
    (tmp_path / "de/grammar/calendar.yaml").write_text("month: {3: [maerz]}")
    program = f"""
import datetime, pathlib
from elo.extraction import languages
from elo.extraction.rules.grammar import parse
from elo.rule import Message
languages.FOLDER = pathlib.Path({str(tmp_path)!r})
message = Message(text="3 Maerz", language="de", sent_at=datetime.datetime.now())
print(languages.codes(), parse(message)[0].tags)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "'de'" in printed
    assert "day=3, month=3" in printed
