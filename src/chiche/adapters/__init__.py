"""The games as PettingZoo environments and OpenSpiel games. See docs/adapters.md."""
