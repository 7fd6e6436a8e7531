"""A price list that tells animals apart: species, sizes, names and emergencies."""

import pytest

from elo import configuration
from elo.domain.catalog.tenant import Tenant
from tests.support.conversations import Conversation, each_of

PRICES = """Service,Species,Size,Other words,Price,Length
Consultation,,,check up,$40,15 min
Booster,dog,,,$60,15 min
Booster,cat,,,$50,15 min
Groom,dog,small,,$30,1h
Groom,dog,large,,$70,2h
"""
TENANT = """
id: 00000000-0000-4000-8000-0000000000bb
vertical: services
price_list: prices.csv
data: {currency: USD, name: Example Vets}
schedule: {hours: {mon-fri: 9-18}}
"""


@pytest.fixture(scope="module")
def vet(tmp_path_factory):
    folder = tmp_path_factory.mktemp("vet")
    (folder / "tenants").mkdir()
    (folder / "tenants/vet.yaml").write_text(TENANT)
    (folder / "prices.csv").write_text(PRICES)
    return Tenant.of(configuration.read(folder), "vet")


def test_a_breed_says_the_species_and_an_everyday_word_the_size(vet):
    assert "$30" in Conversation("a groom for my tiny spaniel", "Pip", tenant=vet).reply


@each_of("Pip | she's Pip | they're Pip and Moss")
def test_the_name_alone_is_taken_from_the_answer(vet, text):
    assert Conversation("a booster for my cat", text, tenant=vet)["pet.name"] == "Pip"


def test_two_animals_get_a_visit_each(vet):
    chat = Conversation("a booster for the dog and a check up for the cat", "Pip", tenant=vet)
    assert "Booster: $60" in chat.reply
    chat.then("yes", "Dana", "skip", "tuesday at 10", "yes", "yes", "Moss")
    assert (chat["details.species"], chat["service.type"]) == ("cat", "consultation")


def test_symptoms_get_a_consultation_suggested_and_become_its_reason(vet):
    chat = Conversation("my cat keeps scratching her ear", tenant=vet)
    assert "Did you mean Consultation?" in chat.reply
    chat.then("yes", "Pip", "tuesday at 10", "Dana", "skip", "yes")
    (visit,) = chat.entries.values()
    assert "scratching" in visit.reason


def test_an_emergency_gets_a_person_and_is_told_not_to_wait(vet):
    chat = Conversation("my dog got hit by a van and is not moving", tenant=vet)
    assert chat.state.mode == "operator"
    assert "Ring for help now" in chat.reply
