"""What the server keeps for a player, who needs no account: a private link opens it."""
