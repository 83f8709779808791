"""The rules of a party: who is in it, who plays next, and who wins the evening. No I/O."""
