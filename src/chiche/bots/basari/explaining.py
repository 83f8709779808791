"""The reasons in Basari hints: what an action or some gems would give a player."""

from chiche.bots.basari.actions import ActionValues
from chiche.bots.basari.valuation import Valuation
from chiche.bots.reasons import reason
from chiche.core.words import Message
from chiche.games.basari.gems import COLOURS, NO_GEMS, Gems, spell
from chiche.games.basari.view import Action


def majority_reason(
    valuation: Valuation, seat: int, gems: Gems, giver: int | None = None, given: Gems = NO_GEMS
) -> Message:
    """Say how `seat` would rank in the colour that `gems` help most.

    The gems come from `giver`, or else from the reserve, and `given` is what `seat` pays for them.
    """
    numbers = gems - given
    gained = [colour for colour, more in enumerate(numbers) if more > 0]
    if not gained:
        return reason("standing.same")
    colour = max(
        gained, key=lambda colour: valuation.colour_gain(seat, colour, numbers[colour])[seat]
    )
    held = [hand[colour] for hand in valuation.game.hands]
    if giver is not None:
        held[giver] -= numbers[colour]
    mine = held.pop(seat) + numbers[colour]
    place = "ahead" if mine > max(held) else "level" if mine == max(held) else "behind"
    return reason(
        f"standing.{place}",
        colour=COLOURS[colour],
        mine=mine,
        theirs=max(held),
        payout=valuation.payouts[colour],
    )


def action_reason(values: ActionValues, seat: int, action: Action) -> Message:
    """Say what an action would give `seat`."""
    game = values.game
    assert game.event_card
    if action == "gems":
        gems = game.available(game.card_of(seat).gems)
        return reason("brings.gems", gems=spell(gems), effect=majority_reason(values, seat, gems))
    value = max(0, round(values.action_gain(seat, action)[seat]))
    return reason(f"brings.{action}", value=value, event=game.event_card.name)
