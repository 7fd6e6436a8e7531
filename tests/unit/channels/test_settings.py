import pytest

from elo import channels, configuration
from elo.channels.errors import ChannelError
from elo.domain.catalog.channels import Channels
from tests.support.docs import examples
from tests.support.tenants import copy_of_config, repair_with


def read_with(folder, keys, tenants=("repair",)):
    edits = [(f"tenants/{name}.yaml", "vertical:", f"{keys}\nvertical:") for name in tenants]
    return configuration.read(copy_of_config(folder, edits)).tenants["repair"]


def test_the_manuals_examples_set_up_every_channel(tmp_path):
    (every,) = (read_with(tmp_path, keys) for keys in examples("channels.md", "yaml"))
    assert {name: each.webhook_url for name, each in channels.of(every).items()} == {
        name: f"https://chat.example.com/channels/{name}/{every.id}"
        for name in Channels.model_fields
    }


def test_telegram_at_the_top_of_a_file_is_read_as_a_channel(tmp_path):
    keys = "telegram: {token_env: BOT, public_url: 'https://old.example.com/'}"
    tenant = read_with(tmp_path, keys)
    url = channels.named(tenant, "telegram").webhook_url
    assert url == f"https://old.example.com/channels/telegram/{tenant.id}"
    assert type(tenant).model_validate(tenant.as_json() | {"telegram": None}) == tenant


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("telegram: {token_env: BOT}", "secret of"),
        ("channels: {max: {token_env: BOT}}", "secret of"),
        ("channels: {max: {token_env: ELO_API_KEY}}", "secret of the operator"),
        ("telegram: {token_env: '1:hush'}", "token_env"),
    ],
)
def test_a_shared_or_pasted_secret_is_refused_and_not_repeated(tmp_path, keys, cause):
    with pytest.raises(configuration.ConfigError, match=cause) as raised:
        read_with(tmp_path, keys, ("repair", "travel"))
    assert "hush" not in str(raised.value)


def test_a_variable_that_holds_some_other_secret_is_not_sent_or_shown(monkeypatch):
    monkeypatch.setenv("OTHER", "sk-hush")
    bot = channels.named(
        repair_with(channels={"telegram": {"token_env": "OTHER"}}).settings, "telegram"
    )
    with pytest.raises(ChannelError, match=r"^OTHER does not hold a bot's token$"):
        bot.locate("file")


def test_a_sites_address_is_read_as_a_browser_writes_its_origin(tmp_path):
    written = "['HTTPS://Shop.Example.com:443/contacts/', 'http://пример.example:8080']"
    web = read_with(tmp_path, f"channels: {{web: {{origins: {written}}}}}").web_chat
    assert web.origins == ("https://shop.example.com", "http://xn--e1afmkfd.example:8080")
