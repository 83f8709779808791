"""Many games between bots, and what they say about the rules. See docs/lab.md."""
