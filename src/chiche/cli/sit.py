"""`chiche sit`: seat a bot at a live table."""

import json
from dataclasses import replace
from random import Random
from typing import Annotated, Any
from urllib.parse import unquote, urlsplit

import msgspec
import typer
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from chiche import __version__
from chiche.bots.levels import Bot
from chiche.bots.playing import care_of, check_bots, move_of, placement_of, start_physics
from chiche.core.errors import ChicheError, quoted
from chiche.games import new_game
from chiche.games.positions import read_position
from chiche.games.towers.game import TowerGame
from chiche.games.towers.verdicts import referee_traits
from chiche.lab.matches import read_bots
from chiche.physics.types import Body
from chiche.server.links import without_punctuation


def sit(
    link: Annotated[str, typer.Argument(help="The table's invitation.", show_default=False)],
    bot: Annotated[str, typer.Argument(help="module:function, or a level.", show_default=False)],
    name: Annotated[str, typer.Option(help="Its name at the table.")] = "Remote bot",
) -> None:
    """Take a free seat at a table, and have a bot play it to the end."""
    player, *_ = read_bots([bot])
    try:
        with connect(_socket_url(link), max_size=None) as socket:
            winners = _Seat(socket, player).play(name)
    except (OSError, WebSocketException) as error:
        raise ChicheError(f"Lost the table at {quoted(link, 100)}: {error}") from error
    print("Winners:", ", ".join(winners) or "nobody")


def _socket_url(link: str) -> str:
    scheme, host, path, _, _ = urlsplit(link.strip())
    site, found, table = without_punctuation(unquote(path)).rpartition("/t/")
    if not found or scheme not in ("http", "https"):
        raise ChicheError(f"{quoted(link, 100)} is not an invitation, such as http://host/t/table.")
    return f"ws{scheme.removeprefix('http')}://{host}{site}/api/tables/{table}/socket"


class _Seat:
    """A connection that plays one seat of a live table with a bot."""

    def __init__(self, socket: ClientConnection, bot: str | Bot) -> None:
        self._socket, self._bot, self._rng = socket, bot, Random()
        self._table: dict[str, Any] = {}
        self._ticket: int | None = None

    def play(self, name: str) -> list[str]:
        """Take a seat, play until the game is over, and return the winners' names."""
        self._send("hello")
        for text in self._socket:
            match reply := json.loads(text):
                case {"type": "table", "table": table}:
                    if not self._table:
                        self._sit(table, name)
                    self._table = table
                case {"type": "state", "frame": {"over": True, "winners": winners}}:
                    return [self._table["seats"][seat]["name"] for seat in winners]
                case {"type": "state", "frame": {"sights": [sight, *_], "to_move": to_move}}:
                    if sight["seat"] in to_move and sight["ticket"] != self._ticket:
                        self._ticket = sight["ticket"]
                        self._send("ask_position", seat=sight["seat"])
                case {"type": "position"}:
                    self._answer(reply)
                case {"type": "error", "code": code} if code not in ("stale", "over"):
                    words = (part for part in reply["phrase"] if isinstance(part, str))
                    raise ChicheError(f"The table refused ({code}): {''.join(words)}")
        raise ChicheError("The table closed before the game was over.")

    def _sit(self, table: dict[str, Any], name: str) -> None:
        if referee_traits(table["referee"]).has_real_wood:
            raise ChicheError("Bots cannot play with real wood, which this table uses.")
        settings = table["game"], len(table["seats"]), table["options"]
        referee = table["referee"] or "reported"
        self._started = new_game(*settings, referee=referee, recipe=table.get("recipe"))
        check_bots(self._started.ruleset, [self._bot])
        self._send("sit", name=name)

    def _answer(self, position: dict[str, Any]) -> None:
        if position["version"] != __version__:
            raise ChicheError(f"The server has Chiche {position['version']}, not {__version__}.")
        game, seat = read_position(self._started, position["state"], self._rng), position["seat"]
        turn = {"seat": seat, "ticket": position["ticket"]}
        if isinstance(game, TowerGame) and game.building:
            game.care = [care_of(self._bot)] * game.players
            bodies = msgspec.convert(position["bodies"], list[Body])
            physics = replace(start_physics(game), bodies=bodies)
            placement = placement_of(self._bot, game, physics, self._rng)
            self._send("place", placement=msgspec.to_builtins(placement), **turn)
        else:
            self._send("play", move=str(move_of(self._bot, game, seat, self._rng)), **turn)

    def _send(self, kind: str, **fields: object) -> None:
        self._socket.send(json.dumps({"type": kind, **fields}))
