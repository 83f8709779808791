"""Tower games played with a real set of blocks, of which the engine knows only what it is told."""
