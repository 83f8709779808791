"""The sockets of players in this process, which must follow every change to their player."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Protocol

from chiche.server.refusals import StorageError
from chiche.server.storage import history
from chiche.server.storage.journal import Queries
from chiche.server.storage.store import BATCH

POLL_SECONDS = 1.0


class Follower(Protocol):
    async def refresh(self) -> None:
        """Look up again who is behind the socket, and tell it what has changed."""


class ListFollower(Protocol):
    def note_progress(self, progress: int) -> None:
        """Take a number that changes whenever one of the player's tables does."""


class Players:
    """`changes` counts the changes heard of, so that a socket can tell if it has missed one."""

    def __init__(self, database: Queries) -> None:
        self.changes = 0
        self.lists: dict[ListFollower, str] = {}
        self._database = database
        self._followers: dict[str, set[Follower]] = defaultdict(set)
        self._followed: dict[Follower, str] = {}

    def follow(self, follower: Follower, player: str | None) -> None:
        """Have a socket follow this player, or nobody, in place of the one before."""
        if before := self._followed.pop(follower, None):
            self._followers[before].discard(follower)
            if not self._followers[before]:
                del self._followers[before]
        if player:
            self._followed[follower] = player
            self._followers[player].add(follower)

    async def refresh(self, players: Iterable[str] | None = None) -> None:
        """Refresh the sockets of these players, or of all."""
        self.changes += 1
        chosen = self._followers if players is None else players
        followers = [each for player in chosen for each in self._followers.get(player, ())]
        await asyncio.gather(*(follower.refresh() for follower in followers))

    async def keep_polling(self) -> None:
        """Watch the tables of those who have their list on screen.

        Polling reaches the tables of every process, and adds no work to a move.
        """
        while True:
            await asyncio.sleep(POLL_SECONDS)
            watched = list(self.lists.items())
            for start in range(0, len(watched), BATCH):
                some = dict(watched[start : start + BATCH])
                with suppress(StorageError):
                    progress = await self._database.read(history.progress_of, set(some.values()))
                    for follower, player in some.items():
                        follower.note_progress(progress.get(player, 0))
