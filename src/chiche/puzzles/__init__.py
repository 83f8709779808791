"""Puzzles that teach how to build: given pieces, a goal, and no tremor."""
