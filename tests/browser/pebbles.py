"""A game with no client code, installed by entry point. It ends in a few moves of a test."""

from chiche import AMOUNT, Game, Option, Verb, lists, plays

TAKE = Verb("take", AMOUNT)


class Pebbles(Game):
    """Take one to three pebbles. Whoever takes the last one wins."""

    id = "pebbles"
    house_rules = (Option.number("pebbles", 9, 1, 99),)

    def setup(self):
        self.pile = self.options["pebbles"]
        self.taken = [0, 0]
        self.ask(0, TAKE)

    @lists(TAKE)
    def amounts(self, seat):
        return (range(1, 4),)

    @plays(TAKE)
    def take(self, seat, amount):
        self.pile = max(0, self.pile - amount)
        self.taken[seat] += amount
        self.tell("{seat:seat} takes {amount}.", seat=seat, amount=amount)
        if self.pile:
            self.ask(1 - seat, TAKE)
        else:
            self.finish([seat])

    def view(self, seat):
        return {"pebbles_left": self.pile, "taken": list(self.taken)}
