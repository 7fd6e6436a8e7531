from fastapi import Response

from elo.web.console.markdown import rendered

SANDBOX = {
    "Content-Security-Policy": "sandbox; default-src 'none'",
    "X-Content-Type-Options": "nosniff",
}


def shown(markdown, title="contacts"):
    return rendered(Response(markdown, media_type="text/markdown", headers=SANDBOX), title)


def test_tables_boxes_and_escapes_are_rendered():
    page = shown("| Who | How |\n| --- | --- |\n| Код | \\+81 |\n\n- [ ] Pack")
    assert page.media_type == "text/html"
    assert "<td>Код</td>\n<td>+81</td>" in page.body.decode()
    assert '<input type="checkbox"> Pack' in page.body.decode()


def test_markup_in_a_document_stays_text_inside_its_sandbox():
    page = shown("<script>1</script> ![a](pic.png) [b](javascript:1)", title="<script>")
    assert not [tag for tag in (b"<script", b"<img", b'href="javascript') if tag in page.body]
    assert page.headers["Content-Security-Policy"] == SANDBOX["Content-Security-Policy"]
