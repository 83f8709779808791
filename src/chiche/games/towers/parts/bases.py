"""The parts that say where a tower's first piece comes from."""

from chiche.core.moves import Verb
from chiche.core.pieces import BIG_CUBOID
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.measurements import first_height
from chiche.games.towers.part import OWN_TOWERS, SHARED_TABLE
from chiche.games.towers.pieces import PIECE
from chiche.games.towers.roles import Bases
from chiche.games.towers.view import TowerView
from chiche.games.towers.wood_forms import UNKNOWN, WoodenPart

BASE = Verb("base", PIECE)


class BigCuboid(Bases):
    """Tower 1 stands on the big cuboid."""

    kind = "cuboid"
    needs = (SHARED_TABLE,)
    first_base = BIG_CUBOID

    def pieces_needed(self, players: int) -> dict[str, int]:
        return {BIG_CUBOID: 1}

    def call_next(self, game: TowerGame) -> None:
        game.towers[1] = (BIG_CUBOID,)
        game.heights[1] = first_height(BIG_CUBOID, game.options["pieces"])
        game.begin()


class ChosenBases(Bases):
    """From the last seat down, each player names a white piece that is still free, and
    builds it.
    """

    kind = "chosen"
    needs = (OWN_TOWERS,)
    naming_verbs = opening_verbs = (BASE,)

    def pieces_needed(self, players: int) -> dict[str, int]:
        return {"white": players}

    def call_next(self, game: TowerGame) -> None:
        if len(game.towers) == game.players:
            game.begin()
        else:
            game.turn = game.players - len(game.towers) - 1
            game.ask(game.turn, BASE)

    @lists(BASE)
    def free_white_pieces(self, game: TowerGame, seat: int) -> Ranges:
        return (game.unbuilt_pieces("white"),)

    @plays(BASE)
    def choose_base(self, game: TowerGame, seat: int, piece: str) -> None:
        game.tell("chose_base", seat=seat, piece=piece)
        game.build(seat, piece, seat + 1)

    def show(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        if not game.has_begun:
            view["offered"] = game.unbuilt_pieces("white")


class WoodenBigCuboid(WoodenPart, BigCuboid):
    def call_next(self, game: TowerGame) -> None:
        self.instruct(game, "set_cuboid")
        game.towers[1] = (UNKNOWN,)
        game.begin()


class WoodenChosenBases(WoodenPart, ChosenBases):
    """Players choose their bases by hand, as part of the set-up."""

    def call_next(self, game: TowerGame) -> None:
        self.instruct(game, "choose_bases", seats=list(reversed(game.builders)))
        game.towers = {seat + 1: (UNKNOWN,) for seat in game.builders}
        game.begin()
