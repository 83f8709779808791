### The lab's answers about a variant. A range in brackets is a confidence interval.

percent = { $value }%
share = { $value }% ({ $low }–{ $high })
height = { $value } mm ({ $low }–{ $high })
both = { $first } { $second }
more = About { COUNT($games, "more_games") } would tell.
more-never = It is so close that more games may never tell.

## The verdict, and for whom it holds

verdict-fair = Fair for { $table }
verdict-unfair = Unfair for { $table }
verdict-depends = Unfair for { $table }, to different seats as skill grows
verdict-unclear = No clear edge for { $table }
verdict-balanced = A good challenge for { $table }
verdict-too_easy = Too easy for { $table }
verdict-too_hard = Too hard for { $table }
verdict-open = Not clear yet for { $table }
verdict-dumb = A dumb strategy wins with { COUNT($players, "players") }
table =
    { $kind ->
        [casual] { $players } casual players
        [strong] { $players } strong players
        [bots] { $players } “{ $bot }” bots
       *[any] { COUNT($players, "players") }
    }
among =
    { $kind ->
        [casual] among casual players
        [strong] among strong players
       *[bots] among “{ $bot }” bots
    }

## Who has the edge. $Side starts a sentence, and $side does not.

side =
    { $team ->
        [true] team { $number }
       *[false] seat { $number }
    }
side-first =
    { $team ->
        [true] Team { $number }
       *[false] Seat { $number }
    }
leans-up = has the edge
leans-down = is at a disadvantage
edge-fair =
    { $team ->
        [true] No team
       *[false] No seat
    } has an edge: each is within { COUNT($points, "points") } of { $equal }%{ $has_groups ->
        [true] { " " }over all games, { AND($reaches) }
       *[false] { "" }
    }.
edge-reach = within { $points } { $among }
edge-rules = { $Side } { $leans }, and that comes from the rules. It wins { AND($groups) }, where { $equal }% is an equal share.
edge-wins = { $wins } { $among }
edge-group = { $Side } { $leans } { $among }: it wins { $wins }, where { $equal }% is an equal share.
edge-absent = It wins { $wins } { $among }, where no such edge shows.
edge-unknown = It wins { $wins } { $among }, which does not tell whether the same holds for them.
edge-depends = It depends on who plays: { $first }, while { $second }. An equal share is { $equal }%.
edge-clause = { $side } { $leans } { $among }, with { $wins } of the wins
edge-unclear = Nobody stands out beyond luck. The closest is { $side }, with { $wins } of the wins { $among }, where { $equal }% is an equal share. { $more }

## A shared goal

together-balanced = It can go either way: the goal is reached in { $wins } of games.
together-too_hard = It is too hard: the goal is reached in only { $wins } of games.
together-too_easy = It is too easy: the goal is reached in { $wins } of games.
together-open = The goal is reached in { $wins } of games, which may or may not be a good challenge. { $more }
together-skill = { $outcome }: weaker players win { $result } of games, and better ones { $usual }.

## How it plays

length = A game should last about { COUNT($minutes, "minutes") }{ $varies ->
        [true] , and mostly from { $short } to { $long }
       *[other] { "" }
    }.
no_waiting = Nobody sits out: all play to the end.
waiting_out = In { $often }% of games someone is out, or stops, before the end. The first of them waits about { COUNT($minutes, "minutes") } out of { $length }.
dumb = { $outcome } { WORD($strategy, "strategy") } wins { $result } of games, against { $usual } for thoughtful play.
dumb-wins = A dumb strategy does better.
dumb-even = A dumb strategy may hold its own.
dumb-unclear = These games are too few to rule out a dumb strategy.
dumb-loses = Even the better dumb strategy does worse.
strategy-first = Always taking the first move on offer
strategy-last = Always taking the last move on offer
lead = The lead changes { $changes ->
        [1] once
       *[other] { NUMBER($changes) } times
    } a game, and whoever leads at halfway wins { $wins } of the time.
skill = { $outcome }: a better player among weaker ones wins { $result }, where luck would give { $usual }.
skill-pays = Skill pays
skill-unclear = These games do not tell whether skill pays
skill-hurts = The weaker bot does better

## Games played for height

score-balanced = The mean score is { $score }. The risk is real: the tower stays up in { $wins } of games.
score-too_hard = The mean score is { $score }. It is too hard: the tower stays up in only { $wins } of games.
score-too_easy = The mean score is { $score }. There is little to fear: the tower stays up in { $wins } of games.
score-open = The mean score is { $score }. The tower stays up in { $wins } of games, which may or may not be a good challenge. { $more }
score-dumb = { $outcome } { WORD($strategy, "strategy") } scores { $result }, against { $usual } for thoughtful play.
score-skill = { $outcome }: weaker players score { $result }, and better ones { $usual }.

## Make it fair

handicap-impossible = No handicap can be tried: that needs rivals who start with beans or gems.
handicap-searching = Looking for a handicap
handicap-confirming = Checking a handicap on fresh games
handicap-trying = The seats start with { $proposal }.
handicap-found = A handicap evens it out for { COUNT($players, "players") }
handicap-needless = No handicap is needed for { COUNT($players, "players") }
handicap-none = No handicap found for { COUNT($players, "players") }
handicap-even = No edge shows, among casual players or strong ones. Allowing for luck, each share is within { COUNT($points, "points") } of { $equal }%.
handicap-beans = { AND($amounts) } beans
handicap-gems = { AND($amounts) } gems
handicap-result = When the seats start with { $proposal }, { $team ->
        [true] the teams
       *[false] they
    } win { AND($shares) } of { $games } fresh games.

count-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-more_games =
    { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    }
count-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
