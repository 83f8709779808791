share = { $value } % ({ $low }–{ $high })
height = { $value } mm ({ $low }–{ $high })

## Who has the edge

fair =
    { $team ->
        [true] Aucune équipe n’est avantagée : chacune est à moins de { $points } points de { $fair } %.
       *[false] Aucune place n’est avantagée : chacune est à moins de { $points } points de { $fair } %.
    }
unfair =
    { $team ->
        [true] L’équipe { $best } est avantagée. Elle gagne { $wins } des parties et l’équipe { $worst } seulement { $few }, pour une part égale de { $fair } %.
       *[false] La place { $best } est avantagée. Elle gagne { $wins } des parties et la place { $worst } seulement { $few }, pour une part égale de { $fair } %.
    }
unsettled =
    { $team ->
        [true] L’équipe { $number }
       *[false] La place { $number }
    } fait le mieux, avec { $wins } des victoires, mais c’est peut-être le hasard. Environ { $more } parties de plus le diraient.
together-open = Rien n’est joué d’avance : ensemble, on gagne { $wins } des parties.
together-too_hard = C’est trop dur : ensemble, on ne gagne que { $wins } des parties.
together-too_easy = C’est trop facile : ensemble, on gagne { $wins } des parties.
together-unsettled = Ensemble, on gagne { $wins } des parties. Environ { $more } parties de plus diraient si le défi est bien dosé.

## How it plays

length = Une partie devrait durer environ { COUNT($minutes, "minutes") }, le plus souvent entre { $short } et { $long }.
no_waiting = Personne n’attend sur le côté : tout le monde joue jusqu’au bout.
waiting_out = Dans { $often } % des parties, quelqu’un attend sur le côté, environ { COUNT($minutes, "minutes") } pour le premier sorti.
dumb-wins = Une stratégie bête l’emporte. { WORD($strategy, "strategy") } gagne { $wins } des parties, contre { $usual } % en réfléchissant.
dumb-even = Une stratégie bête fait peut-être jeu égal. { WORD($strategy, "strategy") } gagne { $wins } des parties, contre { $usual } % en réfléchissant.
dumb-loses = Les stratégies bêtes perdent. { WORD($strategy, "strategy") }, la meilleure des deux, gagne { $wins } des parties, contre { $usual } % en réfléchissant.
strategy-first = Jouer toujours le premier coup proposé
strategy-last = Jouer toujours le dernier coup proposé
lead = La tête change { NUMBER($changes) } fois par partie, et qui mène à mi-parcours gagne dans { $wins } % des cas.
skill =
    { $together ->
        [true] { $pays } : des joueurs plus faibles gagnent { $wins } % des parties, et de meilleurs { $usual } %.
       *[false] { $pays } : un bon joueur face à de plus faibles gagne { $wins } %, là où le hasard donnerait { $usual } %.
    }
skill-pays = Le talent paie
skill-unclear = Rien n’indique que le talent paie
skill-hurts = Le robot le plus faible fait mieux

## Games played for height

score-open = Le score moyen est de { $score }. Le risque est réel : on sauve la tour dans { $wins } des parties.
score-too_hard = Le score moyen est de { $score }. C’est trop dur : on ne sauve la tour que dans { $wins } des parties.
score-too_easy = Le score moyen est de { $score }. Il y a peu à craindre : on sauve la tour dans { $wins } des parties.
score-unsettled = Le score moyen est de { $score }, et l’on sauve la tour dans { $wins } des parties. Environ { $more } parties de plus diraient si le défi est bien dosé.
score-dumb-wins = Une stratégie bête fait mieux. { WORD($strategy, "strategy") } rapporte { $score }, contre { $usual } mm en réfléchissant.
score-dumb-even = Une stratégie bête fait peut-être jeu égal. { WORD($strategy, "strategy") } rapporte { $score }, contre { $usual } mm en réfléchissant.
score-dumb-loses = Les stratégies bêtes font moins bien. { WORD($strategy, "strategy") }, la meilleure des deux, rapporte { $score }, contre { $usual } mm en réfléchissant.
score-skill = { $pays } : des joueurs plus faibles marquent { $score } mm, et de meilleurs { $usual } mm.

count-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
