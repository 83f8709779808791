"""Tables in memory: who is connected, their sessions, the autopilot, and other processes."""
