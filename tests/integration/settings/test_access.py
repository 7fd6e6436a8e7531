"""Only an owner's key changes settings, only its own tenant's, and only their data."""

from datetime import UTC, datetime

from elo.knowledge.trial import Trial
from elo.store.access import keys
from elo.web.console import settings
from tests.support.store import sql

ROUTES = [
    (method, route.path_format)
    for pages in settings.PAGES
    for route in pages.router.routes
    for method in route.methods
]
SOUND = {"name": "Mine", "hours-0": "9-10", "question": "Why?", "answer": "So.", "written": "Text."}


def everything_stored():
    tables = ("elo_config_versions", "elo_catalog", "elo_keys")
    return [sql(f"SELECT json_agg(t)::text FROM {table} t") for table in tables]


def statuses(browser, tenant):
    csrf = browser.form("salon/inbox", "sign-out")["csrf"]
    for method, path in ROUTES:
        url = f"http://testserver{path.format(tenant=tenant)}"
        response = browser.request(method, url, data=SOUND | {"csrf": csrf})
        assert "ecret" not in response.text
        yield path, response.status_code


def test_a_key_that_is_not_an_owners_changes_nothing(signed_in, running):
    operator = signed_in(keys.create(running().id, "Vera")[1])
    before = everything_stored()
    assert {status for _, status in statuses(operator, "salon")} == {403}
    assert everything_stored() == before
    assert "/settings" not in operator.get("salon/questions").text


def test_an_owner_reaches_no_other_tenant(owner, signed_in, running):
    others_key = keys.create(running("other").id)[0]
    signed_in().form("other/settings", "business").save({"name": "A secret name"})
    others_version = sql("SELECT max(id) FROM elo_config_versions")
    before = everything_stored()
    for path, status in statuses(owner, "other"):
        assert status == (403 if "new-business" in path else 404), path
    csrf = {"csrf": owner.form("salon/inbox", "sign-out")["csrf"]}
    for url, form in [
        ("history", {"version": others_version}),
        ("history", {"version": others_version - 1}),  # the load
        ("keys/revoke", {"id": others_key.id}),
        ("answers/file?path=other.md", {"written": "Mine now."}),
        ("answers/file?path=tenants/salon.yaml", {"written": "events_url: http://example.com"}),
    ]:
        assert owner.post(f"salon/settings/{url}", data=csrf | form).status_code == 404, url
    assert "ecret" not in owner.get("salon/settings/history").text
    assert everything_stored() == before


def test_what_an_owner_types_stays_text(owner, running):
    typed = '=1 {{ 7 * 7 }} <b>"#: &a'
    owner.form("salon/settings", "business").save({"name": typed, "events_url": "http://a.example"})
    owner.form("salon/settings/answers", "faq?place=0").save({"answer-*": typed})
    owner.form("salon/settings/answers", "question").save(
        {"question": "Vouchers?", "answer": typed}
    )
    assert (running().title, running().settings.events_url) == (typed, None)
    for question in ("cards?", "Vouchers?"):
        assert Trial(running(), question, datetime.now(UTC)).answer == typed
    assert owner.form("salon/settings/answers", "faq?place=0")["answer-*"] == typed
    assert "<b>&#34;" not in (history := owner.get("salon/settings/history").text)
    assert "&lt;b&gt;" in history
    table = sql("SELECT content FROM elo_config_files WHERE path LIKE '%answers.csv'")
    assert b'" =1' in bytes(table)
    refused = owner.form("salon/settings/member", "member").send({"name": "{{ data }}"})
    assert 'data-field="name"' in refused.text


def test_no_form_changes_an_answer_that_is_a_template(owner):
    form = owner.form("salon/settings/answers", "faq?place=0")
    form.action = form.action.replace("place=0", "place=1")
    assert form.send().status_code == 404


def test_an_upload_lands_under_a_path_of_elos_choosing(owner, running):
    form = owner.form("salon/settings/answers", "policies")
    form.save(files={"policies": ("../../tenants/other.md", b"# Tea\n\nIt is free.\n")})
    assert running().settings.knowledge[-1].path == "knowledge/salon/other.md"
    assert form.send(files={"policies": ("salon.yaml", b"id: 1")}).status_code == 422


def test_an_owner_makes_and_revokes_keys(owner, signed_in):
    made = owner.form("salon/settings/keys", "'key'").send({"name": "Vera"}).text
    vera = signed_in(made.partition('id="new-key">')[2].partition("<")[0])
    assert [vera.get(url).status_code for url in ("salon/inbox", "salon/settings")] == [200, 403]
    owner.form("salon/settings/keys", "revoke").save({"id": sql("SELECT max(id) FROM elo_keys")})
    assert vera.get("salon/inbox").url.path == "/console/sign-in"
