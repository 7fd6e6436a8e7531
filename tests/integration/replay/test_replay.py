import re
from contextlib import contextmanager

import pytest
import yaml

from elo.settings import SHIPPED_CONFIG
from tests.support.dialogs import Chat
from tests.support.http import HttpStub
from tests.support.model import settings_from

PRICE = ("iPhone 13,149", "iPhone 13,155")


def named_in(result):
    return set(re.findall(r"^  (\S+), ", result.stdout, re.MULTILINE))


def all_rows(stack):
    tables = ("t_dialogs", "turns", "events", "journal", "appointments", "deliveries", "usage")
    return [stack.sql(f"SELECT CAST(t AS text) FROM elo_{name} t ORDER BY 1") for name in tables]


@contextmanager
def journal_after(stack, statement):
    stack.sql("CREATE TABLE kept AS TABLE elo_journal")
    try:
        stack.sql(statement)
        yield
    finally:
        stack.sql("TRUNCATE elo_journal; INSERT INTO elo_journal TABLE kept; DROP TABLE kept")


def test_an_unchanged_configuration_shows_no_difference_and_nothing_is_stored(shop, elo):
    causes = {cause for (cause,) in shop.stack.sql("SELECT decider FROM elo_journal")}
    assert causes >= {"message", "correction", "timer", "end of a run"}
    assert not shop.late.events("appointment_booked")  # the other two had taken 3 pm
    before = all_rows(shop.stack)
    for tenant, played in (("repair", "6 dialogs"), ("travel", "1 dialog")):
        for options in ([], ["--afresh"]):
            result = elo("replay", tenant, "--config", SHIPPED_CONFIG, *options)
            assert (result.exit_code, result.stdout) == (0, f"{played} replayed, 0 different\n")
    assert all_rows(shop.stack) == before


def test_a_changed_price_shows_in_exactly_the_dialogs_that_it_touches(elo, changed):
    config = changed(*PRICE)
    result = elo("replay", "repair", "--config", config)
    assert (result.exit_code, named_in(result)) == (1, {"booked", "edited"})
    assert result.stdout.startswith("2 dialogs: reply ")
    assert "edited, correction" in result.stdout
    assert re.search(r"was: .*\$149(.|\n)*now: .*\$155", result.stdout)
    assert named_in(elo("replay", "repair", "--config", config, "--dialog", "played")) == {"played"}
    assert elo("replay", "repair", "--config", config, "--to", "2020-01-01").exit_code == 0


def test_a_changed_schedule_shows_in_what_would_be_offered(elo, changed):
    result = elo("replay", "repair", "--config", changed("staff: 2", "staff: 3"))
    assert named_in(result) == {"late"}
    assert re.search(r"was: .*3:00 PM is taken(.|\n)*now: (.|\n)*3:00 PM is free", result.stdout)


def test_a_changed_length_shows_in_what_would_be_booked(elo, changed):
    config = changed("length: 1h  # whatever", "length: 30m  # whatever")
    result = elo("replay", "repair", "--config", config, "--dialog", "booked")
    assert re.search(r"diary: .*15:00-16:00.* → .*15:00-15:30", result.stdout)


def test_commands_are_reused_until_their_context_type_changes(shop, elo, changed):
    misread = """
        UPDATE elo_journal SET arguments = replace(arguments::text, '"Tom"', '"Tim"')::json
        WHERE seq = 2
    """
    with journal_after(shop.stack, misread):
        replay = ("replay", "repair", "--dialog", "late")
        assert 'owner.label: "Tom" → "Tim"' in elo(*replay).stdout
        assert elo(*replay, "--afresh").exit_code == 0
        assert elo(*replay, "--config", changed("own name.", "name.")).exit_code == 0


def test_a_model_is_called_only_when_asked_for(shop, elo):
    replay = ("replay", "repair", "--dialog", "stuck", "--afresh")
    with HttpStub() as model:
        named = {"ELO_LLM_BASE_URL": model.url, "ELO_LLM_MODEL": "stub", "ELO_EXTRACTION": "model"}
        with settings_from(named | {"ELO_DATABASE_URL": shop.stack.database_url}):
            assert elo(*replay).exit_code == 0
            assert not model.requests
            elo(*replay, "--model")
            assert model.requests


def test_turns_stored_with_no_commands_are_left_out_and_counted(shop, elo, changed):
    with journal_after(shop.stack, "UPDATE elo_journal SET arguments = '{}' WHERE seq <= 2"):
        result = elo("replay", "repair", "--dialog", "booked", "--config", changed(*PRICE))
    assert result.stdout.count("Left out: 2 turns") == 1
    assert "booked, turn 3" in result.stdout  # the proposal, which shows the price again


@pytest.mark.parametrize(
    ("name", "secrets"),
    [("booked", ["Olga", "Berg", "867", "5309"]), ("rival", ["Пётр", "765"]), ("trip", [])],
)
def test_a_dialog_downloads_as_a_test_that_passes_and_names_nobody(
    shop, elo, tmp_path, name, secrets
):
    chat, tenant = getattr(shop, name), "travel" if name == "trip" else "repair"
    ((row,),) = chat.sql("SELECT :dialog")
    script = shop.console.get(f"{tenant}/dialogs/{row}/test.yaml").raise_for_status().text
    assert [secret for secret in secrets if secret in script] == []
    (exchanges,) = yaml.safe_load(script)["conversations"].values()
    assert len(exchanges) == len(chat.read()["turns"])
    if secrets:
        assert exchanges[1]["context"].keys() == {"owner.label", "owner.phone"}
        assert exchanges[-1]["stage"] == chat.read()["stage"]
    (file := tmp_path / "dialog.yaml").write_text(script)
    assert elo("test", file).stdout.endswith("1 passed, 0 failed\n")


def test_a_turn_forks_into_the_playground_and_the_fork_is_erased_with_it(shop, elo):
    source = Chat(shop.stack)
    source.say("cracked the screen on my iphone 13")
    quote = source.say("Olga, (415) 555-0134")["reply"]
    source.say("no thanks")
    before, ((row,),) = source.read(), source.sql("SELECT :dialog")
    assert f"/dialogs/{row}/fork" in shop.console.get(f"repair/dialogs/{row}").text

    page, again = (
        shop.console.submit(f"repair/dialogs/{row}/fork", seq=2, drawn="once").raise_for_status()
        for _ in range(2)
    )
    assert page.url == again.url
    ((name,),) = shop.stack.sql(
        "SELECT dialog_id FROM elo_t_dialogs WHERE id = :id", id=page.url.path.split("/")[-1]
    )
    fork = Chat(shop.stack, dialog_id=name)
    assert [turn["reply"] for turn in fork.settled(2)["turns"]] == [
        before["turns"][0]["reply"],
        quote,
    ]
    assert source.read() == before
    assert shop.console.submit(f"repair/dialogs/{row}/fork", seq=9).status_code == 404

    assert elo("erase", "repair", source.id, "--dialog").exit_code == 0
    assert fork.route().status_code == 404
