"""Why `hard` chose a move in a tower game. Every figure is one that the choice rested on."""

from math import fsum
from statistics import fmean

from chiche.bots.reasons import percent, reason
from chiche.bots.towers.betting import foreseen
from chiche.bots.towers.duelling import outlook
from chiche.bots.towers.piles import future, pile
from chiche.bots.towers.player import Thought
from chiche.bots.towers.search import HIDDEN_SAMPLES, awarded, is_bidding, is_blind, played
from chiche.core.moves import Move
from chiche.core.words import Message
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import Building
from chiche.games.towers.parts.bets import BET, BET_FALL, Bets
from chiche.games.towers.parts.supplies.bidding import Bidding
from chiche.games.towers.parts.supplies.groups import CHOOSE, FOLLOW, LEAD, SPLIT, Groups
from chiche.games.towers.parts.supplies.hidden import HIDDEN
from chiche.games.towers.parts.supplies.lines import DRAFT, DraftedRows
from chiche.games.towers.parts.supplies.loose import DRAW
from chiche.games.towers.parts.supplies.ring import ROLL
from chiche.games.towers.parts.supplies.supply import PICK
from chiche.games.towers.parts.towers import STOP
from chiche.games.towers.parts.winners import Reds
from chiche.games.towers.pieces import colour_of


def explain(thought: Thought) -> Message:
    game, move = thought.game, thought.move
    if is_bidding(game):
        return _bidding(thought, game)
    if move.verb is DRAW:
        return reason("playouts", games=HIDDEN_SAMPLES, chance=percent(thought.chances[move]))
    if move.verb in (ROLL, HIDDEN):
        return _gamble(thought)
    if move.verb in (BET, BET_FALL):
        return _bet(game, move)
    if move.verb in (SPLIT, CHOOSE, LEAD, FOLLOW):
        return _round_ahead(thought, game)
    if move.verb is DRAFT:
        return reason(
            "draft_awkward" if game.part(DraftedRows).laid[thought.seat] else "draft_base",
            piece=move.args[0],
        )
    if move.verb is STOP:
        height, chance = game.height_of(thought.seat), percent(thought.chances[move])
        going_on = max(odds for other, odds in thought.chances.items() if other != move)
        return reason("stop", height=height, chance=chance, otherwise=percent(going_on))
    return _building(thought)


def _on_tower(thought: Thought, building: Building) -> Message:
    """What a piece would do to the tower that it goes on."""
    game, (seat, piece, number) = thought.game, building
    tower = pile(game, seat, number)
    after = tower.plus(piece)
    data = {
        "piece": piece,
        "other": seat,
        "risk": percent(thought.search.risk(game, building)),
        "life": round(future(after).life),
    }
    if seat != thought.seat:
        return reason("on.theirs" if tower.pieces else "on.their_base", **data)
    if not tower.pieces:
        return reason("on.base", **data)
    if game.shares_table:
        return reason("on.shared", next=percent(after.next_risk()), **data)
    if game.must_rise:
        return reason("on.rising", height=after.height, **data)
    if isinstance(reds := game.winner, Reds) and colour_of(piece) == "red":
        return reason("on.red", reds=reds.counts[seat] + 1, goal=reds.goal(), **data)
    return reason("on.own", **data)


def _building(thought: Thought) -> Message:
    game, seat, move = thought.game, thought.seat, thought.move
    after = played(game, seat, move)
    building = thought.first_build(move)
    assert building
    effect = _on_tower(thought, building)
    if not after.building:
        key = "sell_to_self" if building.seat == seat else "sell_to_other"
        return reason(key, effect=effect, other=building.seat)
    if building.seat != seat or building.tower not in game.towers:
        return effect
    return reason("compared", effect=effect, comparison=_against_safest(thought, building))


def _against_safest(thought: Thought, chosen: Building) -> Message:
    game, seat, risk = thought.game, thought.seat, thought.search.risk
    builds = {
        move: building
        for move in thought.chances
        if (building := thought.first_build(move)) and building.seat == seat
    }
    move, safest = min(builds.items(), key=lambda pair: risk(game, pair[1]))
    if risk(game, safest) > risk(game, chosen) - 0.01:
        return reason("safer.none")
    if dearer := max(0, _beans_after(game, seat, thought.move) - _beans_after(game, seat, move)):
        key = "dearer" if safest.tower in game.towers else "new_tower"
        return reason(f"safer.{key}", piece=safest.piece, beans=dearer)
    mine, other = (pile(game, seat, to).plus(piece) for _, piece, to in (chosen, safest))
    if game.shares_table:
        key = "kinder" if other.next_risk() < mine.next_risk() else "worse_later"
    elif future(other).life < future(mine).life:
        key = "worse_top"
    else:
        key = "expected" if Bets.role in game.parts and game.part(Bets).placed else "worse_later"
    return reason(f"safer.{key}", piece=safest.piece)


def _beans_after(game: TowerGame, seat: int, move: Move) -> int:
    after = played(game, seat, move)
    return after.beans[seat] if after.beans else 0


def _gamble(thought: Thought) -> Message:
    game, seat, search = thought.game, thought.seat, thought.search
    verb = thought.move.verb
    outcomes = (search.rolls if verb is ROLL else search.hidden_sales)(game, seat)
    risk = fmean(search.risk(twin, twin.building) for twin in outcomes if twin.building)
    return reason(verb.name, risk=percent(risk))


def _bidding(thought: Thought, game: TowerGame) -> Message:
    seat, verb = thought.seat, thought.move.verb
    least = game.part(Bidding).least_bid
    if is_blind(game, seat):
        effect = reason("on.unseen")
    else:
        effect = _on_tower(thought, thought.search.next_build(awarded(game, seat)))
    must_open = len(game.asked[seat]) == 1 and thought.limit <= least
    key = "opening" if must_open else verb.name
    return reason(f"auction.{key}", effect=effect, limit=max(0, thought.limit), least=least)


def _bet(game: TowerGame, move: Move) -> Message:
    likely, offer = foreseen(game, [game.turn], move.args[-1]), game.supply.numbered()
    if move.verb is BET:
        number = move.args[0]
        return reason("bet", other=game.turn, piece=offer[number], chance=percent(likely[number]))
    tower = pile(game, game.turn)
    risk = fsum(chance * tower.risk(offer[number]) for number, chance in likely.items())
    return reason("bet_fall", other=game.turn, risk=percent(risk))


def _round_ahead(thought: Thought, game: TowerGame) -> Message:
    seat, search = thought.seat, thought.search
    game = played(game, seat, thought.move)
    while PICK not in game.asked[game.turn]:
        game = search.reply(game)
    losses = outlook(game).falls
    return reason(
        "round",
        pieces=game.part(Groups).groups[seat],
        other=1 - seat,
        risk=percent(losses[seat]),
        theirs=percent(losses[1 - seat]),
    )
