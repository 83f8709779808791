"""What all tower games share: turn order, building, verdicts and being put out."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, combinations
from random import Random
from typing import Any, ClassVar, NamedTuple, cast

from chiche.core.deals import DealList, die
from chiche.core.errors import WordedError, advice, problem, quoted
from chiche.core.game import Choice, Game
from chiche.core.moves import AMOUNT, NUMBER, Kind, Move, Verb
from chiche.core.options import Option, expected
from chiche.core.reading import tidy
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.words import Message, say
from chiche.games.towers.model import CAREFUL, Model, model_for
from chiche.games.towers.pieces import BAG, WORDS, read_piece
from chiche.games.towers.view import StandingTower, TowerView

REFEREES = ("physics", "reported", "model")
HEIGHTS = range(1, 10_001)
FIRST_BASE_HEIGHT = 30
STANDS = Verb("stands", AMOUNT)
FALLS = Verb("falls", Kind("TOWERS", NUMBER.read, int, many=True))
FALLS_ALONE = FALLS(())
_stands_at = lru_cache(maxsize=1024)(STANDS)


def read_referee(written: str) -> str:
    if written in REFEREES:
        return written
    if (name := str(tidy(written))) not in REFEREES:
        raise problem("unknown_referee", referee=quoted(written), advice=advice(name, REFEREES))
    return name


def _read_own_pieces(written: object) -> dict[str, Any]:
    if not isinstance(written, Mapping):
        raise expected("table", written)
    return {read_piece(piece): shape for piece, shape in written.items()}


# The rules never read these: they are for the referee.
REFEREE_OPTIONS = (
    Option.choice("tremor", "steady", ("off", "steady", "shaky")),
    Option.switch("aids", True),
    Option("pieces", "data", {}, _read_own_pieces),
)


class Building(NamedTuple):
    seat: int
    piece: str
    tower: int


class TowerGame(Game):
    """A seat's own tower has the number `seat + 1`.

    A game calls `build`, and hears the verdict in `after_standing` or `after_collapse`. The `model`
    referee gives it at once; with the others the builder is asked for it, as a move.
    """

    family = "towers"
    has_flat_state = True
    deal_lists: ClassVar[Mapping[str, DealList]] = {"bag": BAG, "dice": die(6)}
    shares_table: ClassVar[bool] = False
    first_base: ClassVar[str | None] = None
    must_rise: ClassVar[bool] = False

    def __init__(
        self,
        players: int,
        options: Mapping[str, Any] | None = None,
        *,
        seed: int | None = None,
        deal: Mapping[str, Any] | None = None,
        referee: str = "reported",
        events: bool = True,
    ) -> None:
        self.referee = referee
        self.model: Model | None = None
        super().__init__(players, options, seed=seed, deal=deal, events=events)
        if referee == "model":
            if self.options["pieces"]:
                raise WordedError(say("error.model_pieces"), WORDS)
            self.use_model()

    def setup(self) -> None:
        self.alive = list(range(self.players))
        self.turn = 0
        self.towers: dict[int, tuple[str, ...]] = {}
        self.heights: dict[int, int] = {}
        self.building: Building | None = None
        # How well each seat places its pieces, for the model.
        self.care = [CAREFUL] * self.players
        if self.first_base:
            self.towers[1], self.heights[1] = (self.first_base,), FIRST_BASE_HEIGHT

    def after_standing(self, seat: int) -> None:
        raise NotImplementedError

    def after_collapse(self, seat: int, fallen: Sequence[tuple[str, ...]]) -> None:
        """`fallen` has the pieces of each tower that fell, the new piece among them."""
        raise NotImplementedError

    # Building

    def build(self, seat: int, piece: str, tower: int) -> None:
        if self.model is None:
            self.building = Building(seat, piece, tower)
            self.asked[seat] = (STANDS, FALLS) if tower in self.towers else (STANDS,)
            return
        below, height = self.towers.get(tower, ()), self.heights.get(tower, 0)
        if height := self.model.judge(piece, below, height, self.care[seat], self.chance.random):
            self.history.append((seat, _stands_at(height)))
            self._stand(seat, piece, tower, height)
        else:
            self.history.append((seat, FALLS_ALONE))
            self._collapse(seat, piece, tower, (tower,))

    def use_model(self) -> None:
        """Let the model judge from now on, starting with any piece in hand."""
        self.model = model_for(self.options["tremor"], self.must_rise)
        if self.building:
            del self.asked[self.building.seat]
            self.build(*self._let_go())

    def _let_go(self) -> Building:
        building, self.building = self.building, None
        assert building
        return building

    def verdict(self, height: int, fallen: Sequence[int]) -> Move:
        """The builder's move for what the physics saw."""
        if not fallen:
            return STANDS(height)
        return FALLS(tuple(sorted(fallen))) if len(fallen) > 1 else FALLS_ALONE

    @lists(STANDS)
    def any_height(self, seat: int) -> Ranges:
        return (HEIGHTS,)

    @plays(STANDS)
    def stands(self, seat: int, height: int) -> None:
        self._stand(*self._let_go(), height)

    def _stand(self, seat: int, piece: str, tower: int, height: int) -> None:
        self.towers[tower] = self.towers.get(tower, ()) + (piece,)  # noqa: RUF005 (faster)
        self.heights[tower] = height
        if self.events is not None:
            self.tell("stands", seat=seat, piece=piece, tower=tower, height=height)
        self.after_standing(seat)

    @lists(FALLS)
    def towers_in_reach(self, seat: int) -> Ranges:
        assert self.building
        towers = list(self.towers) if self.shares_table else [self.building.tower]
        return (cast("Sequence[Any]", _Subsets(towers)),)

    @checks(FALLS)
    def must_name_its_tower(self, seat: int, towers: tuple[int, ...]) -> Message | None:
        assert self.building
        if towers and self.building.tower not in towers:
            return say("refusal.tower_built_on", tower=self.building.tower)
        return None

    @plays(FALLS)
    def falls(self, seat: int, towers: tuple[int, ...]) -> None:
        building = self._let_go()
        self._collapse(*building, towers or (building.tower,))

    def _collapse(self, seat: int, piece: str, tower: int, towers: tuple[int, ...]) -> None:
        self.towers[tower] += (piece,)
        fallen = []
        for number in towers:
            del self.heights[number]
            fallen.append(self.towers.pop(number))
        self.tell(
            "falls" if len(towers) == 1 else "several_fall", seat=seat, piece=piece, towers=towers
        )
        self.after_collapse(seat, fallen)

    # Turn order

    def next_in(self, seat: int) -> int:
        """The next seat up that is still in."""
        for other in self.alive:
            if other > seat:
                return other
        return self.alive[0]

    def put_out(self, seat: int) -> None:
        self.alive.remove(seat)
        self.tell("out", seat=seat)

    def height_of(self, seat: int) -> int:
        return self.heights.get(seat + 1, 0)

    def tallest(self) -> list[int]:
        if len(self.alive) == 1:
            return list(self.alive)
        return best(self.alive, list(map(self.height_of, range(self.players))))

    # What players see

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.verb is FALLS and self.asked.get(seat) == (STANDS,):
            return say("refusal.base_cannot_fall")
        return super().refusal(seat, move)

    def random_move(self, seat: int, rng: Random) -> Move:
        if not self.building:
            return Game.random_move(self, seat, rng)
        # Heights drawn evenly up to ten metres would make nonsense of incomes.
        _, piece, tower = self.building
        below, height = self.towers.get(tower, ()), self.heights.get(tower, 0)
        model = model_for(self.options["tremor"], self.must_rise)
        height = model.judge(piece, below, height, CAREFUL, rng.random)
        return STANDS(min(height, HEIGHTS[-1])) if height else FALLS_ALONE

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

    def summary(self) -> dict[str, Any]:
        summary = super().summary() | {"alive": self.alive}
        if not self.shares_table:
            summary["heights"] = list(map(self.height_of, range(self.players)))
        return summary

    def standings(self) -> Sequence[float]:
        if self.shares_table:
            return [seat in self.alive for seat in range(self.players)]
        return list(map(self.height_of, range(self.players)))

    def view(self, seat: int | None) -> TowerView:
        view: TowerView = {
            "turn": self.turn,
            "alive": list(self.alive),
            "towers": list(map(self.tower_view, sorted(self.towers))),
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
        return view

    def tower_view(self, number: int) -> StandingTower:
        return {
            "number": number,
            "owner": None if self.shares_table else number - 1,
            "height": self.heights[number],
            "pieces": list(self.towers[number]),
        }


def best(seats: Sequence[int], numbers: Sequence[int]) -> list[int]:
    """Those of `seats` whose number is the highest. Ties share the win."""
    highest = max(map(numbers.__getitem__, seats))
    return [seat for seat in seats if numbers[seat] == highest]


class _Subsets:
    """The ways to name some towers, in rising order, which can be too many to list."""

    def __init__(self, towers: list[int]) -> None:
        self._towers = sorted(towers)

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        sizes = range(len(self._towers) + 1)
        return chain.from_iterable(combinations(self._towers, size) for size in sizes)

    def __contains__(self, towers: tuple[int, ...]) -> bool:
        return list(towers) == [tower for tower in self._towers if tower in towers]
