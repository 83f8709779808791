"""Bots for the tower games."""
