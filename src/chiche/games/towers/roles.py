"""The roles that the turn itself calls on. Their kinds are in `parts/`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from chiche.core.moves import Move, Verb
from chiche.core.options import Option, by_seat
from chiche.games.towers.part import BEANS, FlatPart
from chiche.games.towers.pieces import ALL_PIECES
from chiche.games.towers.view import TowerView

if TYPE_CHECKING:
    from chiche.games.towers.game import TowerGame

MAX_BEANS = 999


def _usual_beans(players: int, options: dict[str, Any]) -> int:
    """The edition in which each refusal costs one bean gives only five."""
    return 5 if options.get("refusal") == "flat" else 10


class Bank(FlatPart):
    """Each player starts with `beans`, and the bank never runs out.

    Each change is told as `paid`, `gave` or `received`, with its reason as `why`.
    """

    role, kind = "bank", "beans"
    gives = (BEANS,)
    settings = (Option.number("beans", None, 0, MAX_BEANS, per_seat=True),)
    house_rules = ("beans",)
    beans: Any

    def as_options(self) -> list[Option]:
        (option,) = super().as_options()
        return [replace(option, default=_usual_beans) if self.beans is None else option]

    def setup(self, game: "TowerGame") -> None:
        self.held: list[int] = by_seat(self.beans, game.players)
        game.beans = self.held

    def collect(self, game: "TowerGame", seat: int, amount: int, why: str) -> None:
        if amount:
            self.held[seat] -= amount
            game.tell("paid", seat=seat, amount=amount, why=why)

    def pay(self, game: "TowerGame", seat: int, amount: int, why: str) -> None:
        if amount:
            self.held[seat] += amount
            game.tell("received", seat=seat, amount=amount, why=why)

    def transfer(self, game: "TowerGame", seat: int, other: int, amount: int, why: str) -> None:
        if amount:
            self.held[seat] -= amount
            self.held[other] += amount
            game.tell("gave", seat=seat, other=other, amount=amount, why=why)

    def show(self, game: "TowerGame", seat: int | None, view: TowerView) -> None:
        view["beans"] = list(self.held)

    def summary(self) -> dict[str, Any]:
        return {"beans": self.held}

    def context(self, game: "TowerGame", seat: int) -> dict[str, Any]:
        return {"beans": self.held[seat]}


class Bases(FlatPart):
    """A tower's first piece is its base, whatever it is."""

    role, kind = "bases", "first-piece"
    # The base that the game itself sets down.
    first_base: ClassVar[str | None] = None

    def call_next(self, game: "TowerGame") -> None:
        """Ask for the next base, or begin the game."""
        game.begin()


class Towers(FlatPart):
    role = "towers"
    # What a player may do on their turn instead of getting a piece.
    other_verbs: ClassVar[tuple[Verb, ...]] = ()

    def hand_over(self, game: "TowerGame", seat: int, piece: str) -> None:
        """Whoever gets a piece puts it on at once."""
        raise NotImplementedError


class Supply(FlatPart):
    """A supply's moves end in `game.hand_over`, which gives a builder their piece."""

    role = "supply"
    # The moves that open a turn.
    verbs: ClassVar[tuple[Verb, ...]]
    # With numbered pieces: what players call a number, and the one taken last.
    place: ClassVar[str] = "slot"
    taken = 0
    # Where fallen pieces go, if they come back, and whether any have.
    returns_to: ClassVar[str] = "bag"
    has_taken_back = False
    # The piece up for auction.
    lot: str | None = None

    def pieces_needed(self, players: int) -> dict[str, int]:
        return {"any": players}

    def setup(self, game: "TowerGame") -> None:
        """Its state is made in `lay_out`, once the bases are chosen."""

    def lay_out(self, game: "TowerGame", pieces: list[str]) -> None:
        """Arrange the pieces that the bases left. It may ask for moves before the first turn."""
        raise NotImplementedError

    def is_empty(self) -> bool:
        raise NotImplementedError

    def pieces_left(self) -> int:
        """How many more turns the pieces may last. Bots ask, and may be left to guess."""
        return len(ALL_PIECES)

    def turn_verbs(self, game: "TowerGame") -> tuple[Verb, ...]:
        return self.verbs

    def restock(self, game: "TowerGame") -> None:
        """A turn is over, and the end is about to be checked."""

    def take_back(self, pieces: Iterable[str]) -> None:
        """Fallen pieces leave the game, unless the supply has a place for them."""

    def next_player(self, game: "TowerGame") -> int:
        return game.next_builder(game.turn)

    def numbered(self) -> dict[int, str]:
        """The pieces that can be taken by number."""
        return {}

    def numbers(self) -> Sequence[int]:
        return list(self.numbered())

    def price(self, number: int) -> int:
        """The beans that it takes to get a numbered piece."""
        return 0

    def bid_up_to(self, game: "TowerGame", seat: int, limit: int) -> Move | None:
        """The move of a player who will pay `limit` at most, or None if no bid is asked for."""
        return None

    def show(self, game: "TowerGame", seat: int | None, view: TowerView) -> None:
        if game.has_begun:
            self.show_pieces(game, seat, view)

    def show_pieces(self, game: "TowerGame", seat: int | None, view: TowerView) -> None:
        raise NotImplementedError


class Winner(FlatPart):
    """A side is a team, or a player alone. It counts the sum of its members, and ties share."""

    role = "winner"
    # What a player may do on their turn instead of getting a piece.
    other_verbs: ClassVar[tuple[Verb, ...]] = ()

    def scores(self, game: "TowerGame") -> Sequence[int]:
        """By seat, the number of which the highest wins."""
        raise NotImplementedError

    def contenders(self, game: "TowerGame") -> Sequence[int]:
        return game.alive

    def is_decided(self, game: "TowerGame") -> bool:
        """Whether the game ends before its pieces or its players run out."""
        return False

    def standings(self, game: "TowerGame") -> Sequence[int]:
        return self.scores(game)

    def winners(self, game: "TowerGame") -> list[int]:
        return _best_sides(game, self.contenders(game), self.scores(game))

    def final_score(self, game: "TowerGame") -> int | None:
        """What a game that is over was worth, if it is played for a score."""
        return None

    def best_placed(self, game: "TowerGame", seats: Sequence[int]) -> list[int]:
        """Those of `seats` who win when the others have conceded."""
        contenders = [seat for seat in seats if seat in self.contenders(game)] or seats
        best = _best_sides(game, contenders, self.standings(game))
        return [seat for seat in best if seat in seats]

    def show(self, game: "TowerGame", seat: int | None, view: TowerView) -> None:
        view["won_by"] = self.kind


def _best_sides(game: "TowerGame", seats: Sequence[int], numbers: Sequence[int]) -> list[int]:
    totals, sides = game.by_side(numbers), game.sides
    best = max([totals[seat % sides] for seat in seats] or [0])
    winners: set[int] = set()
    for seat in seats:
        if totals[seat % sides] == best:
            winners.update(game.side_of(seat))
    return sorted(winners)
