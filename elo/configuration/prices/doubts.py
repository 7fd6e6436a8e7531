"""What a price list says that its owner may not have meant."""

from collections.abc import Iterator
from functools import cache

from elo.configuration.prices import cells, sections
from elo.configuration.prices.amounts import plain
from elo.configuration.prices.table import Table
from elo.configuration.trial.samples import NOW
from elo.configuration.yaml_files import Mistake
from elo.domain.dialog.state import DialogState
from elo.domain.prices.price_list import key_of, spelled_out
from elo.domain.text.translatable import Translatable
from elo.domain.understanding import message_for
from elo.extraction import extract


def doubts_about(table: Table) -> Iterator[Mistake]:
    tenant = table.tenant

    @cache
    def as_read(path: str, text: str) -> object:
        """What the field would hold if a customer answered with the text."""
        kind, field = tenant.fields[path]
        if "enum" in kind.properties[field] or plain(text) in cells.words("any"):
            return text
        message = message_for(tenant, DialogState(asked=path), text, NOW)
        found = extract(kind, message, "rules").found.get(field)
        return found.value if found else text

    for column in table.unread:
        yield Mistake(
            table.rows[0].file,
            0,
            Translatable("the column `%(column)s` is not read", column=column),
        )
    for row in table.headings:
        if not (
            sections.is_set_off(row)
            or sections.opens_like_the_rest(row, table.headings, table.rows)
        ):
            yield row.mistake(
                Translatable(
                    '“%(name)s” is taken for a heading; end it with ":", or give it a price',
                    name=row.cells["service"],
                )
            )
    for row in table.notes:
        yield row.mistake(
            Translatable(
                "“%(name)s” is taken for a note, and left out",
                name=next(filter(None, row.cells.values())),
            )
        )
    for row in table.rows:
        if sum(map(bool, row.cells.values())) == 1:
            yield row.mistake(
                Translatable(
                    '“%(name)s” is offered with no price; write "on request", or end a heading'
                    ' with ":"',
                    name=row.cells["service"],
                )
            )
        for path in table.facts:
            for listed in cells.listed_in(row.cells[path]):
                text = next(iter(spelled_out(listed)), listed)
                meant, typed = (tenant.normalized(path, v) for v in (as_read(path, text), text))
                if key_of(meant) != key_of(typed):
                    yield row.mistake(
                        Translatable(
                            'never holds: elo reads "%(text)s" as "%(meant)s"; write that',
                            text=text,
                            meant=meant,
                        )
                    )
