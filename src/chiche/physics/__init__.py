"""Wooden pieces, how they are set down, and whether a tower stands."""
