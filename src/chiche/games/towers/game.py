"""The engine that plays every tower recipe: the order of a turn, building, and putting
players out.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Self, TypeVar, cast

from chiche.core.box import box_as_json, box_of
from chiche.core.deals import DealList, die
from chiche.core.errors import WordedError
from chiche.core.game import BlindGame, Choice, Game
from chiche.core.moves import Move, Verb
from chiche.core.options import Options
from chiche.core.pieces import Colour, of_colour
from chiche.core.rules import Ranges, checks, lists, plays
from chiche.core.rulesets import Ruleset
from chiche.core.words import Message, say
from chiche.games.towers.model import CAREFUL, Model, model_for
from chiche.games.towers.part import RISING, SHARED_TABLE, STOPPING, Building, Part
from chiche.games.towers.pieces import BAG, WORDS
from chiche.games.towers.roles import Bank, Bases, Passing, Payments, Supply, Towers, Winner
from chiche.games.towers.verdicts import (
    FALLS,
    FALLS_ALONE,
    HEIGHTS,
    STANDS,
    RefereeTraits,
    TowerSets,
    likely_heights,
    referee_traits,
)
from chiche.games.towers.view import TowerView

OnePart = TypeVar("OnePart", bound=Part)
_TO_THE_BANK = Payments({})


class TowerRuleset(Ruleset):
    """What a game needs to know of its recipe.

    `parts` are keyed by role, in the order in which they act, and each game gets its own copies.
    `given` is everything that they give, and `role_of` says which role plays each verb.
    """

    family = "towers"
    parts: dict[str, Part]
    given: frozenset[str]
    role_of: dict[Verb, str]
    roles_with_state: Sequence[str]
    plug_in_roles: Sequence[str]
    secret_verbs: Collection[Verb]

    def parts_at(self, options: Options) -> dict[str, Part]:
        """Return the parts for one game, with its house rules applied."""
        raise NotImplementedError


class TowerGame(Game):
    """A tower game, played by the parts of a recipe.

    A turn goes: relief, bets, the supply gives a player a piece, it may be passed on, it is built,
    bets are settled, a collapse is paid for, the end is checked, and income follows a full round.

    `alive` has the seats still in, and `builders` the ones among them who have not stopped. `sides`
    is the number of teams, or of players. The `model` referee gives each verdict at once. With the
    other referees, the builder is asked for the verdict as a move.
    """

    family = "towers"
    deal_lists: ClassVar[Mapping[str, DealList]] = {"bag": BAG, "dice": die(6)}
    # The moves that report what the blocks did, and so decide nothing.
    report_verbs: ClassVar[Collection[Verb]] = (STANDS, FALLS)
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
        self.shares_table = SHARED_TABLE in recipe.given
        self.must_rise = RISING in recipe.given or STOPPING in recipe.given
        self.referee = referee
        self.model: Model | None = None
        super().__init__(players, options, seed=seed, deal=deal, events=events)
        if deal and (strays := self.chance.dealt_items("bag").difference(self.box)):
            raise WordedError(say("box.not_dealt", piece=min(strays)), WORDS)
        if self.referee_traits.uses_model:
            self.use_model()

    def setup(self) -> None:
        self._use_parts(self.ruleset.parts_at(self.options))
        # Each seat's beans. This is the bank's own list, or empty in a game without beans.
        self.beans: list[int] = []
        self.alive = self.builders = self.yet_to_play = tuple(range(self.players))
        self.sides, self.turn, self.last_rise = self.players, 0, 0
        self.has_begun = self.is_last_turn = self.is_last_round = self.plays_again = False
        self.box = box_of(self.options["pieces"])
        self._box_json = box_as_json(self.options["pieces"])
        self.towers: dict[int, tuple[str, ...]] = {}
        self.heights: dict[int, int] = {}
        self.building: Building | None = None
        # At the last collapse: the pieces of the tower built on, and the numbers of all that fell.
        self.last_fallen: tuple[str, ...] = ()
        self.fallen_towers: tuple[int, ...] = ()
        self.reveals = self.open_rolls = 0
        # How well each seat places its pieces, for the model.
        self.care: Sequence[int] = (CAREFUL,) * self.players
        for part in self.parts.values():
            part.setup(self)
        self.bases.call_next(self)

    # The parts

    def _use_parts(self, parts: dict[str, Any]) -> None:
        self.parts: dict[str, Part] = parts
        self.bases: Bases = parts["bases"]
        self.layout: Towers = parts["towers"]
        self.supply: Supply = parts["supply"]
        self.winner: Winner = parts["winner"]
        self.passing: Passing | None = parts.get("passing")
        self.payments: Payments = parts.get("payments", _TO_THE_BANK)
        # `bank` is missing in a game without beans, so only a part that needs BEANS may use it.
        if "bank" in parts:
            self.bank: Bank = parts["bank"]

    def part(self, kind: type[OnePart]) -> OnePart:
        return cast(OnePart, self.parts[kind.role])

    def part_playing(self, verb: Verb) -> Part:
        """Return the part whose move `verb` is."""
        return self.parts[self.ruleset.role_of[verb]]

    @property
    def referee_traits(self) -> RefereeTraits:
        return referee_traits(self.referee)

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
        if not self.supply.has_piece_for(seat):
            self.tell("has_no_piece", seat=seat)
            self.is_last_turn = True
            self.close_turn()
            return
        for part in self.parts.values():
            part.start_turn(self)
        self.resume_turn()

    def resume_turn(self) -> None:
        """Go on to the pieces, unless a part still waits for moves of its own, such as bets."""
        if not self.asked:
            self.offer_pieces()

    def offer_pieces(self) -> None:
        others = self.layout.other_verbs + self.winner.other_verbs
        self.asked[self.turn] = self.supply.turn_verbs(self) + others

    def hand_over(self, seat: int, piece: str) -> None:
        (self.passing or self.layout).hand_over(self, seat, piece)

    def end_turn(self) -> None:
        self.supply.restock(self)
        self.close_turn()

    def close_turn(self) -> None:
        if self.is_ending():
            self.end()
            return
        self.yet_to_play = _without(self.yet_to_play, self.turn)
        if self.is_round_over():
            self.yet_to_play, self.is_last_turn = self.builders, self.is_last_round
            for part in self.parts.values():
                part.after_round(self)
            if self.is_last_round and self.is_last_turn:
                self.end()
                return
        self.pass_turn()

    def is_round_over(self) -> bool:
        return not self.plays_again and self.yet_to_play in ((), (self.turn,))

    def is_last_close(self) -> bool:
        """Return whether closing this turn ends the game, at once or after the last income."""
        return self.is_ending() or (self.is_last_round and self.is_round_over())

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
        return len(self.alive) < self.players and len({s % self.sides for s in self.alive}) <= 1

    def end(self) -> None:
        for part in self.parts.values():
            part.before_end(self)
        self.finish(self.winner.winners(self))

    def tell_result(self) -> None:
        if (score := self.score) is None:
            for seat in self.winners:
                if seat not in self.alive:
                    self.winner.explain_win_while_out(self, seat)
            super().tell_result()
        else:
            self.tell("kept", height=score)

    # Pieces

    def unbuilt_pieces(self, colour: Colour | None = None) -> list[str]:
        built = {piece for tower in self.towers.values() for piece in tower}
        if self.building:
            built.add(self.building.piece)
        box = of_colour(colour, self.box) if colour else self.box
        return [piece for piece in box if piece not in built]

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
        self.building = Building(seat, piece, tower)
        if self.model is None:
            self.asked[seat] = (STANDS, FALLS) if tower in self.towers else (STANDS,)
        elif height := self._modelled(self.model, self.care[seat], self.chance.random):
            self.history.append((seat, STANDS(height)))
            self.stands(seat, height)
        else:
            others = self.model.toppled(self.neighbours_of(tower), self.chance.random)
            self.history.append((seat, move := self.verdict(0, [tower, *others])))
            self.falls(seat, *move.args)

    def _modelled(self, model: Model, care: int, random: Callable[[], float]) -> int:
        assert self.building
        _, piece, tower = self.building
        below, height = self.towers.get(tower, ()), self.heights.get(tower, 0)
        model = model.without_rising() if self.can_stay_low(self.building) else model
        height = model.pile(below, height, care).judge(piece, random)
        return height if height < HEIGHTS.stop else HEIGHTS[-1]

    def neighbours_of(self, tower: int) -> list[int]:
        """Return the other towers that a tower could bring down in its fall."""
        return [other for other in self.towers if other != tower] if self.shares_table else []

    def can_stay_low(self, building: Building) -> bool:
        """Return whether towers must rise, but this piece wins even on a low ledge."""
        may_stay_low = self.must_rise and not self.layout.falls_unless_taller
        return may_stay_low and self.winner.is_won_by(self, building)

    @property
    def fitted_model(self) -> Model:
        """The model for this game's settings and box, whatever its referee is."""
        tremor, is_climbing = self.options["tremor"], self.ruleset.keeps_score
        return model_for(tremor, self.must_rise, self._box_json, None, is_climbing)

    def use_model(self) -> None:
        """Let the model judge from now on, starting with any piece in hand."""
        self.model = self.fitted_model
        if self.building:
            del self.asked[self.building.seat]
            self.build(*self.building)

    def verdict(self, height: int, fallen: Sequence[int]) -> Move:
        """Return the builder's move for a result of the physics."""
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
        if self.is_too_low(height):
            self.fail_to_rise(seat)
            return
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
        for part in self.parts.values():
            part.after_standing(self, built)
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
        assert self.building
        event = "several_fall" if len(towers) > 1 else "falls"
        self.collapse(seat, towers or (self.building.tower,), event)

    def is_too_low(self, height: int) -> bool:
        """Return whether the piece in hand counts as a collapse if its tower is then this tall."""
        assert self.building
        before = self.heights.get(self.building.tower, 0)
        return self.layout.falls_unless_taller and height <= before

    def fail_to_rise(self, seat: int) -> None:
        """Treat as a collapse a piece that stands, but does not make its tower taller."""
        assert self.building
        self.collapse(seat, (self.building.tower,), "too_low")

    def collapse(self, seat: int, towers: tuple[int, ...], event: str) -> None:
        built = self.let_go()
        self.last_fallen, self.fallen_towers = self.towers[built.tower], towers
        fallen = []
        for number in towers:
            fallen.append(self.towers.pop(number))
            self.heights.pop(number, None)
        self.tell(event, seat=seat, piece=built.piece, towers=towers)
        for part in self.parts.values():
            part.after_collapse(self, built, fallen)
        # A part may ask for moves of its own, and then ends the turn itself.
        if not self.asked:
            self.end_turn()

    # Players

    def next_builder(self, seat: int) -> int:
        """Return the next seat after `seat` that still builds."""
        for other in self.builders:
            if other > seat:
                return other
        return self.builders[0]

    def previous_builder(self, seat: int) -> int:
        """Return the nearest seat before `seat` that still builds."""
        return max(self.builders, key=lambda other: (other < seat, other))

    def retire(self, seat: int) -> None:
        """Give `seat` no more turns."""
        self.builders = _without(self.builders, seat)
        self.yet_to_play = _without(self.yet_to_play, seat)

    def put_out(self, seat: int) -> None:
        self.retire(seat)
        self.alive = _without(self.alive, seat)
        self.tell("out", seat=seat)

    def height_of(self, seat: int) -> int:
        """Return the height of a seat's own tower."""
        return self.heights.get(seat + 1, 0)

    def side_of(self, seat: int) -> range:
        """Return the seats that win together with `seat`."""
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
        height = self._modelled(self.fitted_model, CAREFUL, rng.random)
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
        how = "place" if self.referee_traits.has_physics else "report"
        return self._worded(f"prompt.{how}_{what}", "prompt.any", {"piece": piece, "tower": tower})

    def verb_name(self, verb: Verb) -> str:
        # The client has its own controls for our verbs, such as the ring's stepper for `pay`.
        if self.ruleset.rules[verb].own_words and WORDS.has(f"label.{verb.name}"):
            return f"{self.part_playing(verb).kind}:{verb.name}"
        return verb.name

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
        owners = (f"towers.{self.layout.kind}", f"supply.{self.supply.kind}")
        return (f"passing.{self.passing.kind}", *owners) if self.passing else owners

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
        view = self._common_view()
        for part in self.parts.values():
            part.show(self, seat, view)
        return view

    def _common_view(self) -> TowerView:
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
            if self.layout.falls_unless_taller and view["building"]:
                view["building"]["falls_unless_taller"] = True
            referee = self.referee_traits
            if referee.has_real_wood and referee.knows_pieces and view["building"]:
                count = len(self.towers.get(tower, ()))
                likely = likely_heights(self.heights.get(tower, 0), count, count + 1)
                view["building"]["likely"] = list(likely)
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

    # Secrets

    def reveal(self) -> None:
        """Note that a player has just learnt something, so that undo cannot be used to cheat."""
        self.reveals += 1

    def roll_openly(self) -> int:
        """Roll a die in front of everyone."""
        self.open_rolls += 1
        return self.chance.roll()

    def has_revealed_since(self, before: "TowerGame") -> bool:
        """Return whether the move made after `before` may have shown anyone something new.

        A piece that only comes to lie on the table does not count, as another can be drawn instead.
        """
        if self.reveals > before.reveals or self._draws("dice") > before._draws("dice"):
            return True
        has_drawn = self._draws("bag") > before._draws("bag")
        mover = self.ruleset.role_of.get(self.history[len(before.history)][1].verb)
        for role in self.ruleset.plug_in_roles:
            if self.parts[role].calls_reveal:
                continue
            if self._may_have_secrets(role) or before._may_have_secrets(role):
                return True
            if has_drawn and (role == mover or vars(self.parts[role]) != vars(before.parts[role])):
                return True
        return False

    def _draws(self, name: str) -> int:
        return len(self.chance.drawn.get(name, ()))

    def _may_have_secrets(self, role: str) -> bool:
        """Return what a plug-in part declares. If it is silent, look for signs of a secret."""
        part = self.parts[role]
        if part.has_secrets is not None:
            return part.has_secrets
        if vars(part).keys() <= part.values().keys():
            return False
        if part is not self.supply and self._draws("dice") > self.open_rolls:
            return True
        views = [self._common_view() for _ in range(self.players + 1)]
        for seat, view in zip((None, *range(self.players)), views, strict=True):
            for other in self.parts.values():
                other.show(self, seat if other is part else None, view)
        return any(view != views[0] for view in views)

    def is_choice_secret(self, seat: int) -> bool:
        return any(verb in self.ruleset.secret_verbs for verb in self.asked.get(seat, ()))

    def imagine(self, seat: int, rng: Random) -> Self:
        unguessable = [
            role
            for role in self.ruleset.plug_in_roles
            if not self.parts[role].can_redraw_secrets() and self._may_have_secrets(role)
        ]
        if unguessable and not self.building:
            return cast(Self, BlindGame(self, seat))
        twin = super().imagine(seat, rng)
        if unguessable:
            # Placing a piece needs only the towers, so those parts are handed over without state.
            blank = {role: self.ruleset.parts[role].at_table(self.options) for role in unguessable}
            twin._use_parts(twin.parts | blank)
        return twin

    def redraw_secrets(self, seat: int, rng: Random) -> None:
        for part in self.parts.values():
            part.redraw_secrets(self, seat, rng)


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats if other != seat)
