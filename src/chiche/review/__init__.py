"""Reviews a finished game: each seat's chances after each move, and its costliest decisions."""
