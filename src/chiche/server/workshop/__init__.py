"""Describes games and variants for the lobby and the workshop. Nothing here stores anything."""
