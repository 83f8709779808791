"""The moves that every real-wood game has. Each supply's own are declared with that supply."""

from chiche.core.moves import AMOUNT, NUMBER, Verb

READY = Verb("ready")
IT_STANDS = Verb("stands")
NO_TALLER = Verb("level")
REACHES = Verb("reaches")
HEIGHT = Verb("height", AMOUNT)
# Corrects the last height given for a tower.
REMEASURE = Verb("remeasure", NUMBER, AMOUNT)
# Ends the game without building the piece in hand, because the last rival has gone.
END = Verb("end")
