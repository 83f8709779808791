"""What every game is made of: moves, chance, options, words and records. Standard library only."""
