"""What the lobby and the workshop ask about games and variants. No variant is stored."""
