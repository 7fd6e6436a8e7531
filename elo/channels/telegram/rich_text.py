"""Flattens a Telegram `rich_message`, which has blocks in place of `text`, into plain words."""

from typing import Any

_INLINE = ("summary", "text", "alternative_text", "expression", "caption")
_NESTED = ("blocks", "items", "cells")


def plain_text(node: Any) -> str:
    """Returns a line for each block, and a table's cells with spaces between them."""
    if isinstance(node, list):
        parts = [_row(each) if isinstance(each, list) else plain_text(each) for each in node]
    elif isinstance(node, dict):
        parts = [_inline(node), *(plain_text(node.get(key)) for key in _NESTED)]
    else:
        return _inline(node)
    return "\n".join(filter(None, parts))


def _row(cells: list[Any]) -> str:
    return " ".join(map(_inline, cells))


def _inline(node: Any) -> str:
    if isinstance(node, dict):
        node = [node.get(key) for key in _INLINE]
    if isinstance(node, list):
        return "".join(map(_inline, node))
    return node if isinstance(node, str) else ""
