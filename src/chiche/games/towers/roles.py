"""The base classes of the roles whose methods `TowerGame` calls. Their kinds are in `parts/`."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from chiche.core.moves import Move, Verb
from chiche.core.options import Option, by_seat
from chiche.core.pieces import ALL_PIECES, Colour
from chiche.games.towers.part import BEANS, Building, FlatPart
from chiche.games.towers.view import TowerView

if TYPE_CHECKING:
    from chiche.games.towers.game import TowerGame

MAX_BEANS = 999
# The goals that a winner may declare. Bots choose their evaluator by it.
Goal = Literal[
    "beans",
    "survival",
    "tallest",
    "points",
    "score",
    "reds",
    "empty-hand",
    "target-height",
    "kept-height",
]


def _usual_beans(players: int, options: dict[str, Any]) -> int:
    """Return the default beans: ten, or five in the edition where each refusal costs one bean."""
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


class Payments(FlatPart):
    """Says where prices go: what is paid to get a piece, to refuse one or to start a tower.

    Without this part they go to the bank. Fines and bets are not prices.
    """

    role = "payments"
    pays_players = True

    def charge(self, game: "TowerGame", seat: int, amount: int, why: str) -> None:
        game.bank.collect(game, seat, amount, why)

    def charge_refusal(self, game: "TowerGame", seat: int, amount: int) -> None:
        """Take the price of a refusal, while the piece still goes round."""
        self.charge(game, seat, amount, "refusal")

    def settle(self, game: "TowerGame", builder: int, bids: Iterable[tuple[int, int]] = ()) -> None:
        """Called when `builder` accepts a piece. `bids` has what each seat still owes."""
        for seat, amount in bids:
            self.charge(game, seat, amount, "refusal")

    def reward(self, game: "TowerGame", seat: int) -> int:
        """Return the beans that `seat` would get only by accepting the piece now."""
        return 0


class Passing(FlatPart):
    """Decides who builds the piece that the supply gives, and hands it to the towers."""

    role = "passing"
    # The piece that is being passed, and the seats that have held it. The last of them has it now.
    piece: str | None = None
    holders: tuple[int, ...] = ()

    def hand_over(self, game: "TowerGame", seat: int, piece: str) -> None:
        raise NotImplementedError


class Bases(FlatPart):
    """The default bases: a tower's first piece is its base, whatever it is."""

    role, kind = "bases", "first-piece"
    # The base that the game itself sets down.
    first_base: ClassVar[str | None] = None

    def call_next(self, game: "TowerGame") -> None:
        """Ask for the next base, or begin the game."""
        game.begin()


class Towers(FlatPart):
    """Says who owns the towers, and so where a piece goes."""

    role = "towers"
    # What a player may do on their turn instead of getting a piece.
    other_verbs: tuple[Verb, ...] = ()
    # Whether a piece that does not make its tower taller counts as a collapse.
    falls_unless_taller = False

    def hand_over(self, game: "TowerGame", seat: int, piece: str) -> None:
        """Have `seat` build `piece`, or first ask on which tower."""
        raise NotImplementedError


