"""The game server: it hosts tables, stores them, and serves the client and the API."""
