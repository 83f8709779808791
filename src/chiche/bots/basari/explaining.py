"""What an action or some gems would bring, in a player's words."""

from chiche.bots.basari.actions import ActionValues
from chiche.bots.basari.valuation import Valuation
from chiche.bots.reasons import reason
from chiche.core.words import Message
from chiche.games.basari.gems import COLOURS, NO_GEMS, Gems, spell
from chiche.games.basari.view import Action


def majority_reason(
    valuation: Valuation, seat: int, gems: Gems, giver: int | None = None, given: Gems = NO_GEMS
) -> Message:
    """Where `gems`, got from `giver` and for `given`, leave `seat` in the colour they help most."""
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
    """What an action would bring to `seat`."""
    game = values.game
    assert game.event_card
    if action == "gems":
        gems = game.available(game.card_of(seat).gems)
        return reason("brings.gems", gems=spell(gems), effect=majority_reason(values, seat, gems))
    value = max(0, round(values.action_gain(seat, action)[seat]))
    return reason(f"brings.{action}", value=value, event=game.event_card.name)
