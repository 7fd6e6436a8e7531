"""The manual stays true to the product."""

import re

import pytest
from typer.testing import CliRunner

from elo.cli import app
from elo.domain.catalog.calls import CallToAction
from elo.domain.catalog.context_types import ContextTypeDefinition, FieldDetails
from elo.domain.catalog.stages import Stage, StageField
from elo.domain.catalog.tenant_settings import TenantSettings
from elo.settings import Settings
from tests.support.docs import DOCS, examples

PAGES = [DOCS.parent / "README.md", *DOCS.rglob("*.md")]


def test_the_tutorials_tenant_passes_its_own_test(tmp_path):
    for folder, text in zip(
        ("tenants", "verticals", "tests"), examples("tutorial.md", "yaml"), strict=True
    ):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "bikes.yaml").write_text(text)
    (tmp_path / "bikes.csv").write_text(*examples("tutorial.md", "csv"))
    result = CliRunner().invoke(app, ["test", str(tmp_path / "tests")], catch_exceptions=False)
    assert "1 passed, 0 failed" in result.output, result.output


@pytest.mark.parametrize(
    "model", [TenantSettings, ContextTypeDefinition, FieldDetails, Stage, StageField, CallToAction]
)
def test_the_reference_names_every_key(model):
    page = (DOCS / "configuration.md").read_text()
    keys = [field.alias or name for name, field in model.model_fields.items()]
    assert [key for key in keys if f"`{key}`" not in page] == []


def test_every_setting_is_on_some_page():
    manual = "".join(page.read_text() for page in PAGES)
    variables = [
        field.validation_alias if isinstance(field.validation_alias, str) else f"ELO_{name.upper()}"
        for name, field in Settings.model_fields.items()
    ]
    assert [variable for variable in variables if variable not in manual] == []


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append((page.name, path, anchor))
    assert broken == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
