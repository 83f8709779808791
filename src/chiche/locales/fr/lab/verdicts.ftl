percent = { $value } %
share = { $value } % ({ $low }–{ $high })
height = { $value } mm ({ $low }–{ $high })
both = { $first } { $second }
more = Il faudrait environ { COUNT($games, "more_games") } pour le savoir.
more-never = C’est si serré que d’autres parties pourraient ne jamais trancher.

## The verdict, and for whom it holds

verdict-fair = Équitable à { $table }
verdict-unfair = Pas équitable à { $table }
verdict-depends = Pas équitable à { $table }, et cela change avec le niveau
verdict-unclear = Pas d’avantage net à { $table }
verdict-balanced = Un défi bien dosé à { $table }
verdict-too_easy = Trop facile à { $table }
verdict-too_hard = Trop dur à { $table }
verdict-open = Pas encore clair à { $table }
verdict-dumb = Une stratégie bête gagne à { COUNT($players, "players") }
table =
    { $kind ->
        [casual] { COUNT($players, "players") } occasionnels
        [strong] { COUNT($players, "players") } aguerris
        [bots] { $players } robots « { $bot } »
       *[any] { COUNT($players, "players") }
    }
among =
    { $kind ->
        [casual] entre joueurs occasionnels
        [strong] entre joueurs aguerris
       *[bots] entre robots « { $bot } »
    }

## Who has the edge

side =
    { $team ->
        [true] l’équipe { $number }
       *[false] la place { $number }
    }
side-first =
    { $team ->
        [true] L’équipe { $number }
       *[false] La place { $number }
    }
leans-up = est avantagée
leans-down = est désavantagée
edge-fair =
    { $team ->
        [true] Aucune équipe
       *[false] Aucune place
    } n’est avantagée : chacune est à { COUNT($points, "points") } au plus de { $equal } %{ $has_groups ->
        [true] { " " }sur l’ensemble des parties, { AND($reaches) }
       *[false] { "" }
    }.
edge-reach = à { $points } { $among }
edge-rules = { $Side } { $leans }, et cela vient des règles. Elle gagne { AND($groups) }, pour une part égale de { $equal } %.
edge-wins = { $wins } { $among }
edge-group = { $Side } { $leans } { $among } : elle gagne { $wins } des parties, pour une part égale de { $equal } %.
edge-absent = Elle gagne { $wins } { $among }, où rien de tel n’apparaît.
edge-unknown = Elle gagne { $wins } { $among }, ce qui ne dit pas s’il en va de même pour eux.
edge-depends = Cela dépend de qui joue : { $first }, tandis que { $second }. La part égale est de { $equal } %.
edge-clause = { $side } { $leans } { $among }, avec { $wins } des victoires
edge-unclear = Aucun écart ne dépasse ce que donne le hasard. Le plus net est pour { $side }, avec { $wins } des victoires { $among }, pour une part égale de { $equal } %. { $more }

## A shared goal

together-balanced = Rien n’est joué d’avance : on atteint le but dans { $wins } des parties.
together-too_hard = C’est trop dur : on n’atteint le but que dans { $wins } des parties.
together-too_easy = C’est trop facile : on atteint le but dans { $wins } des parties.
together-open = On atteint le but dans { $wins } des parties, sans qu’on puisse dire si le défi est bien dosé. { $more }
together-skill = { $outcome } : des joueurs plus faibles gagnent { $result } des parties, et de meilleurs { $usual }.

## How it plays

length = Une partie devrait durer environ { COUNT($minutes, "minutes") }{ $varies ->
        [true] , le plus souvent entre { $short } et { $long }
       *[other] { "" }
    }.
no_waiting = Personne ne reste sur la touche : tout le monde joue jusqu’au bout.
waiting_out = Dans { $often } % des parties, quelqu’un est éliminé ou s’arrête avant la fin. Le premier attend environ { COUNT($minutes, "minutes") } sur { $length }.
dumb = { $outcome } { WORD($strategy, "strategy") } gagne { $result } des parties, contre { $usual } en réfléchissant.
dumb-wins = Une stratégie bête fait mieux.
dumb-even = Une stratégie bête fait peut-être jeu égal.
dumb-unclear = Il y a trop peu de parties pour écarter une stratégie bête.
dumb-loses = Même la meilleure stratégie bête fait moins bien.
strategy-first = Jouer toujours le premier coup proposé
strategy-last = Jouer toujours le dernier coup proposé
lead = Le meneur change { NUMBER($changes) } fois par partie, et qui mène à mi-parcours gagne dans { $wins } des cas.
skill = { $outcome } : un bon joueur face à de plus faibles gagne { $result } des parties, là où le hasard donnerait { $usual }.
skill-pays = Le talent paie
skill-unclear = Ces parties ne disent pas si le talent paie
skill-hurts = Le robot le plus faible fait mieux

## Games played for height

score-balanced = Le score moyen est de { $score }. Le risque est réel : on sauve la tour dans { $wins } des parties.
score-too_hard = Le score moyen est de { $score }. C’est trop dur : on ne sauve la tour que dans { $wins } des parties.
score-too_easy = Le score moyen est de { $score }. Il y a peu à craindre : on sauve la tour dans { $wins } des parties.
score-open = Le score moyen est de { $score }. On sauve la tour dans { $wins } des parties, sans qu’on puisse dire si le défi est bien dosé. { $more }
score-dumb = { $outcome } { WORD($strategy, "strategy") } rapporte { $result }, contre { $usual } en réfléchissant.
score-skill = { $outcome } : des joueurs plus faibles marquent { $result }, et de meilleurs { $usual }.

## Make it fair

handicap-impossible = Impossible d’essayer un handicap : il faut des adversaires qui commencent avec des haricots ou des pierres.
handicap-searching = Recherche d’un handicap
handicap-confirming = Vérification sur de nouvelles parties
handicap-trying = Les places commencent avec { $proposal }.
handicap-found = Un handicap rétablit l’équilibre à { COUNT($players, "players") }
handicap-needless = Pas besoin de handicap à { COUNT($players, "players") }
handicap-none = Aucun handicap trouvé à { COUNT($players, "players") }
handicap-even = Aucun avantage n’apparaît, ni entre joueurs occasionnels ni entre joueurs aguerris. Compte tenu du hasard, chaque part est à { COUNT($points, "points") } au plus de { $equal } %.
handicap-beans = { AND($amounts) } haricots
handicap-gems = { AND($amounts) } pierres
handicap-result = Quand les places commencent avec { $proposal }, { $team ->
        [true] les équipes
       *[false] elles
    } gagnent { AND($shares) } de { $games } nouvelles parties.

count-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-more_games =
    { $count ->
        [one] { $count } partie de plus
       *[other] { $count } parties de plus
    }
count-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
