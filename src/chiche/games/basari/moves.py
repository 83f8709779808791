"""Basari's moves, as they are written."""

from chiche.core.moves import NUMBER, Kind, Verb
from chiche.games.basari.gems import read_colour, read_gems, spell
from chiche.games.basari.view import Action

ACTION = Kind("ACTION", str)
COLOUR = Kind("COLOUR", read_colour)
GEMS = Kind("GEMS", read_gems, spell)

# The actions that can be haggled for or cancelled, unlike `free`.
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
