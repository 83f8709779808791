"""A table, its stored facts, the commands that change it and the frames that show it. No I/O."""
