"""Which gems a move brings, and what they do for a majority, in a player's words."""

from chiche.bots.basari.worth import Outlook
from chiche.bots.reasons import reason
from chiche.core.moves import Move
from chiche.core.words import Message
from chiche.games.basari.events import SWAP
from chiche.games.basari.free import TAKE, TRADE
from chiche.games.basari.gems import COLOURS, NOTHING, ONE, Gems, counts


def exchange(move: Move) -> tuple[Gems, Gems]:
    """What a swap, a trade, a free gem or a pass gives and takes."""
    verb, args = move
    if verb is SWAP:
        return ONE[args[0]], ONE[args[2]]
    if verb is TRADE:
        return ONE[args[0]], args[1]
    return NOTHING, ONE[args[0]] if verb is TAKE else NOTHING


def standing(
    outlook: Outlook, seat: int, gems: Gems, giver: int | None = None, given: Gems = NOTHING
) -> Message:
    """Where `gems`, got from `giver` and for `given`, leave `seat` in the colour they help most."""
    numbers = [more - less for more, less in zip(counts(gems), counts(given), strict=True)]
    gained = [colour for colour, more in enumerate(numbers) if more > 0]
    if not gained:
        return reason("standing.same")
    colour = max(
        gained, key=lambda colour: outlook.colour_gain(seat, colour, numbers[colour])[seat]
    )
    held = [counts(hand)[colour] for hand in outlook.game.hands]
    if giver is not None:
        held[giver] -= numbers[colour]
    mine = held.pop(seat) + numbers[colour]
    place = "ahead" if mine > max(held) else "level" if mine == max(held) else "behind"
    return reason(
        f"standing.{place}",
        colour=COLOURS[colour],
        mine=mine,
        theirs=max(held),
        payout=outlook.payouts[colour],
    )
