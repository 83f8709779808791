"""The pieces: how one is written, the shape that follows, and that shape in a pose."""