class Supply(FlatPart):
    """Says how a builder gets a piece. Its moves end by calling `game.hand_over`."""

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

    # What bots may expect, besides the verbs that any part declares.

    pays_players = True
    # Whether every piece lies on the table, and a turn opens by naming one of `on_table()`.
    offers_any_piece: ClassVar[bool] = False
    # Whether a player who names a piece builds it at once, with no auction.
    builds_named_piece: ClassVar[bool] = False
    # Whether whoever buys a piece may make a rival build it.
    buyer_may_give: ClassVar[bool] = False
    # How many moves ahead `hard` looks. Raise it only where that is measured to win more games.
    search_depth: ClassVar[int] = 1
    # Naming moves whose piece goes to the next player first.
    imposing_verbs: ClassVar[Collection[Verb]] = ()
    # Moves that set a piece aside for later, at the end of `drafted(seat)`.
    drafting_verbs: ClassVar[Collection[Verb]] = ()
    # Moves that split pieces in two groups. The later half of them mirrors the earlier half.
    splitting_verbs: ClassVar[Collection[Verb]] = ()
    # Moves that offer pieces, which are their argument, to the next player, who builds one.
    offering_verbs: ClassVar[Collection[Verb]] = ()
    # Moves with so few arguments that bots weigh them all.
    few_choice_verbs: ClassVar[Collection[Verb]] = ()
    # Verbs whose moves are compared with each other, as ways to do one thing.
    alike_verbs: ClassVar[Collection[Verb]] = ()

    def pieces_needed(self, players: int) -> dict[str, int]:
        return {"any": players}

    def setup(self, game: "TowerGame") -> None:
        """Do nothing: a supply creates its state in `lay_out`, once the bases are chosen."""

    def lay_out(self, game: "TowerGame", pieces: list[str]) -> None:
        """Arrange the pieces not used as bases. This may ask for moves before the first turn."""
        raise NotImplementedError

    def is_empty(self) -> bool:
        raise NotImplementedError

    def has_piece_for(self, seat: int) -> bool:
        """Return whether `seat` can play its turn. If not, the pieces have run out."""
        return True

    def pieces_left(self) -> int:
        """Return about how many more turns the pieces will last. Only bots use this."""
        return len(ALL_PIECES)

    def turn_verbs(self, game: "TowerGame") -> tuple[Verb, ...]:
        return self.verbs

    def restock(self, game: "TowerGame") -> None:
        """Called after each turn, before the game checks whether it is over."""

    def take_back(self, pieces: Iterable[str]) -> None:
        """Take back fallen pieces. By default they leave the game."""

    def next_player(self, game: "TowerGame") -> int:
        return game.next_builder(game.turn)

    def numbered(self) -> dict[int, str]:
        """Return the pieces that can be taken by number."""
        return {}

    def numbers(self) -> Sequence[int]:
        return list(self.numbered())

    def price(self, number: int) -> int:
        """Return the price in beans of a numbered piece."""
        return 0

    def on_table(self) -> Sequence[str]:
        """Return the loose pieces that lie on the table, to be named."""
        return ()

    def hands(self) -> Sequence[Sequence[str]]:
        """Return the pieces that each seat must build, by seat, or nothing if none are dealt."""
        return ()

    def drafted(self, seat: int) -> Sequence[str]:
        """Return the pieces that `seat` has set aside so far."""
        return ()

    def chooser_for(self, game: "TowerGame", seat: int) -> int:
        """Return the seat in whose turn `seat` usually builds."""
        return seat

    def is_bidding(self, game: "TowerGame") -> bool:
        """Return whether players are bidding for the lot, or to refuse it."""
        return False

    def is_hidden_from(self, game: "TowerGame", seat: int | None) -> bool:
        """Return whether there is a lot that `seat` cannot see."""
        return False

    def bid_up_to(self, game: "TowerGame", seat: int, limit: int) -> Move | None:
        """Return the move of a player who will pay `limit` at most, or None if no bid is due."""
        return None

    def show(self, game: "TowerGame", seat: int | None, view: TowerView) -> None:
        if game.has_begun:
            self.show_pieces(game, seat, view)

    def show_pieces(self, game: "TowerGame", seat: int | None, view: TowerView) -> None:
        """Add to `view` the pieces that `seat` may see."""


class Collapse(FlatPart):
    """Says what a collapse costs. Bots choose their evaluator by the attributes below."""

    role = "collapse"
    ends_game: ClassVar[bool] = False
    is_a_fine: ClassVar[bool] = False

    def beans_lost(self, game: "TowerGame") -> int:
        """Return the beans that a builder who stays in loses on the others by a collapse."""
        return 0

    def pieces_taken(self) -> int | None:
        """Return how many fallen pieces a builder must take, or None if nobody starts again."""
        return None

    def forfeits_beans(self) -> bool:
        """Return whether the builder loses all their beans."""
        return False


class Winner(FlatPart):
    """Says who wins. Players score by side, which is a team or a lone player, and ties
    are shared.
    """

    role = "winner"
    # What a player may do on their turn instead of getting a piece.
    other_verbs: ClassVar[tuple[Verb, ...]] = ()
    # With None, bots play for high `scores`.
    aim: Goal | None = None
    # The colour of the pieces that score, if only some do.
    scoring_colour: Colour | None = None
    # Whether a taller tower earns points.
    scores_height = False

    def scores(self, game: "TowerGame") -> Sequence[int]:
        """Return each seat's score. The highest wins."""
        raise NotImplementedError

    def distance_to_goal(self, game: "TowerGame") -> int | None:
        """Return how far the leading side is from the goal, if the game is a race to a count."""
        return None

    def contenders(self, game: "TowerGame") -> Sequence[int]:
        return game.alive

    def is_decided(self, game: "TowerGame") -> bool:
        """Return whether the game ends now, before its pieces or its players run out."""
        return False

    def is_won_by(self, game: "TowerGame", built: Building) -> bool:
        """Return whether a piece wins the game by standing, even if it adds no height."""
        return False

    def standings(self, game: "TowerGame") -> Sequence[int]:
        return self.scores(game)

    def winners(self, game: "TowerGame") -> list[int]:
        return _best_sides(game, self.contenders(game), self.scores(game))

    def explain_win_while_out(self, game: "TowerGame", seat: int) -> None:
        """Tells the log why `seat` is among the winners although it is out."""
        if 1 < game.sides < game.players:
            game.tell("out_wins_with_team", seat=seat)

    def final_score(self, game: "TowerGame") -> int | None:
        """Return the score of a finished game, if it is played for one."""
        return None

    def best_placed(self, game: "TowerGame", seats: Sequence[int]) -> list[int]:
        """Return which of `seats` win if the others have conceded."""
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
