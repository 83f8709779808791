"""Head to Head: one splits six pieces, the other chooses, and both build the same tower."""

from collections.abc import Sequence
from itertools import combinations

from chiche.core.moves import NUMBER, Verb
from chiche.core.rules import Ranges, lists, plays
from chiche.games.towers.game import REFEREE_OPTIONS, TowerGame
from chiche.games.towers.pieces import ALL_BUT_BIG_CUBOID, BIG_CUBOID, PIECE, PIECES
from chiche.games.towers.view import TowerView

SPLIT = Verb("split", PIECES)
CHOOSE = Verb("choose", NUMBER)
LEAD = Verb("lead")
FOLLOW = Verb("follow")
PICK = Verb("pick", PIECE)
GROUP_SIZE = 3


class Duel(TowerGame):
    """`groups` has the six pieces, then the named group and the other, then one for each seat."""

    id = "duel"
    player_counts = (2,)
    house_rules = REFEREE_OPTIONS
    shares_table = True
    first_base = BIG_CUBOID

    def setup(self) -> None:
        super().setup()
        self.bag = list(ALL_BUT_BIG_CUBOID)
        self.groups: list[tuple[str, ...]] = []
        self.are_groups_owned = False
        self.splitter = 0
        self.start_round()

    def give_turn(self, seat: int, *verbs: Verb) -> None:
        self.turn = seat
        self.asked[seat] = verbs

    def start_round(self) -> None:
        if len(self.bag) < 2 * GROUP_SIZE:
            self.finish(self.alive)
            return
        drawn = tuple(self.chance.pull_several("bag", self.bag, 2 * GROUP_SIZE))
        self.groups, self.are_groups_owned = [drawn], False
        self.splitter = 1 - self.splitter
        self.tell("drawn", pieces=drawn)
        self.give_turn(self.splitter, SPLIT)

    @lists(SPLIT)
    def any_three(self, seat: int) -> Ranges:
        return (list(combinations(sorted(self.groups[0]), GROUP_SIZE)),)

    @plays(SPLIT)
    def split(self, seat: int, named: tuple[str, ...]) -> None:
        others = tuple([piece for piece in self.groups[0] if piece not in named])
        self.groups = [named, others]
        self.tell("split", seat=seat, named=named, others=others)
        self.give_turn(1 - seat, CHOOSE)

    @lists(CHOOSE)
    def either_group(self, seat: int) -> Ranges:
        return ((1, 2),)

    @plays(CHOOSE)
    def choose(self, seat: int, group: int) -> None:
        if group - 1 != seat:
            self.groups.reverse()
        self.are_groups_owned = True
        self.tell("chose_group", seat=seat, pieces=self.groups[seat])
        self.give_turn(self.splitter, LEAD, FOLLOW)

    @plays(LEAD)
    def lead(self, seat: int) -> None:
        self.tell("leads", seat=seat)
        self.give_turn(seat, PICK)

    @plays(FOLLOW)
    def follow(self, seat: int) -> None:
        self.tell("follows", seat=seat)
        self.give_turn(1 - seat, PICK)

    @lists(PICK)
    def own_group(self, seat: int) -> Ranges:
        return (self.groups[seat],)

    @plays(PICK)
    def pick(self, seat: int, piece: str) -> None:
        self.groups[seat] = tuple([other for other in self.groups[seat] if other != piece])
        self.tell("picked", seat=seat, piece=piece)
        self.build(seat, piece, 1)

    def after_standing(self, seat: int) -> None:
        if self.groups[1 - seat]:
            self.give_turn(1 - seat, PICK)
        else:
            self.start_round()

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        self.put_out(seat)
        self.finish(self.alive)

    def view(self, seat: int | None) -> TowerView:
        view = super().view(seat)
        view["bag"] = len(self.bag)
        view["groups"] = [
            {"pieces": list(pieces), "owner": index if self.are_groups_owned else None}
            for index, pieces in enumerate(self.groups)
        ]
        return view
