"""Tables on disk: each is a numbered list of changes, in SQLite or PostgreSQL."""
