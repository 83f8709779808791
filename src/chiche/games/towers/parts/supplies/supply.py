"""What every supply does."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from chiche.core.moves import NUMBER, Move, Verb
from chiche.games.towers.part import RETURNED_PIECES, FlatPart
from chiche.games.towers.pieces import ALL_PIECES, PIECE, in_order
from chiche.games.towers.view import TowerView

if TYPE_CHECKING:
    from chiche.games.towers.game import TowerGame

TAKE = Verb("take", NUMBER)
PICK = Verb("pick", PIECE)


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


class BagSupply(Supply):
    """A supply that draws from the bag, into which fallen pieces can go back."""

    gives: ClassVar[Collection[str]] = (RETURNED_PIECES,)

    def lay_out(self, game: "TowerGame", pieces: list[str]) -> None:
        self.bag = pieces

    def take_back(self, pieces: Iterable[str]) -> None:
        self.bag, self.has_taken_back = in_order([*self.bag, *pieces]), True

    def show_pieces(self, game: "TowerGame", seat: int | None, view: TowerView) -> None:
        view["bag"] = len(self.bag)
