"""One client at one table."""

from typing import Protocol

from chiche.core.words import Language
from chiche.server.limits import Client
from chiche.server.protocol import Reply, Showing, encode

# Close codes.
TRY_AGAIN = 1013
NO_TABLE = 4404


class SocketWriter(Protocol):
    """The sending side of a socket. It never waits, so a slow client holds up nobody."""

    def send_now(self, text: bytes) -> None: ...

    def close_now(self, code: int) -> None: ...

    def hang_up(self, code: int) -> None: ...

    def drop_flooder(self) -> None: ...


class Connection:
    __slots__ = ("client", "keys", "language", "seats", "showing", "shown", "socket")

    def __init__(self, socket: SocketWriter, client: Client) -> None:
        self.client = client
        self.socket = socket
        self.keys: frozenset[str] = frozenset()
        # The seats that the keys hold, which the table's audience keeps up to date.
        self.seats: tuple[int, ...] = ()
        self.language: Language = "en"
        self.showing: Showing | None = None
        # The last frame that its board has finished with, if it says.
        self.shown: int | None = None

    def send(self, reply: Reply) -> None:
        self.socket.send_now(encode(reply))
