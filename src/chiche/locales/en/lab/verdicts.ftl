share = { $value }% ({ $low }–{ $high })
height = { $value } mm ({ $low }–{ $high })

## Who has the edge

fair =
    { $team ->
        [true] No team has an edge: each is within { $points } points of { $fair }%.
       *[false] No seat has an edge: each is within { $points } points of { $fair }%.
    }
unfair =
    { $team ->
        [true] Team { $best } has the edge. It wins { $wins } of games and team { $worst } only { $few }, where { $fair }% is an equal share.
       *[false] Seat { $best } has the edge. It wins { $wins } of games and seat { $worst } only { $few }, where { $fair }% is an equal share.
    }
unsettled =
    { $team ->
        [true] Team { $number }
       *[false] Seat { $number }
    } does best, with { $wins } of the wins, which may be luck. About { $more } more games would tell.
together-open = It can go either way: played together, it is won in { $wins } of games.
together-too_hard = It is too hard: played together, it is won in only { $wins } of games.
together-too_easy = It is too easy: played together, it is won in { $wins } of games.
together-unsettled = Played together, it is won in { $wins } of games. About { $more } more games would tell whether that is a fair challenge.

## How it plays

length = A game should last about { COUNT($minutes, "minutes") }, and mostly from { $short } to { $long }.
no_waiting = Nobody sits out: all play to the end.
waiting_out = In { $often }% of games someone sits out, the first of them for about { COUNT($minutes, "minutes") }.
dumb-wins = A dumb strategy wins. { WORD($strategy, "strategy") } wins { $wins } of games, against { $usual }% for thoughtful play.
dumb-even = A dumb strategy may hold its own. { WORD($strategy, "strategy") } wins { $wins } of games, against { $usual }% for thoughtful play.
dumb-loses = The dumb strategies lose. { WORD($strategy, "strategy") }, the better one, wins { $wins } of games, against { $usual }% for thoughtful play.
strategy-first = Always taking the first move on offer
strategy-last = Always taking the last move on offer
lead = The lead changes { NUMBER($changes) } times a game, and whoever leads at halfway wins { $wins }% of the time.
skill =
    { $together ->
        [true] { $pays }: weaker players win { $wins }% of games, and better ones { $usual }%.
       *[false] { $pays }: a better player among weaker ones wins { $wins }%, where luck would give { $usual }%.
    }
skill-pays = Skill pays
skill-unclear = No sign that skill pays
skill-hurts = The weaker bot does better

## Games played for height

score-open = The mean score is { $score }. The risk is real: the tower is kept in { $wins } of games.
score-too_hard = The mean score is { $score }. It is too hard: the tower is kept in only { $wins } of games.
score-too_easy = The mean score is { $score }. There is little to fear: the tower is kept in { $wins } of games.
score-unsettled = The mean score is { $score }, and the tower is kept in { $wins } of games. About { $more } more games would tell whether that is a fair challenge.
score-dumb-wins = A dumb strategy does better. { WORD($strategy, "strategy") } scores { $score }, against { $usual } mm for thoughtful play.
score-dumb-even = A dumb strategy may hold its own. { WORD($strategy, "strategy") } scores { $score }, against { $usual } mm for thoughtful play.
score-dumb-loses = The dumb strategies do worse. { WORD($strategy, "strategy") }, the better one, scores { $score }, against { $usual } mm for thoughtful play.
score-skill = { $pays }: weaker players score { $score } mm, and better ones { $usual } mm.

count-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
