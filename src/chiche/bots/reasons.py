"""The words of hints."""

from pathlib import Path

from chiche.core.words import Words
from chiche.games.basari import cards
from chiche.games.towers import pieces

WORDS = Words(*(Path(file).parent for file in (cards.__file__, pieces.__file__, __file__)))
