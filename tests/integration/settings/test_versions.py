"""Each change is a version that can be undone, and none overwrites another unseen."""

import re

import pytest

from elo.cli.loading import apply
from elo.store import catalog
from tests.support.store import sql

PRICES, HISTORY = "salon/settings/prices", "salon/settings/history"


def newest():
    return sql("SELECT max(id) FROM elo_config_versions")


def price_of(tenant):
    return tenant.settings.price_list.services["haircut"].rows[0].price.low


def test_a_form_drawn_before_anothers_change_is_refused_and_says_whose(owner, signed_in, running):
    mine, theirs = owner.form(PRICES, "table"), signed_in().form(PRICES, "table")
    hours = owner.form("salon/settings/hours", "hours")
    theirs.save({theirs.cell("30"): "35"})
    refused = mine.send({mine.cell("30"): "40"})
    assert refused.status_code == 409
    assert "The administrator changed the price list; Haircut: $35" in refused.text
    hours.save({"hours-6": "10-14"})  # which touches nothing of theirs
    assert price_of(running()) == 35


def test_a_form_that_is_sent_again_makes_one_version(owner):
    form, before = owner.form(PRICES, "table"), newest()
    form.save(changes := {form.cell("30"): "35"})
    assert form.send(changes).status_code == 200
    assert newest() == before + 1


def test_an_earlier_change_is_undone_and_later_ones_stay(owner, running):
    hours = running().settings.schedule.hours
    owner.form("salon/settings/hours", "hours").save({"hours-6": "10-14"})
    version = newest()
    owner.form("salon/settings", "business").save({"sites": "fringe.example", "colour": "#112233"})
    assert "<b>Olga</b> changed the hours" in owner.get(HISTORY).text
    assert "Sunday: 10:00-14:00 → closed" in owner.form(HISTORY, "history").save(
        {"version": version}
    )
    assert running().settings.schedule.hours == hours
    assert running().settings.channels.web.origins == ("https://fringe.example",)


def test_a_change_that_was_changed_again_is_undone_after_the_later_one(owner, running):
    for old, new in [("30", "35"), ("35", "40")]:
        form = owner.form(PRICES, "table")
        form.save({form.cell(old): new})
    first, second = newest() - 1, newest()
    assert owner.form(HISTORY, "history").send({"version": first}).status_code == 409
    for version in (second, first):
        owner.form(HISTORY, "history").save({"version": version})
    assert price_of(running()) == 30


def test_an_upload_of_another_kind_is_undone(owner, running):
    owner.form(PRICES, "upload").save(files={"file": ("a.tsv", "Service\tPrice\nHaircut\t9\n")})
    owner.form(HISTORY, "history").save({"version": newest()})
    assert (running().settings.price_list.file, price_of(running())) == ("prices.csv", 30)


def test_a_business_that_was_typed_in_runs_as_a_load_would_read_it(signed_in, running, folder):
    form = signed_in(language="ru").form("new-business", "new-business")
    typed = {
        "name": "Salon",
        "timezone": "Asia/Omsk",
        "staff": "Аня\nОля",
        "written": "Чай\nОн есть.",
    }
    typed |= {"cell-new0-0": "Стрижка", "cell-new0-1": "от 1500", "cell-new0-2": "45 мин"}
    assert 'data-field="cell-new0-0"' in form.send(typed | {"cell-new0-1": "дорого"}).text
    assert "Стрижка: от 1 500 ₽, 45 минут" in form.save(typed)
    key = form.answer.text.partition('id="new-key">')[2].partition("<")[0]
    assert f"data-tenant=&#34;{running('salon-2').id}" in form.answer.text
    assert signed_in(key).get("salon-2/settings/staff").text.count("Оля") == 1
    version = sql("SELECT version FROM elo_catalog")
    assert catalog.version_of(apply(folder)[1]) == version


def test_a_new_business_is_told_its_mistakes_at_once(signed_in):
    typed = {"name": " ", "hours-1": "5-1", "hours-3": "9 till late", "breaks-2": "lunch"}
    typed |= {"sites": "*.example.com", "cell-new0-0": "Haircut"}
    form = signed_in().form("new-business", "new-business")
    form["timezone"] = "Europe/London"
    refused = form.send(typed | {"hours-0": "9-5", "cell-new0-1": "dear"})
    assert {*re.findall(r'data-field="(.*?)"', refused.text)} == typed.keys()
    assert 'data-field="prices"' in form.send({"name": "Fringe"}).text


@pytest.mark.parametrize(
    ("language", "said", "unsaid"),
    [("ru", "Вторник: 09:00-18:00 → выходной", "Tuesday"), ("en", "→ closed", "Вторник")],
)
def test_a_change_is_told_in_the_language_of_its_reader(owner, signed_in, language, said, unsaid):
    owner.form("salon/settings/hours", "hours").save({"hours-1": ""})
    for url in (HISTORY, "salon/activity"):
        page = signed_in(language=language).get(url).text
        assert said in page and unsaid not in page
