import re
from zoneinfo import available_timezones

import pytest

from elo.gazetteer import cities, countries, country, distance_km, find


def test_a_stored_name_gives_back_its_own_city():
    assert [city for city in cities() if find(city.name, city.country) is not city] == []


def test_a_lesser_namesake_carries_its_region():
    assert find("Portland", "US").region == "OR"
    assert find("portland, maine", "us").timezone == "America/New_York"


def test_what_is_not_listed_is_none():
    assert find("Paris", "JP") is None
    assert country("XX") is None


@pytest.mark.parametrize(
    ("name", "code", "russian"),
    [
        ("New York", "US", "Нью-Йорк"),
        ("Saint Petersburg", "RU", "Санкт-Петербург"),
        ("Sao Paulo", "BR", "Сан-Паулу"),
        ("Athens", "GR", "Афины"),
        ("Bali", "ID", "Бали"),
        ("Zermatt", "CH", "Церматт"),
        ("Syktyvkar", "RU", "Сыктывкар"),
    ],
)
def test_cities_are_named_as_people_write_them(name, code, russian):
    city = find(name, code)
    assert (city.name_in("en"), city.name_in("ru")) == (name, russian)


def test_every_city_has_a_country_a_time_zone_and_no_foreign_cyrillic():
    assert {city.country for city in cities()} <= {state.code for state in countries()}
    assert {city.timezone for city in cities()} <= available_timezones()
    assert [c for c in cities() if not re.fullmatch("[А-яЁё, -]*", c.translations[0])] == []


def test_a_country_knows_its_capital_money_and_neighbours():
    portugal = country("pt")
    assert (portugal.capital, portugal.currency, portugal.neighbours) == ("Lisbon", "EUR", ("ES",))
    assert portugal.name_in("ru") == "Португалия"
    assert all(find(state.capital, state.code) for state in countries() if state.capital)


def test_distance_is_along_the_great_circle():
    assert distance_km(find("London", "GB"), find("New York", "US")) == pytest.approx(5570, abs=15)
    assert distance_km(find("Suva", "FJ"), find("Apia", "WS")) == pytest.approx(1150, abs=15)
