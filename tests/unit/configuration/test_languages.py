"""Adding to a language, replacing parts of it, and bringing a new one."""

import yaml

from elo import configuration
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import Replies, Wording
from elo.settings import SHIPPED_CONFIG
from tests.support.conversations import OFFER, Conversation
from tests.support.tenants import catalog, copy_of_config

SHOP = "{id: 00000000-0000-4000-8000-0000000000b1, vertical: shop, languages: [es]}"
FUNNEL = """
domains: [contact]
stages:
  - {code: ask, behavior_type: COLLECT, fields: [{path: owner.label, ask: "¿Nombre?"}]}
  - {code: done, behavior_type: TERMINAL, say: Gracias.}
"""


def loaded(folder, files, name="repair"):
    for path, text in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text, "utf-8")
    read, warnings = configuration.read_with_warnings(folder)
    return Tenant.of(read, name), [*map(str, warnings)]


def agrees(tenant, text):
    return Conversation(*OFFER, text, tenant=tenant).state.stage == "booking"


def required_part_of_a_wording():
    """What a language had to have before requests and their replies were part of it."""
    whole = catalog().shared.wording["en"].as_json()
    part = {key: whole[key] for key, field in Wording.model_fields.items() if field.is_required()}
    replies = (key for key, field in Replies.model_fields.items() if field.is_required())
    return part | {"replies": {key: whole["replies"][key] for key in replies}}


def test_the_shipped_languages_lack_nothing():
    assert configuration.read_with_warnings(SHIPPED_CONFIG).warnings == []


def test_more_phrases_are_added_without_a_warning(tmp_path):
    files = {"global/ours.yaml": "more_phrases: {agree: {en: [righto]}}"}
    tenant, warnings = loaded(copy_of_config(tmp_path), files)
    assert (agrees(tenant, "righto"), agrees(tenant, "yes"), warnings) == (True, True, [])


def test_phrases_replace_those_of_one_language_with_a_warning(tmp_path):
    files = {"global/phrases.yaml": "phrases:\n  agree: {en: [righto]}"}
    tenant, (warning,) = loaded(copy_of_config(tmp_path), files)
    assert [agrees(tenant, text) for text in ("righto", "yeah", "да")] == [True, False, True]
    assert "phrases.yaml:2: " in warning
    assert "`more_phrases`" in warning


def test_a_calls_own_phrases_are_warned_of_too(tmp_path):
    edit = ("verticals/repair/funnel.yaml", "code: agree,", "code: agree, phrases: {en: [ya]},")
    _, (warning,) = loaded(copy_of_config(tmp_path, [edit]), {})
    assert "funnel.yaml" in warning
    assert "replaces the words that elo has for agree" in warning


def test_a_folders_own_wording_and_calls_are_laid_over_the_shipped_ones(tmp_path):
    files = {
        "global/wording.en.yaml": "wording: {en: {replies: {handoff: One moment.}}}",
        "global/calls_to_action.yaml": "calls_to_action: [{code: person, effect: escalate, "
        "phrases: [butler]}]",
    }
    tenant, _ = loaded(copy_of_config(tmp_path), files)
    assert Conversation("butler", tenant=tenant).reply == "One moment."
    assert Conversation("operator", tenant=tenant).state.mode == "bot"


def test_what_a_new_language_lacks_is_named(tmp_path):
    shared = {"wording": {"es": required_part_of_a_wording()}, "phrases": {"agree": {"es": ["sí"]}}}
    files = {
        "global/es.yaml": yaml.dump(shared),
        "tenants/shop.yaml": SHOP,
        "verticals/shop.yaml": FUNNEL,
    }
    tenant, warnings = loaded(tmp_path, files, "shop")
    said = "\n".join(warnings)
    for key in ("requests.person", "requests.decline", "replies.did_you_mean", "es/person.yaml"):
        assert key in said
    assert "label.label: has no text in es" in said
    assert "requests.agree" not in said
    assert Conversation("hola", "sí", tenant=tenant)["owner.label"] is None


def test_a_catalog_that_was_stored_with_no_requests_in_its_wording_still_talks():
    stored = catalog().as_json()
    stored["global"] |= {
        "wording": dict.fromkeys(["en", "ru"], required_part_of_a_wording()),
        "phrases": {"agree": ["yes"], "decline": ["no"]},
    }
    del stored["global"]["more_phrases"], stored["tenants"]["repair"]["schedule"]
    stored["global"]["calls_to_action"] = [
        {"code": "cancel", "effect": "cancel", "phrases": ["cancel"]}
    ]
    talk = Conversation(
        *OFFER, "yes", "tomorrow at 3pm", "yes", tenant=Tenant.of(Catalog(**stored), "repair")
    )
    assert talk.state.stage == "booked"
    assert talk.then("cancel").state.stage == "cancelled"
