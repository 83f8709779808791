"""How a builder gets a piece."""
