"""The pieces: their descriptions, their shapes, and shapes placed on the table."""
