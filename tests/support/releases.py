"""A database as a release left it, migrated to today's schema."""

from contextlib import closing

import psycopg2

from elo.store import database, schema
from tests.support.model import settings_from


def migrated_database(servers, left):
    """Returns its URL. `left` holds the release's `schema` number and its rows as `sql`."""
    url = servers.new_database()
    with settings_from({"ELO_DATABASE_URL": url}):
        schema.upgrade(left["schema"])
        with closing(psycopg2.connect(url)) as connection, connection:
            connection.cursor().execute(left["sql"])
        schema.upgrade()
        database.engine().dispose()
    return url
