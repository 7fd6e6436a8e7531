import pytest
from pydantic import ValidationError
from standardwebhooks import Webhook

from elo import configuration
from elo.domain import signatures
from elo.domain.signatures import secret_for
from elo.local.home import Home
from elo.net import signing
from elo.net.outbound import OutboundError
from elo.settings import Settings
from tests.support.tenants import copy_of_config, repair_with, shipped

OLD, NEW = secret_for(b"1" * 24), secret_for(b"2" * 64)


@pytest.mark.parametrize("tenant", [None, "repair"])
def test_while_a_secret_is_replaced_either_one_verifies(monkeypatch, tenant):
    monkeypatch.setenv("ELO_WEBHOOK_SECRET", f"{NEW} {OLD}")
    keys = signing.keys_for(tenant and shipped(tenant))
    headers = signing.headers(keys, "msg_1", b"[1]")
    assert [Webhook(secret_for(key)).verify(b"[1]", headers) for key in keys] == [[1], [1]]


@pytest.mark.parametrize("secret", ["hunter2", "whsec_!!!!", "whsec_c2hvcnQ=", " ", OLD[6:]])
def test_a_weak_or_malformed_secret_is_refused_and_not_repeated(secret):
    with pytest.raises(ValidationError, match="openssl rand") as refusal:
        Settings(webhook_secret=secret)
    assert secret.isspace() or secret not in str(refusal.value)


def test_a_tenant_whose_variable_is_unset_is_never_signed_for_otherwise(monkeypatch):
    monkeypatch.setenv("ELO_WEBHOOK_SECRET", OLD)
    with pytest.raises(OutboundError, match="NOT_SET"):
        signing.keys_for(repair_with(webhook_secret_env="NOT_SET"))


def test_with_no_secret_and_no_key_nothing_leaves_unsigned():
    with pytest.raises(OutboundError, match="set ELO_WEBHOOK_SECRET"):
        signing.keys_for(None)


@pytest.mark.parametrize("variable", ["SHARED", "ELO_WEBHOOK_SECRET"])
def test_two_owners_cannot_share_a_secret(tmp_path, variable):
    edits = [
        (f"tenants/{name}.yaml", "vertical:", f"webhook_secret_env: {variable}\nvertical:")
        for name in (["repair", "travel"] if variable == "SHARED" else ["repair"])
    ]
    with pytest.raises(configuration.ConfigError, match="is the secret of"):
        configuration.read(copy_of_config(tmp_path, edits))


def test_a_home_makes_one_secret_and_keeps_it_private(tmp_path):
    secret = Home(tmp_path / "home").webhook_secret()
    assert signatures.keys_in(secret) and Home(tmp_path / "home").webhook_secret() == secret
    assert Home(tmp_path / "other").webhook_secret() != secret
    assert (tmp_path / "home/webhook-key").stat().st_mode & 0o077 == 0
