"""Basari: gem traders choose in secret, and haggle when two choose alike. Start in `rules`."""
