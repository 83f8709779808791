"""The supplies: parts that say how a builder gets a piece."""
