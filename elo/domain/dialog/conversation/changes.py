"""A wish to change a field that names the field and gives no value: "the budget"."""

from elo.domain.catalog.stages import StageField
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.dialog.state import label_of
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.text.words import mentions, split

_STEM = 4  # letters, so that a label is known in any of its forms
_LONGEST_WISH = 8  # words


def field_to_correct(turn: Turn) -> StageField | None:
    """As in "my name is wrong", or in answer to "What would you like to change?"."""
    text = turn.heard.text
    is_wish = mentions(turn.tenant.marks.corrections, text) and len(split(text)) <= _LONGEST_WISH
    return named_field(turn) if is_wish or turn.before.is_changing else None


def named_field(turn: Turn) -> StageField | None:
    """The filled field whose label the message fits best."""
    fields = [
        field
        for stage in turn.tenant.funnel.stages
        for field in stage.fields
        if field.ask and field.path in turn.tenant.fields
        if is_filled(value_at(turn.state.context, field.path))
    ]
    best = max(fields, key=lambda field: _fit(turn, field), default=None)
    return best if best and _fit(turn, best) and not turn.facts else None


def _fit(turn: Turn, field: StageField) -> float:
    label = split(label_of(turn.tenant, turn.state, field.path))
    words = [word.text for word in label if word.text not in turn.tenant.marks.fillers]
    stems = [
        f"{word[: max(_STEM, len(word) - 2)]}*" if len(word) >= _STEM else word for word in words
    ]
    return sum(mentions([stem], turn.heard.text) for stem in stems) / (len(stems) or 1)
