"""Webhooks are checked with the Standard Webhooks project's own library."""

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.integration.security.world import NAMED, NAMED_SECRET, QUIET, SECRET, SHOP
from tests.support.dialogs import Chat
from tests.support.waiting import eventually


def verifies(secret, request):
    try:
        Webhook(secret).verify(request.body, dict(request.headers))
    except WebhookVerificationError:
        return False
    return True


@pytest.fixture
def secrets(elo):
    tenants = {name: elo("webhook-secret", name) for name in ("shop", "named", "quiet")}
    return tenants | {"operator": elo("webhook-secret")}


@pytest.mark.parametrize(
    ("tenant_id", "signer"), [(QUIET, "operator"), (SHOP, "shop"), (NAMED, "named")]
)
def test_only_the_receivers_own_secret_verifies(stack, own, receiver, secrets, tenant_id, signer):
    assert (secrets["operator"], secrets["named"]) == (SECRET, NAMED_SECRET)
    chat = Chat(stack, tenant_id)
    chat.say("привет 👋")
    request = eventually(lambda: chat.delivered(receiver if signer == "operator" else own))[0]
    assert [name for name, secret in secrets.items() if verifies(secret, request)] == [signer]
    assert request.headers["webhook-id"] == request.headers["Idempotency-Key"]
    assert request.headers["Content-Type"] == "application/json"


def test_a_tenants_webhook_call_is_signed_with_its_secret_alone(stack, own, secrets):
    config = {"webhook_url": f"{own.url}/call", "payload": {"tenant_id": NAMED}}
    stack.http.post("/v1/jobs", json={"tenant_id": SHOP, "type": "webhook_call", "config": config})
    (request,) = eventually(lambda: [r for r in list(own.requests) if r.path == "/call"])
    assert [name for name, secret in secrets.items() if verifies(secret, request)] == ["shop"]
