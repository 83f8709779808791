"""Polygons, rotations and convex solids. Nothing here depends on a game."""
