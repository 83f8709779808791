"""The verbs of Basari's move notation."""

from chiche.core.moves import NUMBER, ArgumentKind, Verb
from chiche.games.basari.gems import read_colour, read_gems, spell
from chiche.games.basari.view import Action

ACTION = ArgumentKind("ACTION", str)
COLOUR = ArgumentKind("COLOUR", read_colour)
GEMS = ArgumentKind("GEMS", read_gems, spell)

# These actions can be haggled for or cancelled. The `free` action cannot.
CONTESTED: tuple[Action, ...] = ("money", "event", "gems")
ACTIONS: tuple[Action, ...] = (*CONTESTED, "free")

CHOOSE = {action: Verb(action) for action in ACTIONS}
GUESS = Verb("guess", ACTION, ACTION)
OFFER = Verb("offer", GEMS)
ACCEPT = Verb("accept")
VISIBLE = Verb("visible")
DRAW = Verb("draw")
SWAP = Verb("swap", COLOUR, NUMBER, COLOUR)
TRADE = Verb("trade", COLOUR, GEMS)
TAKE = Verb("take", COLOUR)
PASS = Verb("pass")
