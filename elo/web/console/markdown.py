"""A run's Markdown document as a page that can run no script and load nothing."""

import re
from html import escape

from fastapi import Response
from fastapi.responses import HTMLResponse
from markdown_it import MarkdownIt

_RENDERER = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_TASK = re.compile(r"<li>\[([ x])\] ")
_STYLE = """
:root { color-scheme: light dark; }
body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif;
  overflow-wrap: break-word; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .4rem .6rem .4rem 0; border-bottom: 1px solid #8885; text-align: left;
  vertical-align: top; }
blockquote { margin: .6rem 0; padding-left: .8rem; border-left: 3px solid #8885; }
pre { overflow-x: auto; }
li:has(> input) { list-style: none; }
"""


def rendered(document: Response, title: str) -> Response:
    """It keeps the document's sandbox."""
    body = _RENDERER.render(bytes(document.body).decode())
    body = _TASK.sub(
        lambda box: f'<li><input type="checkbox"{" checked" * (box[1] == "x")}> ', body
    )
    page = (
        '<!doctype html><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style>{body}"
    )
    kept = ("Content-Security-Policy", "X-Content-Type-Options")
    return HTMLResponse(page, headers={name: document.headers[name] for name in kept})
