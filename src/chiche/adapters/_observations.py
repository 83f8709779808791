"""Encoding a seat's view as arrays, whose shapes depend only on the game and its player count."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, cast, get_args
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from chiche.adapters._actions import PartialMove, actions_of
from chiche.core.game import Game
from chiche.core.pieces import ALL_PIECES, Colour
from chiche.games.basari.cards import EVENT_KINDS, read_event_card
from chiche.games.basari.gems import COLOURS
from chiche.games.basari.view import Action, BasariView, Phase
from chiche.games.towers.game import TowerGame
from chiche.games.towers.verdicts import HEIGHTS
from chiche.games.towers.view import TowerView

Array = NDArray[np.float32]
Features = dict[str, Any]
Encoder = Callable[[Any, int], Features]
# Pairs of a piece and values for its columns. Positions count from 1, so that 0 means "not there".
PieceFeatures = Iterator[tuple[str | None, dict[str, int]]]

LIMIT = 1e9
HASHED_SIZE = 256
_ROWS = {piece: row for row, piece in enumerate(ALL_PIECES)}
PIECE_COLUMNS = (
    *("tower", "level", "depth", "tower_height", "offered", "slot", "beans", "price"),
    *("line", "place_in_line", "steps", "group", "owned", "for_sale", "in_hand"),
)


def observe(game: Game, seat: int, pending: PartialMove | None) -> dict[str, Array]:
    """Return named arrays for the view of `seat` and the actions of its unfinished move."""
    view: Any = game.view(seat)
    encoders: dict[str, Encoder] = {"basari": _basari, "towers": _towers}
    encode: Encoder = encoders.get(game.family, _hashed)
    begun = pending.begun if pending and pending.seat == seat else ()
    parts = {
        "seat": _one_hot(seat, range(game.players)),
        "begun": np.bincount(np.array(begun, int), minlength=len(actions_of(game.ruleset).names)),
        **encode(view, game.players),
    }
    return {name: np.asarray(part, np.float32) for name, part in parts.items()}


def flattened(parts: Mapping[str, Array]) -> Array:
    return np.concatenate([part.ravel() for part in parts.values()]).clip(-LIMIT, LIMIT)


def rewards(game: Game) -> list[float]:
    """Return each seat's reward. The winners share 1, and in a draw all the seats do.

    A cooperative game that is lost gives 0. In a game played for height, each seat gets the score
    as a share of the greatest height that can be reported.
    """
    if isinstance(game, TowerGame) and game.score is not None:
        return [game.score / HEIGHTS[-1]] * game.players
    is_draw = game.over and not game.ruleset.is_cooperative
    winners = game.winners or (range(game.players) if is_draw else ())
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(game.players)]


def _one_hot(value: object, values: Sequence[object]) -> list[bool]:
    return [value == other for other in values]


def _gems(text: str) -> list[int]:
    return [text.count(colour) for colour in COLOURS]


def _basari(view: BasariView, players: int) -> Features:
    haggle, actions = view["haggle"], get_args(Action)
    traders = [
        [
            trader["money"],
            *_gems(trader["gems"]),
            trader["certificates"],
            *_gems(trader["dividends"]),
            trader["card"]["money"] if trader["card"] else 0,
            *_gems(trader["card"]["gems"] if trader["card"] else ""),
            trader["has_chosen"],
            *_one_hot(trader["action"], actions),
            *(bit for guess in trader["guess"] or ("", "") for bit in _one_hot(guess, actions)),
            seat == view["active"],
            haggle is not None and seat in haggle["seats"],
            haggle is not None and seat == haggle["offered_by"],
            *(lead["share"] * (seat in lead["leaders"]) for lead in view["majorities"]),
            view["certificate_shares"][seat],
        ]
        for seat, trader in enumerate(view["traders"])
    ]
    return {
        "phase": _one_hot(view["phase"], get_args(Phase)),
        "clock": [view["round"], view["rounds"], view["turn"], view["turns"]],
        "traders": traders,
        "reserve": _gems(view["reserve"]),
        "event_card": _event_card(view["event_card"]),
        "settling": _one_hot(view["settling"], actions),
        "offer": _gems(haggle["offer"] if haggle else ""),
        "payouts": [*(lead["payout"] for lead in view["majorities"]), *view["certificate_payouts"]],
    }


def _event_card(text: str | None) -> list[int]:
    kind, detail, written = read_event_card(text) if text else ("", 0, "")
    colours = detail if isinstance(detail, str) else written
    return [*_one_hot(kind, EVENT_KINDS), detail if kind == "money" else 0, *_gems(colours)]


def _towers(view: TowerView, players: int) -> Features:
    pieces = np.zeros((len(ALL_PIECES), len(PIECE_COLUMNS)), np.float32)
    for piece, columns in (*_in_play(view), *_on_offer(view)):
        for column, value in columns.items() if piece else ():
            pieces[_ROWS[cast("str", piece)], PIECE_COLUMNS.index(column)] = value
    auction, building = view.get("auction"), view["building"]
    return {
        "table": [
            view.get("bag", 0),
            view.get("income_step", 0),
            view.get("goal") or view.get("target", 0),
            building["tower"] if building else 0,
            *_one_hot(auction and auction["kind"], ("have", "refuse")),
            auction is not None and auction["is_hidden"],
            *_one_hot(auction and auction["colour"], get_args(Colour)),
        ],
        "builders": [_builder(view, seat) for seat in range(players)],
        "pieces": pieces,
        **_optional_parts(view, players),
    }


def _optional_parts(view: TowerView, players: int) -> Features:
    """Return the arrays that only recipes with certain parts have."""
    features: Features = {}
    if passing := view.get("passing"):
        holders = passing["holders"]
        features["passes"] = [passing["passes"]]
        features["holders"] = [[[s] == holders[-1:], holders.count(s)] for s in range(players)]
    if "on_piece" in view:
        features["on_piece"] = view["on_piece"]
    if "to_retrieve" in view:
        features["to_retrieve"] = [view["to_retrieve"]]
    if "round" in view:
        features["clock"] = [view["round"], view["rounds"]]
    return features


def _in_play(view: TowerView) -> PieceFeatures:
    for tower in view["towers"]:
        for level, built in enumerate(tower["pieces"], 1):
            depth = len(tower["pieces"]) - level + 1
            yield built, {"tower": tower["number"], "level": level, "depth": depth}
            yield built, {"tower_height": tower["height"]}
    for number, hand in enumerate(view.get("hands", ()), 1):
        for held in hand:
            yield held, {"group": number, "owned": 1}
    if auction := view.get("auction"):
        yield auction["piece"], {"for_sale": 1}
    building = view["building"]
    yield building["piece"] if building else view.get("in_hand"), {"in_hand": 1}


def _on_offer(view: TowerView) -> PieceFeatures:
    for offered in view.get("offered", ()):
        yield offered, {"offered": 1}
    for slot, stall in enumerate(view.get("row", ()), 1):
        yield stall["piece"], {"slot": slot, "beans": stall.get("beans", 0)}
        yield stall["piece"], {"price": stall.get("price", 0)}
    for number, line in enumerate(view.get("lines", ()), 1):
        for place, lined in enumerate(line, 1):
            yield lined, {"line": number, "place_in_line": place}
    for number, group in enumerate(view.get("groups", ()), 1):
        for grouped in group["pieces"]:
            yield grouped, {"group": number, "owned": group["owner"] is not None}
    if ring := view.get("ring"):
        for steps, place in enumerate(ring["steps"], 1):
            yield ring["pieces"][place], {"steps": steps}


def _builder(view: TowerView, seat: int) -> list[int]:
    tower = next((tower for tower in view["towers"] if tower["owner"] == seat), None)
    bet = next((bet for bet in view.get("bets", ()) if bet["seat"] == seat), None)
    auction = view.get("auction")
    bid = auction["bids"][seat] if auction else None
    return [
        seat in view["alive"],
        seat == view["turn"],
        view["beans"][seat] if "beans" in view else 0,
        view["scores"][seat] if "scores" in view else 0,
        tower["height"] if tower else 0,
        tower.get("income", 0) if tower else 0,
        tower is not None and tower.get("locked", False),
        bid is not None,
        bid or 0,
        auction is not None and seat in auction["passed"],
        bet is not None and bet["is_placed"],
        (bet and bet["stake"]) or 0,
        bet["on"] if bet and isinstance(bet["on"], int) else 0,
        bet is not None and bet["on"] == "fall",
    ]


def _hashed(view: Mapping[str, Any], players: int) -> Features:
    """Encode the view of an unknown game by feature hashing, with the path of each value as key."""
    features = np.zeros(HASHED_SIZE)
    for path, value in _leaves(view, ""):
        features[crc32(path.encode()) % HASHED_SIZE] += value
    return {"view": features}


def _leaves(value: object, path: str) -> Iterator[tuple[str, float]]:
    if isinstance(value, Mapping | list | tuple):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _leaves(item, f"{path}/{key}")
    elif isinstance(value, int | float):
        yield path, value
    else:
        yield f"{path}={value}", 1
