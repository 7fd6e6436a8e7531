"""Sets one value in a YAML text, and leaves every other line as it was written.

A round-trip library would indent the whole file anew, and lose the comments that follow a value
which it replaces. Here PyYAML finds one entry's span and writes the entry that takes its place.
"""

import re
from itertools import pairwise
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from elo.configuration.yaml_files import Place, is_text_unquoted

BLANK = object()
"""The value of a key that has nothing after its colon."""


def put(text: str, place: Place, value: object) -> str:
    """Returns the text with the value at the place. None removes the place's key."""
    root = yaml.compose(text, yaml.BaseLoader)
    if not isinstance(root, MappingNode) or root.flow_style:
        return _comments_in(text, 0, len(text), "") + _dumped(_with(root, place, value)) + "\n"
    mapping, (key, *rest) = _deepest_block(root, place)
    key_node, old = _entry(mapping, key)
    if value is None and depth_of(text, place) < len(place):
        return text
    new = _with(old, tuple(rest), value) if rest or value is not None else None
    indent = " " * mapping.value[0][0].start_mark.column
    if not key_node:
        end = _end_of_line(text, _span(text, mapping, mapping.value[-1][0])[2])
        entry = _dumped(_mapping([(_node(key), new)])).replace("\n", f"\n{indent}")
        return f"{text[:end]}\n{indent}{entry}{text[end:]}"
    start, colon, end = _span(text, mapping, key_node)
    line = text.rfind("\n", 0, start) + 1
    above = text[:line] + _comments_in(text, start, end, indent)
    if not new:
        below = text[end:].lstrip(" ")
        return above + (indent + below if below.startswith("#") else below.removeprefix("\n"))
    written = _dumped(_mapping([(_node("k"), new)])).removeprefix("k:")
    return above + text[line:colon] + written.replace("\n", f"\n{indent}") + text[end:]


def depth_of(text: str, place: Place) -> int:
    """Counts how many of the place's first keys the text has."""
    node = yaml.compose(text, yaml.BaseLoader)
    for depth, key in enumerate(place):
        if not (node := _entry(node, key)[1]):
            return depth
    return len(place)


def is_mapping(text: str, place: Place) -> bool:
    node = yaml.compose(text, yaml.BaseLoader)
    for key in place:
        node = _entry(node, key)[1]
    return isinstance(node, MappingNode)


def _entry(node: Node | None, key: str | int) -> tuple[Any, Any]:
    """Returns the nodes of a key and its value. As in the reader, letter case does not matter."""
    if isinstance(node, SequenceNode) and isinstance(key, int) and key < len(node.value):
        return node, node.value[key]
    pairs = node.value if isinstance(node, MappingNode) else []
    alike = [pair for pair in pairs if pair[0].value.strip().lower() == str(key).lower()]
    return alike[0] if alike else (None, None)


def _deepest_block(root: MappingNode, place: Place) -> tuple[MappingNode, Place]:
    """Finds the last mapping on the way that has a line for each key, and the rest of the way."""
    deepest, node = (root, place), root
    for depth, key in enumerate(place[:-1], 1):
        holder, node = _entry(node, key)
        if not isinstance(node, MappingNode | SequenceNode) or node.flow_style:
            break
        if node.start_mark.index < holder.start_mark.index:  # an alias
            break
        deepest = (node, place[depth:]) if isinstance(node, MappingNode) else deepest
    return deepest


def _span(text: str, mapping: Any, key: Any) -> tuple[int, int, int]:
    """Returns where an entry starts, where its colon and any anchor end, and where it ends."""
    start = key.start_mark.index
    later = (each.start_mark.index for each, _ in mapping.value if each.start_mark.index > start)
    tokens = _tokens(text, start, next(later, mapping.end_mark.index))
    colon = next(n for n, token in enumerate(tokens) if isinstance(token, yaml.ValueToken))
    has_anchor = any(isinstance(each, yaml.AnchorToken) for each in tokens[colon + 1 : colon + 2])
    end = len(text[: tokens[-1].end_mark.index].rstrip())
    return start, tokens[colon + has_anchor].end_mark.index, end


def _tokens(text: str, start: int, end: int) -> list[Any]:
    every = yaml.scan(text, yaml.BaseLoader)
    return [each for each in every if start <= each.start_mark.index < each.end_mark.index <= end]


def _comments_in(text: str, start: int, end: int, indent: str) -> str:
    """Gathers the comments between a span's tokens, each on a line of its own."""
    spans = [
        (each.start_mark.index, each.end_mark.index) for each in _tokens(text, start, len(text))
    ]
    pairs = pairwise([(start, start), *spans, (end, end)])
    gaps = (text[after : min(before, end)] for (_, after), (before, _) in pairs)
    return "".join(f"{indent}{comment}\n" for gap in gaps for comment in re.findall("#.*", gap))


def _end_of_line(text: str, index: int) -> int:
    return f"{text}\n".index("\n", index)


def _with(node: Node | None, place: Place, value: object) -> Node:
    """Returns a copy of the node that has the value at the place."""
    if not place:
        return _node(value)
    key, rest = place[0], place[1:]
    holder, old = _entry(node, key)
    if isinstance(key, int) and isinstance(node, SequenceNode):
        return _node([_with(old, rest, value) if each is old else each for each in node.value])
    pairs = node.value if isinstance(node, MappingNode) else []
    pairs = pairs if holder else [*pairs, (holder := _node(key), None)]
    if value is None and not rest:
        return _mapping([pair for pair in pairs if pair[0] is not holder])
    return _mapping([(k, _with(v, rest, value) if k is holder else v) for k, v in pairs])


def _node(value: Any) -> Node:
    match value:
        case MappingNode():
            return _mapping(value.value)
        case SequenceNode():
            return _node(value.value)
        case ScalarNode():
            return ScalarNode(value.tag, value.value, style=value.style)
        case dict():
            return _mapping([(key, each) for key, each in value.items() if each is not None])
        case list():
            items = [*map(_node, value)]
            is_flat = all(isinstance(item, ScalarNode) for item in items)
            return SequenceNode(yaml.BaseDumper.DEFAULT_SEQUENCE_TAG, items, flow_style=is_flat)
    is_plain = not isinstance(value, str) or (is_text_unquoted(value) and value.isprintable())
    written = "" if value is BLANK else str(value)
    return ScalarNode(yaml.BaseDumper.DEFAULT_SCALAR_TAG, written, style=None if is_plain else '"')


def _mapping(pairs: list[tuple[Any, Any]]) -> MappingNode:
    nodes = [(_node(key), _node(value)) for key, value in pairs]
    return MappingNode(yaml.BaseDumper.DEFAULT_MAPPING_TAG, nodes, flow_style=False)


def _dumped(node: Node) -> str:
    text: str = yaml.serialize(node, Dumper=yaml.BaseDumper, allow_unicode=True, width=10**6)
    return text.rstrip("\n")
