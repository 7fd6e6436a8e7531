"""English words for an operator, which the console can say again in the operator's language."""

from typing import Any, Self

_PREFIXED = "%(where)s: %(cause)s"  # the same in every language


class Translatable(str):
    """A string that remembers its template and values. Babel finds the template by this name."""

    template: str
    values: dict[str, Any]

    def __new__(cls, template: str, /, **values: Any) -> Self:
        text = super().__new__(cls, template % values if values else template)
        text.template, text.values = template, values
        return text

    def __str__(self) -> str:
        """Stays itself, so that `str(error)` of an error that was raised with it does too."""
        return self


def prefixed(where: str | None, cause: str) -> str:
    """Puts the name of a place before a cause, which can still be translated."""
    return Translatable(_PREFIXED, where=where, cause=cause) if where else cause
