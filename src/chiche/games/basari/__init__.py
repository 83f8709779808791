"""Basari: gem traders choose in secret, and haggle when two choose alike. Read `rules` first."""
