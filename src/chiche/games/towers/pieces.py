"""How pieces are written in moves and in a record's deal, and the tower games' catalog."""

from pathlib import Path

from chiche.core.deals import DealList
from chiche.core.moves import ArgumentKind
from chiche.core.pieces import read_piece
from chiche.core.words import Words

WORDS = Words(Path(__file__).parent)
PIECE = ArgumentKind("PIECE", read_piece)
PIECES = ArgumentKind("PIECES", read_piece, many=True)
BAG = DealList(read_piece, is_order=True)
