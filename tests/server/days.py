"""Days whose tower is known beforehand, and players who try them."""

from contextlib import contextmanager

from chiche.server.storage.database import open_database, writing
from chiche.server.storage.schema import days
from tests.serving import UPRIGHT

# Its first pieces are a brick, a small cube and a prism. The base is 30 mm tall.
SEED = "0" * 30 + "1f"
FIRST_ROW = ["w02", "w10", "w30"]
BRICK, CUBE = 1, 2
BOT_HEIGHT = 250


@contextmanager
def connection_to(server):
    engine = open_database(server.database)
    with writing(engine) as connection:
        yield connection
    engine.dispose()


def plan(server, *dates, bot_height=BOT_HEIGHT):
    """With a height already noted, `hard` has nothing to do."""
    with connection_to(server) as connection:
        rows = [{"day": day, "seed": SEED, "bot_height": bot_height} for day in dates]
        connection.execute(days.insert(), rows)


def start(player, hours=0):
    """Sit at today's table, from a zone so many hours ahead of UTC."""
    return player.join(player.post("daily/try", offset_minutes=60 * hours)["table"])


def build(guest, slot, x=0):
    guest.play(0, f"take {slot}")
    placement = {"at": [x, 0], "turn": UPRIGHT}
    guest.do("place", seat=0, ticket=guest.sight(0)["ticket"], placement=placement)
    return guest


def stop(guest):
    """Gives the score that the table tells."""
    guest.play(0, "stop")
    return guest.view["score"]
