"""A price list that tells animals apart: species, sizes, names and emergencies."""

import pytest

from tests.support.conversations import Conversation, by_outcome, each_of
from tests.support.tenants import written

PRICES = """Service,Species,Size,Other words,Price,Length
Consultation,,,check up,$40,15 min
Booster,dog,,,$60,15 min
Booster,cat,,,$50,15 min
Groom,dog,small,,$30,1h
Groom,dog,large,,$70,2h
Ear cleaning,,,,$8,15 min
"""
TENANT = """
id: 00000000-0000-4000-8000-0000000000bb
vertical: services
price_list: prices.csv
knowledge: [about.md]
data: {currency: USD, name: Example Vets}
schedule: {hours: {mon-fri: 9-18}}
"""
ABOUT = """## Animals
We treat dogs, cats and rabbits, but no birds or lizards.

## Sizes
A small dog weighs up to 12 kg, and a large one over 12 kg.

## In an emergency
Ring 202 555 0199 at any hour.

## Paying
We take cards and cash.

## Cancelling
If you cancel on the day, we charge $15.
"""


@pytest.fixture(scope="module")
def vet(tmp_path_factory):
    return written(
        tmp_path_factory.mktemp("vet"), TENANT, {"prices.csv": PRICES, "about.md": ABOUT}
    )


def booked(chat):
    return [
        (each.for_whom, each.service, each.price.low, f"{each.start:%H:%M}") for each in chat.visits
    ]


def test_a_breed_says_the_species_and_an_everyday_word_the_size(vet):
    assert "$30" in Conversation("a groom for my tiny spaniel", tenant=vet).reply


@by_outcome(
    {
        "small": "5kg | she is about 11.5 kilos | 12 kg | 20 lbs | under 8 | 3 and a half kg",
        "large": "13 kg | over 12 | 4 stone | he's only little, 30kg",
    }
)
def test_a_weight_gives_the_size_that_the_knowledge_explains(vet, text, outcome):
    chat = Conversation("a groom for my dog", tenant=vet)
    assert "1. small (up to 12 kg)\n2. large (over 12 kg)" in chat.reply
    assert chat.then(text)["details.size"] == outcome


def test_a_weight_that_spans_two_sizes_is_asked_again(vet):
    assert Conversation("a groom for my dog", "10-15 kg", tenant=vet).state.asked == "details.size"


def test_the_price_comes_before_the_question_for_a_name(vet):
    chat = Conversation("how much is a booster?", "cat", tenant=vet)
    assert "$50" in chat.reply
    assert chat.then("yes").state.asked == "pet.name"
    assert chat.then("tomorrow").state.asked == "pet.name"


@each_of("Pip | she's Pip | they're Pip and Moss | the cat is pip")
def test_the_name_alone_is_taken_from_the_answer(vet, text):
    assert Conversation("a booster for my cat", "yes", text, tenant=vet)["pet.name"] == "Pip"


@each_of("""a booster for Pip the dog and a check up for Moss the cat
    my dog Pip needs a booster, my cat Moss a check up
    a booster for the dog and a check up for the cat / the cat is Moss, the dog is Pip""")
def test_two_animals_get_a_visit_each_in_turn(vet, text):
    chat = Conversation(*text.split(" / "), "tuesday at 10", "Dana", "skip", "yes", tenant=vet)
    assert booked(chat.then("yes", "yes")) == [
        ("Pip", "booster", 60, "10:00"),
        ("Moss", "consultation", 40, "10:15"),
    ]


@each_of("""both my cats need boosters / yes / Pip and Moss
    boosters for my two cats Pip and Moss / yes
    a booster for my cat / yes / pip & moss""")
def test_two_of_a_kind_share_their_service(vet, text):
    chat = Conversation(*text.split(" / "), "Dana", "skip", "tuesday at 10", "yes", tenant=vet)
    assert booked(chat.then("yes", "yes")) == [
        ("Pip", "booster", 50, "10:00"),
        ("Moss", "booster", 50, "10:15"),
    ]


@each_of("""a booster for my cat, she hates dogs | a booster for my dog, sorry I mean cat
    my neighbour brings her spaniel to you. My tabby needs a booster
    it's a cat and not a dog, a booster please""")
def test_an_animal_that_is_only_spoken_of_gets_no_visit(vet, text):
    chat = Conversation(text, tenant=vet)
    assert (chat["details.species"], chat.state.queued) == ("cat", [])


def test_speaking_of_the_second_animal_again_loses_nothing_of_it(vet):
    chat = Conversation("boosters for my cats Pip and Moss", "yes, and Moss too", tenant=vet)
    chat.then("Dana", "skip", "tuesday at 10", "yes", "yes, straight after", "yes")
    assert [each.for_whom for each in chat.visits] == ["Pip", "Moss"]
    assert not chat.state.queued


