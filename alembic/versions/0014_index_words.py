"""Index the words of dialogs and turns"""

from unicodedata import is_normalized

from alembic import op

revision = "0014"
down_revision = "0013"

_CAPITALS = "".join(
    letter
    for letter in map(chr, range(0xC0, 0x590))
    if letter.isupper() and len(letter.lower()) == 1 and is_normalized("NFKD", letter)
)

# Its stated cost keeps the planner from calling it for every row in place of using an index.
WORDS = rf"""
CREATE FUNCTION elo_words(written text) RETURNS tsvector
LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE COST 10000 AS $$
DECLARE
    folded text := lower(left(written, 20000) COLLATE "C");
BEGIN
    IF octet_length(folded) > length(folded) THEN
        folded := lower(normalize(folded, NFKD) COLLATE "C");
        folded := translate(folded, '{_CAPITALS}', '{"".join(map(str.lower, _CAPITALS))}');
    END IF;
    folded := regexp_replace(folded, '[\u0300-\u036f''\u2019`]', '', 'g');
    RETURN array_to_tsvector(
        ARRAY(
            SELECT left(word, 40)
            FROM regexp_split_to_table(folded, '[^a-z0-9\u00df-\u1fff\u3040-\ud7ff]+') word
            WHERE word <> ''
        ) || ARRAY(
            SELECT '#' || left(reverse(translate(number[1], ' ().-', '')), 15)
            FROM regexp_matches(folded, '[0-9][0-9 ().-]{{5,}}[0-9]', 'g') number
        )
    );
END $$
"""


def upgrade() -> None:
    op.execute(WORDS)
    op.execute(
        "CREATE INDEX elo_t_dialogs_words ON elo_t_dialogs USING gin ("
        "elo_words(dialog_id || ' , ' || coalesce(client_id, '') || ' , ' "
        "|| coalesce(external_chat_id, '') || ' , ' || jsonb_path_query_array(context, "
        """'strict $.** ? (@.type() == "string" || @.type() == "number")')::text))"""
    )
    op.execute(
        "CREATE INDEX elo_turns_words ON elo_turns USING gin (elo_words(message ->> 'text')) "
        "WHERE finished_at IS NOT NULL"
    )


def downgrade() -> None:
    op.execute("DROP FUNCTION elo_words CASCADE")
