"""Polygons, rotations and convex solids, with no thought of a game."""
