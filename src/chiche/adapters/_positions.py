"""Immutable game positions that a search can share, with a digest of each seat's history."""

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
    """A generator that raises when it is used, to find out whether a move depends on chance."""

    def random(self) -> float:
        raise _NeedsChance


_NO_CHANCE = _NoChance()


def chance_from(rng: Random) -> Chance:
    """Return a source of chance that draws from `rng`, and shares it with all its copies."""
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
        self._views: dict[int, str] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        memories = {seat: self.memory(seat) for seat in range(self.game.players)}
        return Position, (self.game, None, memories)

    def after(self, seat: int, move: Move, rng: Random) -> "Position":
        game = self.game.copy()
        game.chance = chance_from(rng)
        game.apply(seat, move)
        return Position(game, (self, seat, move))

    def after_without_chance(self, seat: int, move: Move) -> "Position | None":
        """Return the position after a move, or None if that depends on chance."""
        try:
            position = self.after(seat, move, _NO_CHANCE)
        except _NeedsChance:
            return None
        position.game.chance = self.game.chance
        return position

    def imagined(self, seat: int, rng: Random) -> "Position":
        """Return this position with the secrets redrawn, as `seat` might imagine it.

        Every seat gets the memory of `seat`, because the others' memories depend on their secrets.
        """
        memories = dict.fromkeys(range(self.game.players), self.memory(seat))
        return Position(self.game.imagine(seat, rng), None, memories)

    def view_json(self, seat: int) -> str:
        if seat not in self._views:
            self._views[seat] = json.dumps(self.game.view(seat), separators=(",", ":"))
        return self._views[seat]

    def memory(self, seat: int) -> str:
        """Return a digest of the seat's earlier views and own moves.

        The digest is computed on demand, so that rollouts, which never ask for it, stay fast.
        """
        undigested, position = [], self
        while seat not in position._memories and position._before:
            undigested.append((position, *position._before))
            position = position._before[0]
        memory = position._memories.get(seat, "")
        for position, before, mover, move in reversed(undigested):
            text = f"{memory} {before.view_json(seat)} {move if mover == seat else ''}"
            memory = position._memories[seat] = blake2b(text.encode(), digest_size=12).hexdigest()
        return memory
