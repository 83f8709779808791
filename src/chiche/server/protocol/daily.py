"""The tower of the day: what crosses the wire."""
