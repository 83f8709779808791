"""The supply in which each player holds a hand of pieces, face up."""

from collections.abc import Collection, Iterable, Mapping
from itertools import combinations
from typing import Any

from chiche.core.box import MOST_PIECES
from chiche.core.moves import AMOUNT, NUMBER, Move, Verb
from chiche.core.options import Option
from chiche.core.pieces import in_order
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import HANDS, REFILLED_HANDS, RETURNED_PIECES
from chiche.games.towers.parts.supplies.loose import WoodenPick
from chiche.games.towers.parts.supplies.supply import PICK, BagSupply
from chiche.games.towers.pieces import PIECES
from chiche.games.towers.view import TowerView
from chiche.games.towers.wood_forms import EMPTY, UNKNOWN, wooden

OFFER = Verb("offer", PIECES)


class Hands(BagSupply):
    """Each player is dealt `size` pieces, and builds one on their turn.

    With `offer`, they instead offer that many to the next player, who builds one. With `refill`,
    hands are made up from the bag after each turn. `held` has the hands by seat. A piece leaves its
    hand when it is chosen, and `is_piece_out` until the end of that turn.
    """

    kind = "hand"
    gives: Collection[str] = (HANDS,)
    verbs = naming_verbs = few_choice_verbs = (PICK,)
    offering_verbs = (OFFER,)
    settings = (
        Option.number("size", 7, 1, 12),
        Option.switch("refill", False),
        Option.number("offer", 0, 0, 3),
    )
    house_rules = ("size",)
    size: int
    refill: bool
    offer: int

    def __init__(self, values: Mapping[str, Any]) -> None:
        super().__init__(values)
        if self.refill:
            self.gives = (HANDS, REFILLED_HANDS, RETURNED_PIECES)

    def option_for(self, setting: str) -> str:
        return f"hand_{setting}"

    def allows(self, players: int) -> bool:
        return players > 1 or not self.offer

    def uses(self, verb: Verb, given: Collection[str]) -> bool:
        if verb is PICK:
            return self.offer != 1
        return verb is not OFFER or self.offer > 0

    def chooser_for(self, game: TowerGame, seat: int) -> int:
        return game.previous_builder(seat) if self.offer else seat

    def setup(self, game: TowerGame) -> None:
        self.held: list[tuple[str, ...]] = [()] * game.players
        self.offered: tuple[str, ...] = ()
        self.is_piece_out = False

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        count = self.dealt_count(game)
        for seat in range(game.players):
            self.add_to_hand(seat, game.draw_several(self.bag, count))

    def dealt_count(self, game: TowerGame) -> int:
        """Return the size of the first hands, which are smaller if the box is too small."""
        return min(self.size, (len(game.box) - len(game.towers)) // game.players)

    def add_to_hand(self, seat: int, pieces: Iterable[str]) -> None:
        self.held[seat] = tuple(in_order([*self.held[seat], *pieces]))

    def is_empty(self) -> bool:
        return not any(self.held)

    def has_piece_for(self, seat: int) -> bool:
        return bool(self.held[seat])

    def pieces_left(self) -> int:
        return sum(map(len, self.held)) + (len(self.bag) if self.refill else 0)

    def turn_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        return (OFFER,) if self.offer else (PICK,)

    def offer_size(self, seat: int) -> int:
        return min(self.offer, len(self.held[seat]))

    @lists(OFFER)
    def possible_offers(self, game: TowerGame, seat: int) -> Ranges:
        return (list(combinations(sorted(self.held[seat]), self.offer_size(seat))),)

    @plays(OFFER)
    def make_offer(self, game: TowerGame, seat: int, pieces: tuple[str, ...]) -> None:
        other = game.next_builder(seat)
        game.tell("offers", seat=seat, other=other, pieces=pieces)
        if len(pieces) == 1:
            self.take_out(game, other, pieces[0])
        else:
            self.offered = pieces
            game.ask(other, PICK)

    @lists(PICK)
    def own_or_offered(self, game: TowerGame, seat: int) -> Ranges:
        return (self.offered or self.held[seat],)

    @plays(PICK)
    def pick(self, game: TowerGame, seat: int, piece: str) -> None:
        game.tell("picked", seat=seat, piece=piece)
        self.take_out(game, seat, piece)

    def take_out(self, game: TowerGame, builder: int, piece: str) -> None:
        """Move a piece from the hand of the player whose turn it is to its builder."""
        hand = list(self.held[game.turn])
        hand.remove(piece)
        self.held[game.turn], self.offered, self.is_piece_out = tuple(hand), (), True
        game.hand_over(builder, piece)

    def restock(self, game: TowerGame) -> None:
        self.is_piece_out = False
        for seat in game.builders if self.refill else ():
            if (count := min(self.size - len(self.held[seat]), len(self.bag))) > 0:
                self.add_to_hand(seat, drawn := tuple(game.draw_several(self.bag, count)))
                game.tell("refills", seat=seat, pieces=drawn)

    def take_back(self, pieces: Iterable[str]) -> None:
        if self.refill:
            super().take_back(pieces)

    def summary(self) -> dict[str, Any]:
        return {"hand_sizes": list(map(len, self.held))}

    def context(self, game: TowerGame, seat: int) -> dict[str, Any]:
        if not (self.offer and game.builders):
            return {"offer": 0}
        other = game.turn if self.offered else game.next_builder(seat)
        return {"offer": self.offer_size(game.turn), "neighbour": other}

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["hands"] = list(map(list, self.held))
        if self.refill:
            view["bag"] = len(self.bag)
        if self.offered:
            view["offered"] = list(self.offered)


# Corrects the number of pieces in a seat's hand, not counting one that is being built.
HOLDS = Verb("holds", NUMBER, AMOUNT)


class WoodenHands(WoodenPick, Hands):
    """Players choose and offer pieces by hand, and the engine counts what each holds.

    It cannot count hands that are refilled, since it does not know when the bag runs out. Those
    are taken to be full until a player reports having no piece.
    """

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        super().lay_out(game, pieces)
        self.instruct(game, "deal_hands", seats=list(game.builders), count=self.dealt_count(game))

    def add_to_hand(self, seat: int, pieces: Iterable[str]) -> None:
        self.held[seat] += tuple(UNKNOWN for _ in pieces)

    def take_one(self, game: TowerGame, seat: int) -> None:
        builder = game.next_builder(seat) if self.offer else seat
        if self.offer:
            count = self.offer_size(seat)
            self.instruct(game, "offer_pieces", seat=seat, other=builder, count=count)
        else:
            self.instruct(game, "take_from_hand", seat=seat)
        self.take_out(game, builder, UNKNOWN)

    def restock(self, game: TowerGame) -> None:
        self.is_piece_out = False
        for seat in game.builders if self.refill else ():
            if (count := self.size - len(self.held[seat])) > 0:
                self.add_to_hand(seat, [UNKNOWN] * count)
                self.instruct(game, "refill_hand", seat=seat, count=self.size)

    def abandon_turn(self, game: TowerGame) -> None:
        self.restock(game)

    def correction_verbs(self, game: TowerGame) -> tuple[Verb, ...]:
        verbs = () if wooden(game).to_measure else (EMPTY,)
        return verbs if self.refill else (*verbs, HOLDS)

    def is_empty(self) -> bool:
        return self.has_run_out or Hands.is_empty(self)

    def note_empty(self, game: TowerGame) -> None:
        super().note_empty(game)
        self.held[game.turn] = ()

    @lists(HOLDS)
    def seats_and_counts(self, game: TowerGame, seat: int) -> Ranges:
        return game.alive, range(MOST_PIECES + 1)

    @plays(HOLDS)
    def recount(self, game: TowerGame, seat: int, other: int, count: int) -> None:
        self.held[other] = (UNKNOWN,) * count
        game.tell("hand_counted", seat=seat, other=other, count=count)

    def quoting(self, game: TowerGame, move: Move) -> dict[str, Any]:
        return {"other": move.args[0]} if move.verb is HOLDS else {}

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        if not self.refill:
            super().show_pieces(game, seat, view)
