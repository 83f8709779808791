"""One client's socket."""

from collections.abc import Collection
from typing import Protocol

from chiche.core.words import Language
from chiche.server.limits import Client
from chiche.server.protocol import Reply, Showing, encode

# Close codes.
TRY_AGAIN = 1013
SIGNED_OUT = 4401
NO_TABLE = 4404


class SocketWriter(Protocol):
    """The sending side of a socket. No method waits, so a slow client cannot delay others."""

    def send_now(self, text: bytes) -> None: ...

    def close_now(self, code: int) -> None: ...

    def hang_up(self, code: int) -> None: ...

    def drop_flooder(self) -> None: ...


class Connection:
    __slots__ = (
        "client",
        "cookies",
        "first_step",
        "keys",
        "language",
        "seats",
        "showing",
        "shown",
        "socket",
        "wants_calls",
    )

    def __init__(self, socket: SocketWriter, client: Client, cookies: Collection[str] = ()) -> None:
        self.client = client
        self.cookies = cookies
        self.socket = socket
        self.keys: frozenset[str] = frozenset()
        # The seats that the keys hold, which the table's audience keeps up to date.
        self.seats: tuple[int, ...] = ()
        # The step that the game had reached when this connection joined, or -1 before its start.
        self.first_step = -1
        self.language: Language = "en"
        self.showing: Showing | None = None
        # The number of the last frame that the client has finished animating, if it reports that.
        self.shown: int | None = None
        self.wants_calls = False

    def send(self, reply: Reply) -> None:
        self.socket.send_now(encode(reply))
