"""English words for an operator, which the console can say again in the operator's language."""

from typing import Any, Self


class Translatable(str):
    """A string that remembers its template and values. Babel finds the template by this name."""

    template: str
    values: dict[str, Any]

    def __new__(cls, template: str, /, **values: Any) -> Self:
        text = super().__new__(cls, template % values if values else template)
        text.template, text.values = template, values
        return text
