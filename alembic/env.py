from alembic import context
from sqlalchemy import text

from elo.store.database import engine
from elo.store.readiness import VERSION_TABLE
from elo.store.schema import metadata

with engine().begin() as connection:
    # One migration at a time, however many processes start at once.
    connection.execute(text("SELECT pg_advisory_xact_lock(hashtext('elo.migrations'))"))
    context.configure(
        connection=connection,
        target_metadata=metadata(),
        # The database may be shared with a host app that has its own tables and migrations.
        version_table=VERSION_TABLE,
        include_name=lambda name, kind, _: kind != "table" or str(name).startswith("elo_"),
    )
    context.run_migrations()
