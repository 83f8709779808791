"""Positions that never change, so that a search can share them, and what each seat remembers."""

import json
from hashlib import blake2b
from random import Random
from typing import Any

from chiche.core.chance import Chance
from chiche.core.game import Game
from chiche.core.moves import Move


class _NeedsChance(Exception):
    pass


class _NoChance(Random):
    def random(self) -> float:
        raise _NeedsChance


_NO_CHANCE = _NoChance()


def lent(rng: Random) -> Chance:
    return Chance(rng, {}, is_borrowed=True)


class Position:
    """A game, and the position and move that led to it."""

    def __init__(
        self,
        game: Game,
        before: "tuple[Position, int, Move] | None" = None,
        memories: dict[int, str] | None = None,
    ) -> None:
        self.game = game
        self._before = before
        self._memories = memories or {}
        self._sights: dict[int, str] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        memories = {seat: self.memory(seat) for seat in range(self.game.players)}
        return Position, (self.game, None, memories)

    def after(self, seat: int, move: Move, rng: Random) -> "Position":
        game = self.game.copy()
        game.chance = lent(rng)
        game.apply(seat, move)
        return Position(game, (self, seat, move))

    def surely_after(self, seat: int, move: Move) -> "Position | None":
        """The next position, unless it depends on chance."""
        try:
            position = self.after(seat, move, _NO_CHANCE)
        except _NeedsChance:
            return None
        position.game.chance = self.game.chance
        return position

    def imagined(self, seat: int, rng: Random) -> "Position":
        """Everyone's memory becomes that of `seat`, since the others' hold their secrets."""
        memories = dict.fromkeys(range(self.game.players), self.memory(seat))
        return Position(self.game.imagine(seat, rng), None, memories)

    def sight(self, seat: int) -> str:
        if seat not in self._sights:
            self._sights[seat] = json.dumps(self.game.view(seat), separators=(",", ":"))
        return self._sights[seat]

    def memory(self, seat: int) -> str:
        """A digest of the seat's earlier views and own moves. Rollouts never pay for it."""
        unread, position = [], self
        while seat not in position._memories and position._before:
            unread.append((position, *position._before))
            position = position._before[0]
        memory = position._memories.get(seat, "")
        for position, before, mover, move in reversed(unread):
            text = f"{memory} {before.sight(seat)} {move if mover == seat else ''}"
            memory = position._memories[seat] = blake2b(text.encode(), digest_size=12).hexdigest()
        return memory
