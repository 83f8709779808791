"""What an agent is told, as numbers. The shapes depend only on the game and the players."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, cast, get_args
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from chiche.adapters._actions import Draft, actions_of
from chiche.core.game import Game
from chiche.games.basari.cards import EVENT_KINDS, read_event_card
from chiche.games.basari.gems import COLOURS
from chiche.games.basari.view import Action, BasariView, Phase
from chiche.games.towers.game import TowerGame
from chiche.games.towers.pieces import ALL_PIECES, Colour
from chiche.games.towers.verdicts import HEIGHTS
from chiche.games.towers.view import TowerView

Array = NDArray[np.float32]
Parts = dict[str, Any]
Encoder = Callable[[Any, int], Parts]
# What a view says of pieces, by column. Places count from 1, so that 0 means "not there".
Whereabouts = Iterator[tuple[str | None, dict[str, int]]]

LIMIT = 1e9
HASHED_SIZE = 256
_ROWS = {piece: row for row, piece in enumerate(ALL_PIECES)}
PIECE_COLUMNS = (
    *("tower", "level", "depth", "tower_height", "offered", "slot", "beans", "price"),
    *("line", "place_in_line", "steps", "group", "owned", "for_sale", "in_hand"),
)


def observe(game: Game, seat: int, draft: Draft | None) -> dict[str, Array]:
    """The view of `seat`, and the actions that it has taken towards its move."""
    view: Any = game.view(seat)
    encoders: dict[str, Encoder] = {"basari": _basari, "towers": _towers}
    encode: Encoder = encoders.get(game.family, _hashed)
    begun = draft.begun if draft and draft.seat == seat else ()
    parts = {
        "seat": _one_hot(seat, range(game.players)),
        "begun": np.bincount(np.array(begun, int), minlength=len(actions_of(game.ruleset).names)),
        **encode(view, game.players),
    }
    return {name: np.asarray(part, np.float32) for name, part in parts.items()}


def flattened(parts: Mapping[str, Array]) -> Array:
    return np.concatenate([part.ravel() for part in parts.values()]).clip(-LIMIT, LIMIT)


def rewards(game: Game) -> list[float]:
    """The winners share 1. If rivals end a game with none, everyone does.

    In a game played for height, each gets the score as a share of the greatest that can be told.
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


def _basari(view: BasariView, players: int) -> Parts:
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


def _towers(view: TowerView, players: int) -> Parts:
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
    }


def _in_play(view: TowerView) -> Whereabouts:
    for tower in view["towers"]:
        for level, built in enumerate(tower["pieces"], 1):
            depth = len(tower["pieces"]) - level + 1
            yield built, {"tower": tower["number"], "level": level, "depth": depth}
            yield built, {"tower_height": tower["height"]}
    if auction := view.get("auction"):
        yield auction["piece"], {"for_sale": 1}
    building = view["building"]
    yield building["piece"] if building else view.get("in_hand"), {"in_hand": 1}


def _on_offer(view: TowerView) -> Whereabouts:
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


def _hashed(view: Mapping[str, Any], players: int) -> Parts:
    """For a game from another package: each number, or each word, goes where its path hashes."""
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
