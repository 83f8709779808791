"""Lowering a piece among others, letting go, and what moves then."""
