import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from elo.configuration import ConfigError, read
from elo.configuration.json_schema import json_schema
from elo.configuration.yaml_files import Tree
from elo.settings import SHIPPED_CONFIG
from tests.support.tenants import catalog, shipped

SHOP = """\
id: 00000000-0000-4000-8000-00000000000a
vertical: shop
timezone: Europe/Oslo
data: {opens: 10:00}
"""
FUNNEL = """\
context_types:
  order:
    description: What is ordered.
    schema: {type: object, properties: {item: {type: string}}}
    rule: {use: vocabulary, field: item, values: {tea: [tea]}}
stages:
  - code: ask
    behavior_type: COLLECT
    fields:
      - {path: order.item, ask: "What would you like?", required: true, then: skip}
  - code: offer
    behavior_type: WAIT
    say: "{{ order.item }}?"
    calls_to_action:
      - {code: decline, phrases: ["no"], to: end}
    reminder: {after: 5m, say: Hello}
  - code: end
    behavior_type: TERMINAL
"""


@pytest.fixture
def config(tmp_path):
    def write(tenant=SHOP, funnel=FUNNEL):
        for folder, text in (("tenants", tenant), ("verticals", funnel)):
            (tmp_path / folder).mkdir(exist_ok=True)
            saved = text if isinstance(text, bytes) else text.encode()
            (tmp_path / folder / "shop.yaml").write_bytes(saved)
        return read(tmp_path)

    return write


def test_the_repair_tenant_has_seventeen_context_types_six_of_them_global():
    levels = [each.level for each in shipped("repair").context_types.values()]
    assert (len(levels), levels.count("global")) == (17, 6)


def test_a_folder_has_only_its_own_tenants_and_may_use_what_is_shipped(config):
    loaded = config()
    assert list(loaded.tenants) == ["shop"]
    assert loaded.domains == catalog().domains
    assert loaded.tenants["shop"].data == {"opens": "10:00"}


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("behavior_type: WAIT", "behaviour: WAIT", 12, "behaviour: is not a known setting"),
        ("behavior_type: WAIT", "behavior_type: WAIT_OPERATOR", 11, "choose with `kind:`"),
        ("path: order.item", "path: order.iten", 10, "no context type fills order.iten"),
        ("to: end", "to: ned", 15, "there is no stage ned"),
        ("{{ order.item }}", "{{ oder.item }}", 13, "no context type fills oder"),
        ("{{ order.item }}", "{{ order.iten }}", 13, "no context type fills order.iten"),
        ("{{ order.item }}", "{{ order.item }", 13, "cannot read the template"),
        ('"{{ order.item }}?"', "{ru: Что?}", 13, "has no text in en"),
        ('"{{ order.item }}?"', "{{ order.item }}", 13, "put quotes around"),
        ("after: 5m", "after: 5", 16, "with its unit"),
        ("code: offer", "code: ask", 11, "two stages are called ask"),
        ("type: WAIT", "type: SEND\n    next: ask", 11, "never stops: offer > ask > offer"),
        ("type: TERMINAL", "type: SEND", 17, "nothing follows end"),
        ("type: WAIT", "type: WAIT\n    workflow: nowhere:flow", 13, "cannot import nowhere:flow"),
        ("type: WAIT", "type: WAIT\n    behavior_type: SEND", 13, "is set twice"),
        ("    say: ", "\tsay: ", 13, "not tabs"),
        ("stages:", "    fields: {item: {depends_on: [oder]}}\nstages:", 6, "fills oder"),
        (
            "stages:",
            "    fields: {item: {checks: [{must: oder, otherwise: x}]}}\nstages:",
            6,
            "fills oder",
        ),
        ("stages:", "normalization: {oder.item: {Tea: [chai]}}\nstages:", 6, "fills oder.item"),
        ("use: vocabulary", "use: magic", 5, "`use` must be one of"),
        ("field: item", "field: thing", 5, "fills `thing`"),
        ("{type: string}", "{type: text}", 4, "not a JSON Schema"),
    ],
)
def test_a_mistake_is_told_with_its_file_line_and_cause(config, old, new, line, cause):
    with pytest.raises(ConfigError, match=rf"verticals/shop\.yaml:{line}: .*{re.escape(cause)}"):
        config(funnel=FUNNEL.replace(old, new))


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ("languages: [de]", "the global wording has no de"),
        ("overrides: {colour: off}", "there is no such context type"),
        ("wording: {en: {replies: {handof: x}}}", "replies.handof"),
        ("block3_url: nowhere", "block3_url"),
    ],
)
def test_a_tenants_mistake_is_located_too(config, added, cause):
    with pytest.raises(ConfigError, match=rf"tenants/shop\.yaml:5: .*{re.escape(cause)}"):
        config(tenant=f"{SHOP}{added}\n")


def test_an_unquoted_no_with_no_type_to_settle_it_is_refused(config):
    with pytest.raises(
        ConfigError, match=r'shop\.yaml:4: .*write true or false, or "NO" in quotes'
    ):
        config(tenant=SHOP.replace("10:00", "NO"))


def test_a_file_in_a_legacy_encoding_is_refused(config):
    with pytest.raises(ConfigError, match=r"shop\.yaml:5: is not UTF-8"):
        config(tenant=f"{SHOP}# магазин\n".encode("cp1251"))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n"),
        lambda text: text.replace('["no"]', "no"),
        lambda text: text.replace("required: true", "required: Yes"),
        lambda text: text.replace("stages:", "Stages:").replace("rule:", "RULE:"),
        lambda text: text.replace("use:", "Use:").replace("values:", "Values:"),
        lambda text: text.replace("vertical: shop", "Vertical: Shop").replace("Oslo", "oslo"),
        lambda text: text.replace("to: end", "To: ' END '").replace("then: skip", "then: Skip"),
        lambda text: text.replace("data:", "faq:\ndata:"),
    ],
)
def test_files_as_people_save_them_read_like_clean_ones(config, saved):
    assert config(saved(SHOP), saved(FUNNEL)).as_json() == config().as_json()


def test_the_schema_for_editors_fits_the_shipped_files_and_catches_a_slip():
    validator = Draft202012Validator(json_schema())
    for file in SHIPPED_CONFIG.resolve().rglob("*.yaml"):
        if file.parent.name != "tests":
            tree = Tree(file)
            tree.mount(file, ())
            assert [error.message for error in validator.iter_errors(tree.values)] == [], file
    assert not validator.is_valid(yaml.safe_load(FUNNEL.replace("say:", "sya:")))
