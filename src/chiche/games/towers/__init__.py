"""Bausack: one engine, the parts that it is made of, and a recipe for each game."""
