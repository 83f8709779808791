"""The tower of the day: the same pieces for everyone on a server, and one try each."""
