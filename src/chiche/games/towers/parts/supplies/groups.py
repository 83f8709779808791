"""The supply in which one player splits six pieces in two groups, and the other chooses."""

from collections.abc import Sequence
from itertools import combinations

from chiche.core.moves import NUMBER, Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import KEPT_HEIGHT, STOPPING
from chiche.games.towers.parts.supplies.loose import WoodenPick
from chiche.games.towers.parts.supplies.supply import PICK
from chiche.games.towers.pieces import PIECES
from chiche.games.towers.roles import Supply
from chiche.games.towers.view import TowerView
from chiche.games.towers.wood_forms import EMPTY, UNKNOWN

SPLIT = Verb("split", PIECES)
CHOOSE = Verb("choose", NUMBER)
LEAD = Verb("lead")
FOLLOW = Verb("follow")
GROUP_SIZE = 3


class Groups(Supply):
    """Two players split, choose and build six pieces a round.

    `groups` first holds the six pieces, then the named group and the other, then each seat's group.
    """

    kind = "groups"
    # Both groups must be built to the last piece, so nobody may stop.
    clashes = (STOPPING, KEPT_HEIGHT)
    verbs = naming_verbs = (PICK,)
    splitting_verbs = opening_verbs = (SPLIT,)
    few_choice_verbs = (PICK, CHOOSE)

    def allows(self, players: int) -> bool:
        return players == 2

    def pieces_needed(self, players: int) -> dict[str, int]:
        return {"any": 2 * GROUP_SIZE}

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.bag = pieces
        self.groups: list[tuple[str, ...]] = []
        self.are_owned = False
        self.splitter = 0
        self.start_round(game)

    def is_empty(self) -> bool:
        return not any(self.groups) and len(self.bag) < 2 * GROUP_SIZE

    def pieces_left(self) -> int:
        return len(self.bag) + sum(map(len, self.groups))

    def hands(self) -> Sequence[Sequence[str]]:
        return self.groups if self.are_owned else ()

    def next_player(self, game: TowerGame) -> int:
        if not any(self.groups):
            self.start_round(game)
            return game.turn
        return 1 - game.turn

    def start_round(self, game: TowerGame) -> None:
        drawn = tuple(game.draw_several(self.bag, 2 * GROUP_SIZE))
        self.groups, self.are_owned = [drawn], False
        self.splitter = 1 - self.splitter
        game.tell("drawn", pieces=drawn)
        self.call_on(game, self.splitter, SPLIT)

    def call_on(self, game: TowerGame, seat: int, *verbs: Verb) -> None:
        game.turn = seat
        game.ask(seat, *verbs)

    @lists(SPLIT)
    def any_three(self, game: TowerGame, seat: int) -> Ranges:
        return (list(combinations(sorted(self.groups[0]), GROUP_SIZE)),)

    @plays(SPLIT)
    def split(self, game: TowerGame, seat: int, named: tuple[str, ...]) -> None:
        others = tuple([piece for piece in self.groups[0] if piece not in named])
        self.groups = [named, others]
        game.tell("split", seat=seat, named=named, others=others)
        self.call_on(game, 1 - seat, CHOOSE)

    @lists(CHOOSE)
    def either_group(self, game: TowerGame, seat: int) -> Ranges:
        return ((1, 2),)

    @plays(CHOOSE)
    def choose(self, game: TowerGame, seat: int, group: int) -> None:
        if group - 1 != seat:
            self.groups.reverse()
        self.are_owned = True
        game.tell("chose_group", seat=seat, pieces=self.groups[seat])
        self.call_on(game, self.splitter, LEAD, FOLLOW)

    @plays(LEAD)
    def lead(self, game: TowerGame, seat: int) -> None:
        game.tell("leads", seat=seat)
        game.start_turn(seat)

    @plays(FOLLOW)
    def follow(self, game: TowerGame, seat: int) -> None:
        game.tell("follows", seat=seat)
        game.start_turn(1 - seat)

    @lists(PICK)
    def own_group(self, game: TowerGame, seat: int) -> Ranges:
        return (self.groups[seat],)

    @plays(PICK)
    def pick(self, game: TowerGame, seat: int, piece: str) -> None:
        self.groups[seat] = tuple([other for other in self.groups[seat] if other != piece])
        game.tell("picked", seat=seat, piece=piece)
        game.hand_over(seat, piece)

    def show_pieces(self, game: TowerGame, seat: int | None, view: TowerView) -> None:
        view["bag"] = len(self.bag)
        view["groups"] = [
            {"pieces": list(pieces), "owner": index if self.are_owned else None}
            for index, pieces in enumerate(self.groups)
        ]


class WoodenGroups(WoodenPick, Groups):
    """Players split and choose the groups by hand, and report only who builds first."""

    taking = "take_from_group"

    def lay_out(self, game: TowerGame, pieces: list[str]) -> None:
        self.bag, self.groups, self.are_owned, self.splitter = pieces, [], True, 0
        self.instruct(game, "lay_bag")

    def begin(self, game: TowerGame) -> None:
        self.start_round(game)

    def start_round(self, game: TowerGame) -> None:
        self.groups = [(UNKNOWN,) * GROUP_SIZE] * 2
        self.splitter = 1 - self.splitter
        self.instruct(game, "split", seat=self.splitter, other=1 - self.splitter)
        self.call_on(game, self.splitter, LEAD, FOLLOW, EMPTY)

    def take_one(self, game: TowerGame, seat: int) -> None:
        self.groups[seat] = self.groups[seat][1:]
        super().take_one(game, seat)

    def empty_verbs(self) -> tuple[Verb, ...]:
        return ()

    def note_empty(self, game: TowerGame) -> None:
        super().note_empty(game)
        self.groups = []
