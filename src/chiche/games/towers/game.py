"""The one class that plays every recipe: the turn, building, and being put out."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, cast

from chiche.core.deals import DealList, die
from chiche.core.errors import WordedError
from chiche.core.game import Choice, Game
from chiche.core.moves import Move, Verb, new_tuple
from chiche.core.options import Options
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.rulesets import Ruleset
from chiche.core.words import Message, say
from chiche.games.towers.box import box_as_json, box_of, pieces_of
from chiche.games.towers.model import CAREFUL, Model, model_for
from chiche.games.towers.part import SHARED_TABLE, STOPPING, Building, Part
from chiche.games.towers.pieces import BAG, WORDS, Colour
from chiche.games.towers.roles import Bank, Bases, Supply, Towers, Winner
from chiche.games.towers.verdicts import (
    FALLS,
    FALLS_ALONE,
    HEIGHTS,
    STANDS,
    TowerSets,
    likely_heights,
)
from chiche.games.towers.view import TowerView

OnePart = TypeVar("OnePart", bound=Part)
_stands = cache(STANDS)


class Listeners(NamedTuple):
    """For each step of a game, the roles whose parts do something then. Most do nothing."""

    setup: Sequence[str]
    start_turn: Sequence[str]
    after_standing: Sequence[str]
    after_collapse: Sequence[str]
    after_round: Sequence[str]
    before_end: Sequence[str]
    redraw_secrets: Sequence[str]

    @classmethod
    def among(cls, parts: Mapping[str, Part]) -> Self:
        def roles(step: str) -> list[str]:
            idle = getattr(Part, step)
            return [role for role, part in parts.items() if getattr(type(part), step) is not idle]

        return cls(*map(roles, cls._fields))


class TowerRuleset(Ruleset):
    """What a game needs of its recipe.

    `parts` are by role, in the order in which they act, and each game gets its own copies. `given`
    is all that they give, and `role_of` says whose each move is.
    """

    family = "towers"
    parts: dict[str, Part]
    given: frozenset[str]
    role_of: dict[Verb, str]
    roles_with_state: Sequence[str]
    listeners: Listeners

    def parts_at(self, options: Options) -> dict[str, Part]:
        """Those of one game, with its house rules in force."""
        raise NotImplementedError


class TowerGame(Game):
    """A turn: relief, bets, the supply gives a builder a piece, it is built, bets are settled, a
    collapse is paid for, the end is checked, and income follows when all have had a turn.

    `alive` are the seats still in, and `builders` those of them who have not stopped. `sides` is
    the number of teams, or of players. The `model` referee gives each verdict at once; with the
    others the builder is asked for it, as a move.
    """

    family = "towers"
    deal_lists: ClassVar[Mapping[str, DealList]] = {"bag": BAG, "dice": die(6)}
    ruleset: TowerRuleset

    def __init__(
        self,
        recipe: TowerRuleset,
        players: int,
        options: Mapping[str, Any] | None = None,
        *,
        seed: int | None = None,
        deal: Mapping[str, Any] | None = None,
        referee: str = "reported",
        events: bool = True,
    ) -> None:
        self.ruleset, self.id, self.words = recipe, recipe.id, recipe.words
        self.shares_table, self.must_rise = SHARED_TABLE in recipe.given, STOPPING in recipe.given
        self.referee = referee
        self.model: Model | None = None
        super().__init__(players, options, seed=seed, deal=deal, events=events)
        if deal and (strays := self.chance.dealt_items("bag").difference(self.box)):
            raise WordedError(say("box.not_dealt", piece=min(strays)), WORDS)
        if referee == "model":
            self.use_model()

    def setup(self) -> None:
        self._use_parts(self.ruleset.parts_at(self.options))
        # By seat. It is the bank's own list, or empty in a game without beans.
        self.beans: list[int] = []
        self.alive = self.builders = self.yet_to_play = tuple(range(self.players))
        self.sides, self.turn, self.last_rise = self.players, 0, 0
        self.has_begun = self.is_last_turn = self.plays_again = False
        self.box = box_of(self.options["pieces"])
        self._box_json = box_as_json(self.options["pieces"])
        self.towers: dict[int, tuple[str, ...]] = {}
        self.heights: dict[int, int] = {}
        self.building: Building | None = None
        self.last_fallen: tuple[str, ...] = ()
        # How well each seat places its pieces, for the model.
        self.care: Sequence[int] = (CAREFUL,) * self.players
        for role in self.ruleset.listeners.setup:
            self.parts[role].setup(self)
        self.bases.call_next(self)

    # The parts

    def _use_parts(self, parts: dict[str, Any]) -> None:
        self.parts: dict[str, Part] = parts
        self.bases: Bases = parts["bases"]
        self.layout: Towers = parts["towers"]
        self.supply: Supply = parts["supply"]
        self.winner: Winner = parts["winner"]
        # Only a part that needs BEANS can count on it.
        if "bank" in parts:
            self.bank: Bank = parts["bank"]

    def part(self, kind: type[OnePart]) -> OnePart:
        return cast(OnePart, self.parts[kind.role])

    @property
    def first_base(self) -> str | None:
        return self.bases.first_base

    @property
    def lot(self) -> str | None:
        return self.supply.lot

    @property
    def score(self) -> int | None:
        """The height kept in millimetres, once a game that is played for one is over."""
        return self.winner.final_score(self) if self.over else None

    def bid_up_to(self, seat: int, limit: int) -> Move | None:
        return self.supply.bid_up_to(self, seat, limit)

    # A turn

    def begin(self) -> None:
        self.has_begun = True
        self.supply.lay_out(self, self.unbuilt_pieces())
        if not self.asked:
            self.start_turn(self.turn)

    def start_turn(self, seat: int) -> None:
        self.turn = seat
        for role in self.ruleset.listeners.start_turn:
            self.parts[role].start_turn(self)
        self.resume_turn()

    def resume_turn(self) -> None:
        """Go on to the pieces, unless a part still waits for moves of its own, such as bets."""
        if not self.asked:
            self.offer_pieces()

    def offer_pieces(self) -> None:
        others = self.layout.other_verbs + self.winner.other_verbs
        self.asked[self.turn] = self.supply.turn_verbs(self) + others

    def hand_over(self, seat: int, piece: str) -> None:
        self.layout.hand_over(self, seat, piece)

    def end_turn(self) -> None:
        self.supply.restock(self)
        self.close_turn()

    def close_turn(self) -> None:
        if self.is_ending():
            self.end()
            return
        self.yet_to_play = _without(self.yet_to_play, self.turn)
        if self.is_round_over():
            self.yet_to_play = self.builders
            for role in self.ruleset.listeners.after_round:
                self.parts[role].after_round(self)
        self.pass_turn()

    def is_round_over(self) -> bool:
        return self.yet_to_play in ((), (self.turn,))

    def pass_turn(self) -> None:
        seat = self.turn if self.plays_again else self.supply.next_player(self)
        self.plays_again = False
        if not self.asked:
            self.start_turn(seat)

    def is_ending(self) -> bool:
        if self.is_last_turn or not self.builders or self.supply.is_empty():
            return True
        if self.is_one_side_left() and not self.ruleset.keeps_score:
            return True
        return self.winner.is_decided(self)

    def is_one_side_left(self) -> bool:
        return len(self.alive) < self.players and _count_sides(self.alive, self.sides) <= 1

    def end(self) -> None:
        for role in self.ruleset.listeners.before_end:
            self.parts[role].before_end(self)
        self.finish(self.winner.winners(self))

    def tell_result(self) -> None:
        if (score := self.score) is None:
            super().tell_result()
        else:
            self.tell("kept", height=score)

    # Pieces

    def unbuilt_pieces(self, colour: Colour | None = None) -> list[str]:
        unbuilt = pieces_of(self.box, colour).copy()
        for tower in self.towers.values():
            for piece in tower:
                unbuilt.pop(piece, None)
        if self.building:
            unbuilt.pop(self.building.piece, None)
        return list(unbuilt)

    def draw(self, bag: list[str]) -> str:
        return self.chance.pull("bag", bag)

    def draw_several(self, bag: list[str], count: int) -> list[str]:
        return self.chance.pull_several("bag", bag, count)

    def draws_as_deal(self) -> Mapping[str, Sequence[Any]]:
        if not self.supply.has_taken_back:
            return self.chance.drawn
        # A dealt piece that went back in the bag would come out first, unless listed again later.
        bag = self.chance.drawn["bag"]
        return self.chance.drawn | {"bag": [*bag, *dict.fromkeys(bag)]}

    # Building

    def build(self, seat: int, piece: str, tower: int) -> None:
        self.building = new_tuple(Building, (seat, piece, tower))
        if self.model is None:
            self.asked[seat] = (STANDS, FALLS) if tower in self.towers else (STANDS,)
        elif height := self._modelled(self.model, self.care[seat], self.chance.random):
            self.history.append((seat, _stands(height)))
            self.stands(seat, height)
        else:
            self.history.append((seat, FALLS_ALONE))
            self.falls(seat, ())

    def _modelled(self, model: Model, care: int, random: Callable[[], float]) -> int:
        assert self.building
        _, piece, tower = self.building
        below, height = self.towers.get(tower, ()), self.heights.get(tower, 0)
        height = model.judge(piece, below, height, care, random)
        return height if height < HEIGHTS.stop else HEIGHTS[-1]

    def fitted_model(self) -> Model:
        """The model for this game's settings and box, whoever its referee is."""
        return model_for(self.options["tremor"], self.must_rise, self._box_json)

    def use_model(self) -> None:
        """Let the model judge from now on, starting with any piece in hand."""
        self.model = self.fitted_model()
        if self.building:
            del self.asked[self.building.seat]
            self.build(*self.building)

    def verdict(self, height: int, fallen: Sequence[int]) -> Move:
        """The builder's move for what the physics saw."""
        if not fallen:
            return STANDS(height)
        return FALLS(tuple(sorted(fallen))) if len(fallen) > 1 else FALLS_ALONE

    def let_go(self) -> Building:
        """Add the piece in hand to its tower."""
        built, self.building = self.building, None
        assert built
        _, piece, tower = built
        self.towers[tower] = (*self.towers.get(tower, ()), piece)
        return built

    @lists(STANDS)
    def any_height(self, seat: int) -> Ranges:
        return (HEIGHTS,)

    @plays(STANDS)
    def stands(self, seat: int, height: int) -> None:
        _, piece, tower = built = self.let_go()
        self.last_rise = height - self.heights.get(tower, 0)
        self.heights[tower] = height
        self.tell("stands", seat=seat, piece=piece, tower=tower, height=height)
        self.after_standing(built)

    def after_standing(self, built: Building) -> None:
        if not self.has_begun:
            if self.winner.is_decided(self):
                self.end()
            else:
                self.bases.call_next(self)
            return
        for role in self.ruleset.listeners.after_standing:
            self.parts[role].after_standing(self, built)
        self.end_turn()

    @lists(FALLS)
    def towers_in_reach(self, seat: int) -> Ranges:
        assert self.building
        towers = self.towers if self.shares_table else [self.building.tower]
        return (cast("Sequence[Any]", TowerSets(towers)),)

    @checks(FALLS)
    def must_name_its_tower(self, seat: int, towers: tuple[int, ...]) -> Message | None:
        assert self.building
        if towers and self.building.tower not in towers:
            return say("refusal.tower_built_on", tower=self.building.tower)
        return None

    @plays(FALLS)
    def falls(self, seat: int, towers: tuple[int, ...]) -> None:
        built = self.let_go()
        towers = towers or (built.tower,)
        self.last_fallen = self.towers[built.tower]
        fallen = []
        for number in towers:
            fallen.append(self.towers.pop(number))
            self.heights.pop(number, None)
        event = "falls" if len(towers) == 1 else "several_fall"
        self.tell(event, seat=seat, piece=built.piece, towers=towers)
        for role in self.ruleset.listeners.after_collapse:
            self.parts[role].after_collapse(self, built, fallen)
        self.end_turn()

    # Players

    def next_builder(self, seat: int) -> int:
        """The next seat up that still builds."""
        for other in self.builders:
            if other > seat:
                return other
        return self.builders[0]

    def retire(self, seat: int) -> None:
        """Give `seat` no more turns."""
        self.builders = _without(self.builders, seat)
        self.yet_to_play = _without(self.yet_to_play, seat)

    def put_out(self, seat: int) -> None:
        self.retire(seat)
        self.alive = _without(self.alive, seat)
        self.tell("out", seat=seat)

    def height_of(self, seat: int) -> int:
        """That of a seat's own tower."""
        return self.heights.get(seat + 1, 0)

    def side_of(self, seat: int) -> range:
        """The seats that win with `seat`."""
        return range(seat % self.sides, self.players, self.sides)

    def by_side(self, numbers: Sequence[int]) -> Sequence[int]:
        if self.sides == self.players:
            return numbers
        return [sum(numbers[side :: self.sides]) for side in range(self.sides)]

    def standings(self) -> Sequence[float]:
        return self.winner.standings(self)

    def best_placed(self, seats: Sequence[int]) -> list[int]:
        return self.winner.best_placed(self, seats)

    # What players see

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.verb is FALLS and self.building and self.asked.get(seat) == (STANDS,):
            return say("refusal.base_cannot_fall")
        return super().refusal(seat, move)

    def random_move(self, seat: int, rng: Random) -> Move:
        if not self.building:
            return Game.random_move(self, seat, rng)
        # Heights drawn evenly up to ten metres would make nonsense of incomes.
        height = self._modelled(self.fitted_model(), CAREFUL, rng.random)
        return STANDS(height) if height else FALLS_ALONE

    def menu(self, seat: int) -> list[Choice]:
        if not (self.building and seat in self.asked):
            return super().menu(seat)
        return [self.choice(seat, STANDS(1), HEIGHTS[-1]), self.choice(seat, FALLS_ALONE)]

    def prompt(self, seat: int) -> Message | None:
        if not (self.building and seat in self.asked):
            return super().prompt(seat)
        _, piece, tower = self.building
        what = "base" if tower not in self.towers else "higher" if self.must_rise else "piece"
        how = "place" if self.referee == "physics" else "report"
        return self._worded(f"prompt.{how}_{what}", "prompt.any", {"piece": piece, "tower": tower})

    def context(self, seat: int) -> dict[str, Any]:
        context: dict[str, Any] = {}
        for part in self.parts.values():
            context |= part.context(self, seat)
        return context

    def quoting(self, seat: int, move: Move) -> dict[str, Any]:
        data = super().quoting(seat, move)
        role = self.ruleset.role_of.get(move.verb)
        return data | self.parts[role].quoting(self, move) if role else data

    def _text_owners(self) -> Sequence[str]:
        return (f"towers.{self.layout.kind}", f"supply.{self.supply.kind}")

    def knows_no_secret(self, seat: int) -> bool:
        return not self.ruleset.has_secrets

    def summary(self) -> dict[str, Any]:
        summary = super().summary() | {"alive": list(self.alive)}
        if not self.shares_table:
            summary["heights"] = list(map(self.height_of, range(self.players)))
        for part in self.parts.values():
            summary |= part.summary()
        return summary if self.score is None else summary | {"score": self.score}

    def view(self, seat: int | None) -> TowerView:
        view: TowerView = {
            "turn": self.turn,
            "alive": list(self.alive),
            "towers": [
                {
                    "number": number,
                    "owner": None if self.shares_table else number - 1,
                    "height": self.heights.get(number, 0),
                    "pieces": list(pieces),
                }
                for number, pieces in sorted(self.towers.items())
            ],
            "shared_table": self.shares_table,
            "building": None,
        }
        if self.building:
            builder, piece, tower = self.building
            view["building"] = {
                "seat": builder,
                "piece": piece,
                "tower": tower,
                "is_base": tower not in self.towers,
                "must_rise": self.must_rise,
            }
            if self.referee == "reported" and view["building"]:
                count = len(self.towers.get(tower, ()))
                likely = likely_heights(self.heights.get(tower, 0), count, count + 1)
                view["building"]["likely"] = list(likely)
        for part in self.parts.values():
            part.show(self, seat, view)
        return view

    # Copies

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        parts = self.parts.copy()
        for role in self.ruleset.roles_with_state:
            parts[role] = parts[role].copy()
        twin._use_parts(parts)
        if self.beans:
            twin.beans = twin.bank.held
        twin.towers, twin.heights = self.towers.copy(), self.heights.copy()
        twin.asked, twin.history = self.asked.copy(), self.history.copy()
        twin.events = None if self.events is None else self.events.copy()
        twin.chance = self.chance and self.chance.copy()
        return twin

    def redraw_secrets(self, seat: int, rng: Random) -> None:
        for role in self.ruleset.listeners.redraw_secrets:
            self.parts[role].redraw_secrets(self, seat, rng)


@cache
def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)


@cache
def _count_sides(seats: tuple[int, ...], sides: int) -> int:
    return len({seat % sides for seat in seats})
