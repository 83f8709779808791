"""Explains why `hard` chose a move in a tower game, using only figures that the choice used."""

from math import fsum
from statistics import fmean

from chiche.bots.reasons import LIKELY_ENOUGH, percent, reason
from chiche.bots.towers.betting import predicted_picks
from chiche.bots.towers.evaluators import FULL_HEIGHT
from chiche.bots.towers.passing import left_with
from chiche.bots.towers.piles import forecast, pile, risk_after
from chiche.bots.towers.player import Decision
from chiche.bots.towers.search import awarded, is_bidding
from chiche.bots.towers.shortlist import is_passing, is_stop, played
from chiche.bots.towers.toppling import hands_held, topplers
from chiche.core.moves import Move
from chiche.core.pieces import colour_of
from chiche.core.words import Message
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import Building
from chiche.games.towers.parts.bets import BET, Bets
from chiche.games.towers.parts.collapse import RETRIEVE
from chiche.games.towers.parts.passing import ACCEPT, GIVE_TO
from chiche.games.towers.parts.supplies.bidding import Bidding
from chiche.games.towers.parts.winners import Race

# Below this risk, a collapse is no reason to make a rival build a piece.
REAL_THREAT = 0.1


def explain(decision: Decision) -> Message:
    """Return the reason for a decision, to show as a hint."""
    game, seat, move = decision.game, decision.seat, decision.move
    part = game.part_playing(move.verb)
    if is_bidding(game):
        return _bidding(decision, game)
    if is_passing(game):
        return _passing(decision)
    if isinstance(part, Bets):
        return _bet(game, move)
    if move.verb in game.supply.drafting_verbs:
        key = "base" if not game.supply.drafted(seat) else "awkward" if game.sides > 1 else "steady"
        return reason(f"draft_{key}", piece=move.args[0])
    if move.verb is RETRIEVE:
        return reason("retrieve", piece=move.args[0])
    return _for_height(decision) if game.ruleset.keeps_score else _by_chances(decision)


def _by_chances(decision: Decision) -> Message:
    """Return the reason for a move that was chosen for its chance of winning."""
    game, seat, move = decision.game, decision.seat, decision.move
    part = game.part_playing(move.verb)
    chance = percent(decision.chances[move])
    if (is_roll := move.verb in part.die_verbs) or (
        move.verb in part.blind_verbs and part.has_secrets
    ):
        outcomes = decision.search.outcomes(game, seat, move)
        outcomes = [left_with(twin, seat) if is_passing(twin) else twin for twin in outcomes]
        risks = [decision.search.risk(twin, twin.building) for twin in outcomes if twin.building]
        return reason("roll" if is_roll else "hidden", risk=percent(fmean(risks or [0])))
    if is_stop(game, move.verb):
        going_on = max(
            (odds for other, odds in decision.chances.items() if other != move), default=0
        )
        height = game.height_of(seat)
        if chance <= percent(going_on):
            return reason("stop_narrowly", height=height)
        return reason("stop", height=height, chance=chance, otherwise=percent(going_on))
    if part is game.supply and game.supply.splitting_verbs and move.verb not in game.supply.verbs:
        why = _round_ahead(decision, game)
    else:
        why = _building(decision)
    if not why and decision.chances[move] < max(decision.chances.values()):
        return reason("mixing")
    is_hopeful = decision.chances[move] >= LIKELY_ENOUGH
    return why or (reason("weighed", chance=chance) if is_hopeful else reason("best_chance"))


def _for_height(decision: Decision) -> Message:
    game, move = decision.game, decision.move
    scores = {move: round(odds * FULL_HEIGHT) for move, odds in decision.chances.items()}
    height = game.heights.get(1, 0)
    if is_stop(game, move.verb):
        going_on = max((score for other, score in scores.items() if other != move), default=0)
        if going_on >= height:
            return reason("stop_narrowly", height=height)
        return reason("keep", height=height, otherwise=going_on)
    if building := decision.first_build(move):
        risk = percent(decision.search.risk(game, building))
        return reason("score_with", piece=building.piece, risk=risk, score=scores[move])
    return reason("score", score=scores[move])


def _on_tower(decision: Decision, building: Building) -> Message:
    """Describe what a piece would do to the tower that it goes on."""
    game, (seat, piece, number) = decision.game, building
    tower = pile(game, seat, number)
    after = tower.plus(piece)
    risk, life = decision.search.risk(game, building), round(forecast(after).life)
    data = {"piece": piece, "other": seat, "risk": percent(risk), "life": life}
    if seat != decision.seat:
        key = "their_base" if not tower.pieces else "theirs" if risk >= REAL_THREAT else "their_top"
        return reason(f"on.{key}", **data)
    if not tower.pieces:
        return reason("on.base", **data)
    if game.shares_table:
        return reason("on.shared", next=percent(risk_after(tower, piece)), **data)
    if game.must_rise:
        return reason("on.rising", height=after.height, **data)
    if game.winner.aim == "reds" and colour_of(piece) == game.winner.scoring_colour:
        reds = game.part(Race)
        return reason("on.red", reds=reds.counts[seat] + 1, goal=reds.goal(), **data)
    return reason("on.own", **data)


