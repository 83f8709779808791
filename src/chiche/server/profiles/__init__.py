"""What a player can do with what the server keeps for them. They need no account."""
