"""Says why one move in a tower game was better than another."""

from statistics import fmean
from typing import NamedTuple

from chiche.bots.reasons import percent
from chiche.bots.towers.betting import predicted_picks
from chiche.bots.towers.hints import REAL_THREAT
from chiche.bots.towers.piles import forecast, pile, risk_after
from chiche.bots.towers.player import Decision
from chiche.bots.towers.search import is_bidding
from chiche.bots.towers.shortlist import is_passing, is_stop, played
from chiche.core.moves import Move
from chiche.core.pieces import colour_of
from chiche.core.words import Message
from chiche.games.towers.game import TowerGame
from chiche.games.towers.part import Building
from chiche.games.towers.parts.bets import BET, Bets
from chiche.games.towers.parts.supplies.bidding import BID
from chiche.review.texts import compare_chances, remark
from chiche.review.tower_chances import SCORE_UNIT

# A reason quotes two risks only if they differ by this many points.
TELLING_DIFFERENCE = 3
# A reason quotes how many more pieces two towers should take only if they differ by this factor.
LONGER_LIFE = 1.15


class Option(NamedTuple):
    """A move, and the chance of winning, or the score, that it gives the seat that makes it."""

    move: Move
    chance: float


def are_bets_placed(game: TowerGame) -> bool:
    bets = game.parts.get(Bets.role)
    return isinstance(bets, Bets) and bool(bets.placed)


def explain(decision: Decision, made: Option, best: Option) -> Message:
    """Name a difference that favours `best`, or else compare what the two moves lead to."""
    game, seat = decision.game, decision.seat
    if is_bidding(game):
        why = _bidding(decision, made.move, best.move)
    elif isinstance(game.part_playing(made.move.verb), Bets):
        why = _betting(decision, made.move, best.move)
    elif is_stop(game, made.move.verb) or is_stop(game, best.move.verb):
        why = _stopping(decision, made.move)
    else:
        why = _taking(decision, made.move, best.move)
    if why:
        return why
    if game.ruleset.keeps_score:
        worse, better = (round(each.chance * SCORE_UNIT) for each in (made, best))
        return remark("ahead_score", worse=worse, better=better)
    return compare_chances(seat, made.chance, best.chance)


def _taking(decision: Decision, move: Move, best: Move) -> Message | None:
    """Compare two ways to get a piece built: by what they lead to, and by their price."""
    causes = (cause(decision, move, best) for cause in (_building, _foreseen, _threat))
    why, beans = next(filter(None, causes), None), _extra_price(decision, move, best)
    if beans <= 0:
        return why
    return remark("also_dearer" if why else "dearer", why=why, seat=decision.seat, beans=beans)


def _bidding(decision: Decision, move: Move, best: Move) -> Message | None:
    game, seat, limit = decision.game, decision.seat, max(0, decision.limit)
    cheapest = game.bid_up_to(seat, -1)
    if move.verb is BID and move.args[0] > limit:
        return remark("overbid", seat=seat, bid=move.args[0], limit=limit)
    if move.verb is BID and best.verb is BID and move.args[0] > best.args[0]:
        return remark("jumped", bid=move.args[0], better=best.args[0])
    is_buying = BID in game.asked[seat]
    if move == cheapest and limit:
        return remark("underbid" if is_buying else "should_refuse", seat=seat, limit=limit)
    return None if is_buying or best != cheapest else remark("should_build", seat=seat)


def _betting(decision: Decision, move: Move, best: Move) -> Message | None:
    game = decision.game
    if move.verb is not BET:
        return None
    likely, (number, stake) = predicted_picks(game, [game.turn], move.args[-1]), move.args
    data = {"other": game.turn, "piece": game.supply.numbered()[number], "stake": stake}
    if best.verb is not BET:
        return None
    if best.args[0] == number:
        return remark("staked_too_much" if best.args[1] < stake else "staked_too_little", **data)
    worse, better = (percent(likely.get(each, 0)) for each in (number, best.args[0]))
    if better - worse < TELLING_DIFFERENCE:
        return None
    other_piece = game.supply.numbered()[best.args[0]]
    return remark("long_shot", worse=worse, better=better, other_piece=other_piece, **data)


def _foreseen(decision: Decision, move: Move, best: Move) -> Message | None:
    """Say so if the rivals were likelier to have bet on the piece that was taken."""
    game = decision.game
    if not (are_bets_placed(game) and move.args and best.args):
        return None
    likely, offer = predicted_picks(game, game.part(Bets).placed), game.supply.numbered()
    worse, better = (percent(likely.get(each.args[0], 0)) for each in (move, best))
    if worse - better < TELLING_DIFFERENCE or best.args[0] not in offer:
        return None
    pieces = {"piece": offer[move.args[0]], "other_piece": offer[best.args[0]]}
    return remark("foreseen", worse=worse, better=better, **pieces)


