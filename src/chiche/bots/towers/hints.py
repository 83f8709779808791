"""Why `hard` chose a move in a tower game. Every figure is one that the choice rested on."""

from math import fsum
from statistics import fmean

from chiche.bots.reasons import percent, reason
from chiche.bots.towers.betting import foreseen
from chiche.bots.towers.judging import is_known
from chiche.bots.towers.piles import future, pile
from chiche.bots.towers.player import Thought
from chiche.bots.towers.search import awarded, is_bidding, is_blind, part_behind
from chiche.bots.towers.shortlist import played
from chiche.bots.towers.toppling import topplers
from chiche.bots.towers.traits import FULL_HEIGHT
from chiche.core.moves import Move
from chiche.core.words import Message
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import Building
from chiche.games.towers.parts.bets import BET, BET_FALL, Bets
from chiche.games.towers.parts.supplies.bidding import Bidding
from chiche.games.towers.parts.supplies.groups import Groups
from chiche.games.towers.parts.supplies.hidden import HIDDEN
from chiche.games.towers.parts.supplies.lines import DRAFT, DraftedRows
from chiche.games.towers.parts.supplies.ring import ROLL
from chiche.games.towers.parts.supplies.supply import PICK
from chiche.games.towers.parts.towers import STOP
from chiche.games.towers.parts.winners import Reds
from chiche.games.towers.pieces import colour_of


def explain(thought: Thought) -> Message:
    game, seat, move = thought.game, thought.seat, thought.move
    part = part_behind(game, move.verb)
    if is_bidding(game):
        return _bidding(thought, game)
    if isinstance(part, Bets) and move.verb in (BET, BET_FALL):
        return _bet(game, move)
    if isinstance(part, DraftedRows) and move.verb is DRAFT:
        key = "base" if not part.laid[seat] else "awkward" if game.sides > 1 else "steady"
        return reason(f"draft_{key}", piece=move.args[0])
    if game.ruleset.keeps_score:
        return _for_height(thought)
    chance = percent(thought.chances[move])
    if is_known(part) and move.verb in (ROLL, HIDDEN):
        outcomes = thought.search.outcomes(game, seat, move)
        risks = [thought.search.risk(twin, twin.building) for twin in outcomes if twin.building]
        return reason(move.verb.name, risk=percent(fmean(risks or [0])))
    if is_known(part) and move.verb is STOP:
        going_on = max(
            (odds for other, odds in thought.chances.items() if other != move), default=0
        )
        height = game.height_of(seat)
        return reason("stop", height=height, chance=chance, otherwise=percent(going_on))
    if isinstance(part, Groups) and move.verb is not PICK:
        why = _round_ahead(thought, game)
    else:
        why = _building(thought)
    return why or reason("weighed", chance=chance)


def _for_height(thought: Thought) -> Message:
    game, move = thought.game, thought.move
    scores = {move: round(odds * FULL_HEIGHT) for move, odds in thought.chances.items()}
    height = game.heights.get(1, 0)
    if move.verb is STOP:
        going_on = max((score for other, score in scores.items() if other != move), default=0)
        return reason("keep", height=height, otherwise=going_on)
    if building := thought.first_build(move):
        risk = percent(thought.search.risk(game, building))
        return reason("score_with", piece=building.piece, risk=risk, score=scores[move])
    return reason("score", score=scores[move])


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
        return reason("on.shared", next=percent(tower.risk_after(piece)), **data)
    if game.must_rise:
        return reason("on.rising", height=after.height, **data)
    if isinstance(reds := game.winner, Reds) and colour_of(piece) == "red":
        return reason("on.red", reds=reds.counts[seat] + 1, goal=reds.goal(), **data)
    return reason("on.own", **data)


def _building(thought: Thought) -> Message | None:
    game, seat, move = thought.game, thought.seat, thought.move
    if not (is_known(game.winner) and (building := thought.first_build(move))):
        return None
    effect, after = _on_tower(thought, building), played(game, seat, move)
    if not (after.building or part_behind(game, move.verb) is game.supply):
        return None
    if is_bidding(after):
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
    builds[thought.move] = chosen
    move, safest = min(builds.items(), key=lambda pair: risk(game, pair[1]))
    if risk(game, safest) > risk(game, chosen) - 0.01:
        return reason("safer.none")
    if dearer := max(0, _beans_after(game, seat, thought.move) - _beans_after(game, seat, move)):
        key = "dearer" if safest.tower in game.towers else "new_tower"
        return reason(f"safer.{key}", piece=safest.piece, beans=dearer)
    mine, other = (pile(game, seat, build.tower) for build in (chosen, safest))
    if game.shares_table:
        is_kinder = other.risk_after(safest.piece) < mine.risk_after(chosen.piece)
        key = "kinder" if is_kinder else "worse_later"
    elif future(other.plus(safest.piece)).life < future(mine.plus(chosen.piece)).life:
        key = "worse_top"
    else:
        key = "expected" if Bets.role in game.parts and game.part(Bets).placed else "worse_later"
    return reason(f"safer.{key}", piece=safest.piece)


def _beans_after(game: TowerGame, seat: int, move: Move) -> int:
    after = played(game, seat, move)
    return after.beans[seat] if after.beans else 0


def _bidding(thought: Thought, game: TowerGame) -> Message:
    seat, verb = thought.seat, thought.move.verb
    least = game.part(Bidding).least_bid
    building = not is_blind(game, seat) and thought.search.line(awarded(game, seat))[-1].building
    effect = _on_tower(thought, building) if building else reason("on.unseen")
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


def _round_ahead(thought: Thought, game: TowerGame) -> Message | None:
    seat = thought.seat
    for ahead in thought.search.line(played(game, seat, thought.move)):
        if game.shares_table and PICK in ahead.asked.get(ahead.turn, ()):
            risk, theirs = (percent(topplers(ahead)[each]) for each in (seat, 1 - seat))
            pieces = ahead.part(Groups).groups[seat]
            return reason("round", pieces=pieces, other=1 - seat, risk=risk, theirs=theirs)
    return None
