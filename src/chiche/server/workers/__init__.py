"""Jobs that would block the event loop, and the pools of processes that run them."""
