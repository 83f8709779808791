"""Web Push: whom to tell of their turn, in what words, and how a notice reaches a browser."""
