"""Lowering a piece onto others, releasing it, and simulating what happens."""