def _stopping(decision: Decision, move: Move) -> Message:
    game, seat = decision.game, decision.seat
    height = pile(game, seat).height
    key = "stopped_early" if is_stop(game, move.verb) else "should_stop"
    return remark(key, height=height)


def _building(decision: Decision, move: Move, best: Move) -> Message | None:
    """Compare the builds that two moves lead to."""
    made, better = decision.first_build(move), decision.first_build(best)
    if not (made and better):
        return None
    return (_same_builder if made.seat == better.seat else _other_builder)(decision, made, better)


def _same_builder(decision: Decision, made: Building, better: Building) -> Message | None:
    game = decision.game
    builds = [(pile(game, seat, tower), piece) for seat, piece, tower in (made, better)]
    risks = [percent(tower.risk(piece)) for tower, piece in builds]
    lives = [round(forecast(tower.plus(piece)).life) for tower, piece in builds]
    next_risks = [percent(risk_after(tower, piece)) for tower, piece in builds]
    rises = [tower.plus(piece).height - tower.height for tower, piece in builds]
    is_own = made.seat in game.side_of(decision.seat)
    is_trap = game.shares_table and game.sides > 1

    def because(key: str, figures: list[int]) -> Message:
        pieces = {"piece": made.piece, "other_piece": better.piece}
        return remark(key, seat=made.seat, worse=figures[0], better=figures[1], **pieces)

    if not is_own and risks[1] - risks[0] >= TELLING_DIFFERENCE:
        return because("too_kind", risks)
    if not is_own:
        return because("kind_top", lives) if lives[0] > lives[1] * LONGER_LIFE else None
    if risks[0] - risks[1] >= TELLING_DIFFERENCE:
        return because("risky" if made.piece != better.piece else "risky_tower", risks)
    if made.piece == better.piece:
        return None
    if colour_of(better.piece) == game.winner.scoring_colour != colour_of(made.piece):
        return remark("no_score", piece=made.piece, other_piece=better.piece)
    if is_trap and next_risks[1] - next_risks[0] >= TELLING_DIFFERENCE:
        return because("no_trap", next_risks)
    if not is_trap and lives[1] > lives[0] * LONGER_LIFE:
        return because("poor_top", lives)
    if (game.must_rise or game.sides == 1) and rises[1] > rises[0]:
        return because("low", rises)
    return None


def _other_builder(decision: Decision, made: Building, better: Building) -> Message | None:
    game, side = decision.game, decision.game.side_of(decision.seat)
    risk, other_risk = (decision.search.risk(game, each) for each in (made, better))
    if made.seat in side and risk >= REAL_THREAT:
        return remark("had_to_build", seat=made.seat, piece=made.piece, risk=percent(risk))
    if better.seat not in side and other_risk >= max(risk, REAL_THREAT):
        return remark("spared", other=better.seat, piece=better.piece, risk=percent(other_risk))
    if better.seat in side and made.seat not in side and other_risk < REAL_THREAT:
        if made.piece == better.piece:
            return remark("let_go", seat=better.seat, piece=made.piece, risk=percent(other_risk))
        pieces = {"piece": made.piece, "other_piece": better.piece}
        return remark("gave_away", other=made.seat, seat=better.seat, **pieces)
    return None


def _threat(decision: Decision, move: Move, best: Move) -> Message | None:
    """Say so if the better piece was more awkward, and the rivals could have been left with it."""
    game, seat = decision.game, decision.seat
    pieces = [each.args[0] for each in (move, best) if each.args and each.args[0] in game.box]
    after = played(game, seat, best)
    is_refusal = is_bidding(after) and BID not in after.asked[after.to_move[0]]
    rivals = [pile(game, other) for other in game.builders if other not in game.side_of(seat)]
    if len(pieces) < 2 or not rivals or not (is_passing(after) or is_refusal):
        return None
    worse, better = (percent(fmean(tower.risk(piece) for tower in rivals)) for piece in pieces)
    if better - worse < TELLING_DIFFERENCE:
        return None
    return remark("no_threat", piece=pieces[0], other_piece=pieces[1], worse=worse, better=better)


def _extra_price(decision: Decision, move: Move, best: Move) -> int:
    """Return how many beans fewer the seat has after `move` than after `best`."""
    game, seat = decision.game, decision.seat
    if not game.beans:
        return 0
    return played(game, seat, best).beans[seat] - played(game, seat, move).beans[seat]
