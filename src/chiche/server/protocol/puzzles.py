"""The puzzles: what crosses the wire."""