def test_a_fact_that_leaves_the_price_alone_does_not_undo_a_yes(vet):
    assert Conversation("ear cleaning", "yes, for my kitten", tenant=vet).state.asked == "pet.name"


def test_a_name_is_taken_from_what_the_pet_has(vet):
    assert Conversation("could you check Milo's ears", tenant=vet)["pet.name"] == "Milo"
    assert Conversation("a booster for Anna's dog", tenant=vet)["pet.name"] is None


def test_more_for_the_same_animal_is_added_to_its_visit(vet):
    chat = Conversation("a booster for my dog Pip", "and can you do his ears too", tenant=vet)
    assert (chat["service.also"], chat.state.queued) == (["ear cleaning"], [])


@each_of("can you look at my parrot | do you do lizards? | my gecko has stopped eating")
def test_an_unlisted_animal_is_told_which_are_seen(vet, text):
    chat = Conversation(text, tenant=vet)
    assert "no birds or lizards" in chat.reply
    assert "Consultation" not in chat.reply


@each_of("is there a fee? | do I have to pay for it? | will I be charged?")
def test_money_beside_a_cancellation_gets_the_rule_on_cancelling(vet, text):
    chat = Conversation("a booster for my cat Pip tuesday at 10", "Dana", "skip", "yes", tenant=vet)
    chat.then(f"I need to cancel. {text}")
    assert "we charge $15" in chat.reply
    assert "Shall I cancel" in chat.reply


def test_symptoms_get_a_consultation_suggested_and_become_its_reason(vet):
    chat = Conversation("my cat keeps sneezing", tenant=vet)
    assert "Did you mean Consultation?" in chat.reply
    chat.then("yes", "tuesday at 10", "Pip", "Dana", "skip", "yes")
    (visit,) = chat.entries.values()
    assert "sneezing" in visit.reason


def test_an_emergency_gets_a_person_and_is_told_not_to_wait(vet):
    chat = Conversation("my dog got hit by a van and is not moving", tenant=vet)
    assert chat.state.mode == "operator"
    assert "202 555 0199" in chat.reply
    assert "Ring for help now" in chat.reply


@each_of(
    "I've been called into work, can we do Friday? | I called Becky, can we move it to Friday?"
)
def test_a_pet_is_not_renamed_in_passing(vet, text):
    chat = Conversation("a booster for my cat Pip tuesday at 10", "Dana", "skip", "yes", tenant=vet)
    assert chat.then(text)["pet.name"] == "Pip"


@each_of("""dog ate a load of currants, the whole bag, sick twice since, what now
    my cat has been chewing lilies | she got into the paracetamol""")
def test_a_poisoning_reaches_a_person(vet, text):
    assert Conversation(text, tenant=vet).state.mode == "operator"


def test_a_question_with_its_condition_is_one_question(vet):
    chat = Conversation("If she gets ill during the night, who do I call?", tenant=vet)
    assert [each.text for each in chat.last.answers] == ["Ring 202 555 0199 at any hour."]


def test_a_service_that_was_never_had_is_suggested(vet):
    assert "Booster" in Conversation("my cat hasn't had a booster yet", tenant=vet).reply


@pytest.fixture(scope="module")
def groomer(tmp_path_factory):
    """Its price list has no column for the species."""
    files = {
        "prices.csv": "Service,Price,Length\nBath,$30,1h\nNail trim,$12,30 min\n",
        "about.md": "## Jabs\nDogs must be vaccinated.\n\n## Others\nWe do not groom cats.\n",
    }
    return written(tmp_path_factory.mktemp("groomer"), TENANT, files)


@each_of("Two baths please, for Rex and Bella | baths for my two dogs | Bath for both my dogs")
def test_each_animal_gets_a_visit_though_the_price_list_tells_none_apart(groomer, text):
    first = [f"{text}. Friday at 10. Di Fox, 415 555 0134", "yes"]
    chat = Conversation(*first, "yes", "Friday at 11", "yes", tenant=groomer)
    assert chat.held == ["8 10:00", "8 11:00"]


def test_a_bare_number_of_a_service_reaches_the_staff(groomer):
    chat = Conversation(
        "two nail trims on Friday at 10, Di Fox 415 555 0134", "yes", tenant=groomer
    )
    assert [each.notes for each in chat.visits] == [("two nail trims on Friday at 10",)]


@pytest.mark.parametrize(("animal", "is_refused"), [("cat", True), ("dog", False)])
def test_the_businesss_refusal_of_an_animal_is_quoted(groomer, animal, is_refused):
    chat = Conversation(f"a nail trim for my {animal} please", tenant=groomer)
    assert ("We do not groom cats." in chat.reply) == is_refused
    assert "vaccinated" not in chat.reply
