"""Bots for Basari."""
