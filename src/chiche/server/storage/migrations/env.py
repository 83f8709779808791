"""Alembic's entry point. The server migrates at start, in a transaction that it has locked."""

from alembic import context

from chiche.server.storage.schema import REVISION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=REVISION_TABLE)
context.run_migrations()
