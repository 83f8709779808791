"""People round a table with a real bag, which the engine cannot see.

They move wood only when an instruction says to, and answer from what lies before them.
"""

from chiche.core.pieces import ALL_PIECES

COLOURS = {"w": "white", "r": "red", "g": "green"}
SETS = {
    70: ALL_PIECES,
    40: (*ALL_PIECES[:30], *ALL_PIECES[51:59], *ALL_PIECES[-2:]),
    20: (*ALL_PIECES[:15], *ALL_PIECES[51:55], ALL_PIECES[-1]),
}


class Room:
    def __init__(self, size, rng, risk):
        self.rng, self.risk = rng, risk
        self.bag = list(SETS[size])
        rng.shuffle(self.bag)
        self.table, self.row, self.ring, self.lines = [], [], [], []
        self.groups, self.towers, self.heights = {}, {}, {}
        self.hands, self.fallen_tower = {}, None
        self.pawn, self.hand, self.source, self.fallen = 0, None, None, []
        self.is_missing = self.needs_both_lots = self.falls_unless_taller = False
        self.obeyed = []
        # What the app has not been told yet, and so may show wrongly: that pieces ran short or were
        # miscounted, and the true heights of the towers that were misread.
        self.has_unreported_pieces, self.misread = False, {}

    def obey(self, instructions):
        for instruction in instructions:
            if not any(instruction is done for done in self.obeyed):
                self.obeyed.append(instruction)
                getattr(self, instruction.key.removeprefix("do."))(**instruction.data)

    def draw(self, count=1, colour=""):
        drawn = [piece for piece in self.bag if piece.startswith(colour)][:count]
        self.bag = [piece for piece in self.bag if piece not in drawn]
        return drawn

    def hold(self, pieces, at=0):
        assert self.hand is None, "A piece is already in hand."
        self.source, self.is_missing = pieces, not pieces
        self.hand = pieces.pop(at) if pieces else None

    def put_on(self, tower, rise):
        assert self.hand, "Nobody was told to take a piece."
        self.towers.setdefault(tower, []).append(self.hand)
        self.heights[tower] = self.heights.get(tower, 0) + rise
        self.hand = None

    # The instructions

    def choose_bases(self, seats):
        for seat in seats:
            self.hold(self.draw(1, "w"))
            self.put_on(seat + 1, 20)

    def set_cuboid(self):
        self.hold(self.draw(1, "w01"))
        self.put_on(1, 30)

    def lay_row(self, count):
        self.row = self.draw(count)
        self.has_unreported_pieces |= len(self.row) < count

    def lay_ring(self, count, whites):
        while len(self.ring) < count:
            if not (drawn := self.draw(1, "w" if len(self.ring) % (whites + 1) else "r")):
                break
            self.ring += drawn

    def lay_table(self):
        self.table = self.draw(len(self.bag))

    def lay_bag(self):
        pass

    def lay_lines(self, count):
        assert not any(self.lines)
        drawn = self.draw(len(self.bag))
        self.lines = [drawn[line::count] for line in range(count)]
        self.has_unreported_pieces |= not all(self.lines)

    def lay_lots(self, table, bag):
        self.table = self.draw(min(table, len(self.bag) // 2), "w")
        self.draw(max(0, sum(piece[0] == "w" for piece in self.bag) - bag), "w")
        self.needs_both_lots = True

    def draft(self, seats, count):
        drawn = self.draw(count * len(seats))
        self.lines = [drawn[seat :: len(seats)] for seat in seats]
        self.has_unreported_pieces |= not all(self.lines)

    def take_slot(self, seat, slot):
        if slot > len(self.row):
            assert self.has_unreported_pieces
            self.hold([])
            return
        assert self.row[slot - 1]
        self.hold([self.row[slot - 1]])
        self.row[slot - 1] = None

    def slide(self, count, draws):
        self.row = list(filter(None, self.row))
        assert len(self.row) + draws >= count >= len(self.row) or self.has_unreported_pieces
        self.row += self.draw(max(0, count - len(self.row)) if draws else 0)
        self.has_unreported_pieces |= len(self.row) < count

    def refill(self, slot):
        assert self.row[slot - 1] is None
        self.has_unreported_pieces |= not self.bag
        self.row[slot - 1 : slot] = self.draw()

    def move_pawn(self, seat, steps):
        if not any(self.ring):
            assert self.has_unreported_pieces
            self.hold([])
            return
        for _ in range(steps):
            ahead = [*range(self.pawn + 1, len(self.ring)), *range(self.pawn + 1)]
            self.pawn = next(place for place in ahead if self.ring[place])
        self.hold([self.ring[self.pawn]])
        self.ring[self.pawn] = None

    def take_any(self, seat):
        self.hold(self.table)

    hold_up = take_any

    def draw_blind(self, seat):
        self.hold(self.bag)

    draw_hidden = draw_blind

    def show_hidden(self, seat):
        assert self.hand

    def split(self, seat, other):
        assert not any(self.groups.values())
        self.is_missing = len(self.bag) < 6
        self.groups = {} if self.is_missing else {seat: self.draw(3), other: self.draw(3)}

    def take_from_group(self, seat):
        assert self.groups[seat]
        self.hold(self.groups[seat])

    def take_head(self, seat, line, place):
        assert self.lines[line - 1] or self.has_unreported_pieces
        self.hold(self.lines[line - 1])
        self.has_unreported_pieces |= not self.lines[line - 1]

    def take_front(self, seat, other):
        self.take_head(seat, other + 1, "row")

    def clear_fallen(self, to):
        {"bag": self.bag, "table": self.table, "box": []}[to].extend(self.fallen)
        self.fallen = []

    clear_rest = clear_fallen

    def deal_hands(self, seats, count):
        self.hands = {seat: self.draw(count) for seat in seats}
        self.has_unreported_pieces |= any(len(hand) < count for hand in self.hands.values())

    def take_from_hand(self, seat):
        self.hold(self.hands[seat])

    def offer_pieces(self, seat, other, count):
        self.hold(self.hands[seat])

    def refill_hand(self, seat, count):
        self.hands[seat] += self.draw(max(0, count - len(self.hands[seat])))

    def keep_bases(self, towers):
        assert towers == [self.fallen_tower]
        self.hold(self.fallen)
        self.put_on(self.fallen_tower, 20)

    def retrieve(self, seat, count):
        self.hands[seat] += [self.fallen.pop() for _ in range(count)]

    def take_down(self, seat):
        del self.towers[seat + 1], self.heights[seat + 1]

    def put_aside(self, seat):
        self.hand = None

    def put_back(self):
        self.source.append(self.hand)
        self.hand = None

    # The answers

    def missing(self, view, moves):
        """The move that says what is missing, if something is."""
        for number, line in enumerate(self.lines, 1):
            if not line and f"empty {number}" in moves:
                return f"empty {number}"
        is_short = len(view.get("row", ())) > len(self.row)
        if self.needs_both_lots:
            is_short = not (self.table and self.bag)
        elif self.hands:
            is_short = "pick" in moves and not self.hands[view["turn"]]
        elif {"auction", "pick"} & set(moves):
            is_short = not (self.bag if view["wood"]["supply"] == "bag" else self.table)
        return "empty" if (is_short or self.is_missing) and "empty" in moves else None

    def answer(self, view, menu):
        moves = [str(choice.move) for choice in menu if not choice.refusal]
        if missing := self.missing(view, moves):
            self.is_missing = False
            return missing
        assert not self.is_missing, "There is no piece, and no way to say so."
        if "ready" in moves:
            return f"ring {len(self.ring)}" if self.ring else "ready"
        if measuring := view["wood"]["measuring"]:
            return f"height {self.heights[measuring['tower']]}"
        if "colour red" in moves:
            piece = self.hand or self.towers[view["building"]["tower"]][-1]
            return f"colour {COLOURS[piece[0]]}"
        if "stands" in moves:
            return self.build(view, moves)
        return self.rng.choice([move for move in moves if not move.startswith("empty")])

    def build(self, view, moves):
        tower = view["building"]["tower"]
        rise = 0 if "level" in moves and self.rng.random() < 0.05 else self.rng.randint(5, 40)
        self.put_on(tower, rise)
        falls = "falls" in moves and self.rng.random() < self.risk
        if falls or (not rise and self.falls_unless_taller):
            self.fallen, self.fallen_tower = self.towers.pop(tower), tower
            del self.heights[tower]
            return "falls" if falls else "level"
        if "reaches" in moves and self.heights[tower] >= view["target"]:
            return "reaches"
        return "stands" if rise else "level"

    # What the screen claims

    def check(self, view):
        assert not view.keys() & {"bag", "offered"}
        building = view["building"]
        for tower in view["towers"]:
            real = self.towers[tower["number"]]
            # The colour of a piece is asked once it is built.
            is_ahead = building and not self.hand and building["tower"] == tower["number"]
            self.same(tower["pieces"], real[:-1] if is_ahead and not self.is_missing else real)
            if tower["is_measured"] and not is_ahead and tower["number"] not in self.misread:
                assert tower["height"] == self.heights[tower["number"]]
        if view["wood"]["is_set_up"] and not self.has_unreported_pieces:
            self.check_supply(view)
        if (auction := view.get("auction")) and auction["colour"]:
            assert auction["colour"] == COLOURS[self.hand[0]]
        if building and self.hand:
            self.same([building["piece"]], [self.hand])
        assert all(stall["piece"] in ("?", None) for stall in view.get("row", ()))
        assert all(line in ([], ["?"]) for line in view.get("lines", ()))

    def check_supply(self, view):
        if "ring" in view:
            self.same(view["ring"]["pieces"], self.ring)
            assert view["ring"]["pawn"] == self.pawn
        # The row is slid and refilled only once the turn is over.
        if "row" in view and all(self.row):
            assert len(view["row"]) == len(self.row)
        for seat in view["alive"] if "hands" in view else ():
            assert len(view["hands"][seat]) == len(self.hands[seat])
        if "lines" in view:
            assert list(map(bool, view["lines"])) == list(map(bool, self.lines))

    def same(self, claimed, real):
        assert len(claimed) == len(real)
        # A miscounted ring gives wrong colours until it is corrected.
        if not (self.ring and self.has_unreported_pieces):
            for claim, piece in zip(claimed, real, strict=True):
                assert claim in (("?", f"{piece[0]}?") if piece else (None,))
