"""Work that would hold up the event loop, and the pools of processes that do it."""