def _building(decision: Decision) -> Message | None:
    game, seat, move = decision.game, decision.seat, decision.move
    if not (game.winner.aim and (building := decision.first_build(move))):
        return None
    effect, after = _on_tower(decision, building), played(game, seat, move)
    if not (after.building or game.part_playing(move.verb) is game.supply):
        return None
    if move.verb in game.supply.offering_verbs:
        return reason("offer_pieces", effect=effect, other=building.seat, piece=building.piece)
    if is_bidding(after) or (game.passing and building.seat != seat):
        key = "sell_to_self" if building.seat == seat else "sell_to_other"
        return reason(key, effect=effect, other=building.seat)
    if building.seat != seat or building.tower not in game.towers:
        return effect
    return reason("compared", effect=effect, comparison=_against_safest(decision, building))


def _against_safest(decision: Decision, chosen: Building) -> Message:
    """Say why the safest piece was not chosen, if it was not."""
    game, seat, risk = decision.game, decision.seat, decision.search.risk
    builds = {
        move: building
        for move in decision.chances
        if (building := decision.first_build(move)) and building.seat == seat
    }
    builds[decision.move] = chosen
    move, safest = min(builds.items(), key=lambda pair: risk(game, pair[1]))
    if risk(game, safest) > risk(game, chosen) - 0.01:
        return reason("safer.none")
    if dearer := max(0, _beans_after(game, seat, decision.move) - _beans_after(game, seat, move)):
        key = "dearer" if safest.tower in game.towers else "new_tower"
        return reason(f"safer.{key}", piece=safest.piece, beans=dearer)
    mine, other = (pile(game, seat, build.tower) for build in (chosen, safest))
    if game.shares_table:
        is_kinder = risk_after(other, safest.piece) < risk_after(mine, chosen.piece)
        key = "kinder" if is_kinder else "worse_later"
    elif forecast(other.plus(safest.piece)).life < forecast(mine.plus(chosen.piece)).life:
        key = "worse_top"
    else:
        key = "expected" if Bets.role in game.parts and game.part(Bets).placed else "worse_later"
    return reason(f"safer.{key}", piece=safest.piece)


def _beans_after(game: TowerGame, seat: int, move: Move) -> int:
    after = played(game, seat, move)
    return after.beans[seat] if after.beans else 0


def _bidding(decision: Decision, game: TowerGame) -> Message:
    seat, verb = decision.seat, decision.move.verb
    least = game.part(Bidding).least_bid
    building = (
        not game.supply.is_hidden_from(game, seat)
        and decision.search.line(awarded(game, seat))[-1].building
    )
    effect = _on_tower(decision, building) if building else reason("on.unseen")
    must_open = len(game.asked[seat]) == 1 and decision.limit <= least
    key = "opening" if must_open else verb.name
    return reason(f"auction.{key}", effect=effect, limit=max(0, decision.limit), least=least)


def _passing(decision: Decision) -> Message:
    game, seat, move = decision.game, decision.seat, decision.move
    own = decision.search.line(left_with(game, seat))[-1].building
    expected = decision.first_build(move)
    if not (own and expected):
        return reason("best_chance")
    effect = _on_tower(decision, own)
    if move.verb is ACCEPT:
        reward = game.payments.reward(game, seat)
        return reason("passing.reward" if reward else "passing.accept", effect=effect, beans=reward)
    if expected.seat == seat:
        return reason("passing.comes_back", effect=effect)
    if move.verb is GIVE_TO:
        return reason("sell_to_other", effect=_on_tower(decision, expected), other=expected.seat)
    return reason("passing.refuse", effect=effect, other=expected.seat)


def _bet(game: TowerGame, move: Move) -> Message:
    likely, offer = predicted_picks(game, [game.turn], move.args[-1]), game.supply.numbered()
    if move.verb is BET:
        number = move.args[0]
        if likely[number] < LIKELY_ENOUGH:
            return reason("mixing")
        return reason("bet", other=game.turn, piece=offer[number], chance=percent(likely[number]))
    tower = pile(game, game.turn)
    risk = fsum(chance * tower.risk(offer[number]) for number, chance in likely.items())
    if risk < LIKELY_ENOUGH:
        return reason("mixing")
    return reason("bet_fall", other=game.turn, risk=percent(risk))


def _round_ahead(decision: Decision, game: TowerGame) -> Message | None:
    seat = decision.seat
    for ahead in decision.search.line(played(game, seat, decision.move)):
        if game.shares_table and game.supply.verbs[0] in ahead.asked.get(ahead.turn, ()):
            risk, theirs = (percent(topplers(ahead)[each]) for each in (seat, 1 - seat))
            pieces = hands_held(ahead)[seat]
            if risk >= theirs:
                return None
            return reason("round", pieces=pieces, other=1 - seat, risk=risk, theirs=theirs)
    return None
