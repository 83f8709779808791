"""A game table for Basari and Bausack."""

__version__ = "0.1.0"
