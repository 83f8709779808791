"""People at a real table who notice things late, misread, leave, concede and undo at random.

Each has their own phone, and acts only on what the table sends to it.
"""

from copy import deepcopy

from chiche.server.tables import commands, facts
from chiche.server.tables.automatic import obvious_move, plays_itself
from chiche.server.tables.keys import key_of
from chiche.server.tables.table import Table


def phone(*seats):
    return frozenset(key_of(f"token {seat}") for seat in seats)


class CarelessGroup:
    """`happened` counts each kind of slip, so that a test can tell that all were tried."""

    def __init__(self, opening, room, happened):
        self.changes, self.room, self.rng, self.happened = [opening], room, room.rng, happened
        self.table = Table.load("table", self.changes)
        # For each entry that could be undone, the room as it was before it.
        self.rooms = []
        self.said = {}
        room.falls_unless_taller = self.game.layout.falls_unless_taller

    @property
    def game(self):
        return self.table.game

    def present(self):
        return [seat for seat, player in self.table.seated() if not player.away]

    def play_out(self):
        self.room.obey(self.game.instructions)
        while True:
            assert len(self.changes) < 5000
            self.check()
            if self.table.is_over and not self.last_words():
                return self.table
            if not self.table.is_over:
                self.step()

    def step(self):
        if self.room.is_missing:
            # Nobody overlooks that they have no piece to build or to sell.
            self.room.is_missing = False
            self.correct("empty", "missing piece")
            return
        slips = (self.undo, self.leave, self.come_back, self.concede, self.miscount)
        if self.rng.random() < 0.2 and self.rng.choice(slips)():
            return
        if not (self.rng.random() < 0.25 and (self.correct_pieces() or self.correct_height())):
            self.move()

    def last_words(self):
        """Sometimes the end is undone, or a height is corrected after it."""
        self.room.is_missing = False
        return (self.rng.random() < 0.3 and self.undo()) or self.correct_height()

    def store(self, change):
        self.changes.append(facts.decode_facts(facts.encode_facts(change)))
        self.table = self.table.after(self.changes[-1])

    def enter(self, change, room_before):
        self.rooms.append(room_before)
        self.store(change)
        self.follow_the_screen()

    def follow_the_screen(self):
        while seats := [seat for seat in self.table.to_move if plays_itself(self.table, seat)]:
            self.store([obvious_move(self.table, seats[0])])
        if not self.table.is_over:
            self.room.obey(each for each in self.game.instructions if each.key != "do.reverse")

    def copy_of_room(self):
        memo = {id(each): each for each in (self.rng, *self.room.obeyed)}
        return deepcopy(self.room, memo)

    def check(self):
        game = self.game
        messages = [*game.instructions, *(choice.label for choice in game.corrections(0))]
        self.said |= {each.key: each for each in (*messages, *self.table.last_events)}
        if game.over:
            return
        view = game.view(None)
        self.room.check(view)
        assert min(game.beans, default=0) >= 0
        assert self.table.to_move
        for seat in self.table.borrowed_seats:
            assert not any(choice.move.verb.name == "bet" for choice in game.menu(seat))
        if game.building and not game.ruleset.is_cooperative and "falls" in self.moves():
            assert len({seat % game.sides for seat in game.alive}) > 1

    def moves(self):
        return [str(each.move) for seat in self.table.to_move for each in self.game.menu(seat)]

    def assert_nothing_is_repeated(self):
        if self.game.is_set_up:
            for instruction in self.game.instructions:
                assert not any(instruction is done for done in self.room.obeyed), instruction

    # Ordinary moves, with ordinary mistakes

    def move(self):
        room, before = self.room, self.copy_of_room()
        seat = self.rng.choice(self.table.to_move)
        view, menu = self.game.view(seat), self.game.menu(seat)
        if self.rng.random() < 0.7:
            menu = [choice for choice in menu if choice.move.verb.name != "empty"]
        move = room.answer(view, menu)
        if move.startswith("height"):
            tower = view["wood"]["measuring"]["tower"]
            room.misread.pop(tower, None)
            if self.rng.random() < 0.3:
                room.misread[tower], move = (
                    room.heights[tower],
                    f"height {self.rng.randint(1, 600)}",
                )
        elif move.startswith("ring") and self.rng.random() < 0.5:
            room.has_unreported_pieces, move = True, f"ring {self.rng.randint(4, 32)}"
        player = self.rng.choice(self.present()) if seat in self.table.borrowed_seats else seat
        ticket = self.table.tickets[seat]
        self.enter(commands.play(self.table, phone(player), seat, ticket, move), before)

    def miscount(self):
        """Someone says that the bag is empty when it is not."""
        if "left" not in self.offered() or self.game.supply.kind != "row" or len(self.room.row) < 4:
            return False
        before = self.copy_of_room()
        self.room.has_unreported_pieces = True
        return self.correct("left 3", "miscount", before)

    # Corrections

    def offered(self):
        return {choice.move.verb.name for choice in self.game.corrections(0)}

    def correct(self, move, kind, before=None):
        """Anyone who is there makes the correction, or a winner once the game is over."""
        before = before or self.copy_of_room()
        winners = [seat for seat in self.table.winners if seat in self.present()]
        seat = self.rng.choice(winners or self.present())
        self.happened[kind] += 1
        before.is_missing = kind == "missing piece"
        ticket = self.table.tickets[seat]
        self.enter(commands.play(self.table, phone(seat), seat, ticket, move), before)
        return True

    def correct_pieces(self):
        room, before = self.room, self.copy_of_room()
        if not (room.has_unreported_pieces and self.game.is_set_up):
            return False
        if room.hands:
            return self.correct_a_hand(before)
        if room.lines:
            shown = self.game.view(None)["lines"]
            empty = [n for n, line in enumerate(room.lines, 1) if shown[n - 1] and not line]
            room.has_unreported_pieces = len(empty) > 1
            return bool(empty) and self.correct(f"empty {empty[0]}", "late line", before)
        room.has_unreported_pieces = False
        count = len(list(filter(None, room.ring or room.row)))
        self.correct(f"left {count}", "late ring" if room.ring else "late row", before)
        if room.bag and "refill" in self.offered():
            self.correct("refill", "refill")
        return True

    def correct_a_hand(self, before):
        if not (shown := self.game.view(None).get("hands")):
            # Hands that are refilled are not counted.
            return False
        hands = self.room.hands
        wrong = [seat for seat in self.game.alive if len(shown[seat]) != len(hands[seat])]
        self.room.has_unreported_pieces = len(wrong) > 1
        return bool(wrong) and self.correct(
            f"holds {wrong[0]} {len(hands[wrong[0]])}", "late hand", before
        )

    def correct_height(self):
        room, before = self.room, self.copy_of_room()
        towers = sorted(room.misread.keys() & self.game.measured.keys())
        if not (towers and "remeasure" in self.offered() and self.present()):
            return False
        kind = "height after the end" if self.table.is_over else "height"
        return self.correct(f"remeasure {towers[0]} {room.misread.pop(towers[0])}", kind, before)

    # People who go, and undo

    def leave(self):
        if len(present := self.present()) < 2:
            return False
        seat = self.rng.choice(present)
        self.store(commands.leave(self.table, phone(seat), seat, concede=False))
        self.happened["leave"] += 1
        self.follow_the_screen()
        return True

    def come_back(self):
        away = sorted(self.table.attendance.away - self.table.attendance.conceded)
        if away:
            self.store(commands.come_back(self.table, phone(away[0]), away[0]))
        return bool(away)

    def concede(self):
        seats = [seat for seat, player in self.table.seated() if not player.conceded]
        seat, room, before = self.rng.choice(seats), self.room, self.copy_of_room()
        if self.present() == [seat] or self.rng.random() < 0.5:
            return False
        building = self.game.building
        if building and building.seat == seat and not room.hand:
            # They had built the piece, and not yet given its colour.
            room.hold(room.towers[building.tower], -1)
            room.towers = {number: tower for number, tower in room.towers.items() if tower}
        player = seat if seat in self.present() else self.present()[0]
        self.rooms.append(before)
        self.store(commands.leave(self.table, phone(player), seat, concede=True))
        told = "seat_conceded" if player == seat else "seat_put_out"
        assert self.table.last_events[0].key == told
        self.happened[told] += 1
        if not self.table.is_over:
            self.assert_nothing_is_repeated()
        self.follow_the_screen()
        return True

    def undo(self):
        """Everyone agrees, and they put the wood back as the screen says."""
        if not ((entry := self.table.last_entry) and self.present()):
            return False
        was_over, rolls = self.table.is_over, list(self.game.chance.drawn.get("dice", ()))
        everyone = phone(*range(self.game.players))
        self.store(commands.undo(self.table, everyone, len(self.game.history), agrees=True))
        self.happened["undone concession" if entry.is_concession else "undo"] += 1
        assert self.game.summary() == entry.game.summary()
        assert list(self.game.chance.drawn.get("dice", ())) == rolls
        self.assert_nothing_is_repeated()
        before = self.rooms.pop()
        reversals = [each.data["order"] for each in self.game.instructions if "order" in each.data]
        assert was_over or reversals[::-1] == self.room.obeyed[len(before.obeyed) :]
        self.room = before
        self.follow_the_screen()
        return True
