"""What every game is built from: moves, chance, options, texts, and the reading of files."""
