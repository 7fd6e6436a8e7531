"""Dotted paths, such as `device.brand`, into nested mappings."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from elo.domain.values import Json


def value_at(tree: Mapping[str, Any], path: str) -> Any:
    node: Any = tree
    for key in path.split("."):
        if not isinstance(node, Mapping):
            return None
        node = node.get(key)
    return node


def with_value(tree: Mapping[str, Any], path: str, value: Any) -> Json:
    """A copy with the value set. None removes the path, and any branch that this leaves empty."""
    key, _, rest = path.partition(".")
    if rest:
        branch = tree.get(key)
        value = with_value(branch if isinstance(branch, Mapping) else {}, rest, value) or None
    if value is None:
        return {name: held for name, held in tree.items() if name != key}
    return {**tree, key: value}


def is_filled(value: Any) -> bool:
    """`false` and `0` are answers; nothing and emptiness are not."""
    return value not in (None, "", [], {})


def is_under(path: str, roots: Iterable[str]) -> bool:
    return any(path == root or path.startswith(f"{root}.") for root in roots)


def touches(path: str, others: Collection[str]) -> bool:
    """Whether the path is one of the others, or lies in one, or holds one."""
    return is_under(path, others) or any(is_under(other, [path]) for other in others)


def overlaid(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Json:
    """Mappings are merged at every depth; anything else is replaced."""
    merged = dict(base)
    for key, value in changes.items():
        both = isinstance(value, Mapping) and isinstance(merged.get(key), Mapping)
        merged[key] = overlaid(merged[key], value) if both else value
    return merged
