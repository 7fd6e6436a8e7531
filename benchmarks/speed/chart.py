"""Bar charts side by side, as SVG."""

from collections.abc import Iterator, Mapping

_LABELS, _PANEL, _BAR, _ROW, _TOP = 150, 330, 270, 28, 44
_OURS, _THEIRS = "#2563eb", "#9ca3af"


def draw(panels: Mapping[str, Mapping[str, float]]) -> str:
    """Each panel has a title, and a value for each of the same names."""
    names = list(next(iter(panels.values())))
    width, height = _LABELS + _PANEL * len(panels), _TOP + _ROW * len(names) + 8
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="sans-serif" font-size="13" fill="#111827">',
        '<rect width="100%" height="100%" fill="white"/>',
    ]
    for row, name in enumerate(names):
        parts.append(_text(_LABELS - 10, _TOP + _ROW * row + 14, name, 'text-anchor="end"'))
    for column, (title, values) in enumerate(panels.items()):
        parts.extend(_panel(_LABELS + _PANEL * column, title, values))
    return "\n".join([*parts, "</svg>\n"])


def _panel(left: int, title: str, values: Mapping[str, float]) -> Iterator[str]:
    yield _text(left, 26, title, 'font-weight="bold"')
    for row, (name, value) in enumerate(values.items()):
        top, length = _TOP + _ROW * row, round(_BAR * value / max(values.values()))
        colour = _OURS if name.startswith("elo") else _THEIRS
        yield f'<rect x="{left}" y="{top}" width="{length}" height="20" fill="{colour}"/>'
        yield _text(left + length + 6, top + 14, f"{value:.0f}")


def _text(x: int, y: int, words: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" {style}>{words}</text>'
