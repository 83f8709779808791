from chiche.physics.types import Placement
from chiche.server.live.peers import Held
from tests.server.rooms import live
from tests.server.tables import started


def test_a_hand_that_another_process_tells_of_ahead_of_its_move_is_shown_after_it():
    with live(started("babel", 2, referee="physics")) as room:
        builder, other = room.join(0), room.join(1)
        room.hear_of_hand(Held(1, Placement((3, 4), (0, 0, 0, 1)), None, None))
        assert other.all("hand") == []
        builder.play(0, "pick w01")
        assert [hand["placement"]["at"] for hand in other.all("hand")] == [[3, 4]]
        assert other.received[-1]["type"] == "hand"
