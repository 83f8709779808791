review-error-unfinished = Cette partie n’est pas finie : elle ne peut pas encore être analysée.
review-error-builds = Les poses de l’enregistrement sont illisibles : { $cause }
review-error-build = Les poses de l’enregistrement ne correspondent pas au coup { $number }.
review-error-too_long = Une analyse couvre au plus { $limit } coups, et cette partie en compte davantage.

## The story

review-change-win = Les chances de { SEAT($seat) } sont passées de { $before } % à { $after } % { $when }.
review-change-score = Le score espéré est passé de { LENGTH($before) } à { LENGTH($after) } { $when }.
review-when-move = quand { SEAT($mover) } a joué « { $move } »
review-when-choices = quand les choix secrets ont été révélés
review-when-draw = quand { SEAT($mover) } a pioché à l’aveugle
review-when-roll = quand { SEAT($mover) } a lancé le dé
review-when-fell = quand { SEAT($mover) } a fait tomber la tour
review-when-toppled = quand { SEAT($mover) } a renversé la tour par une mauvaise pose
review-when-too_low = quand la pièce posée par { SEAT($mover) } n’a rien ajouté à la hauteur
review-when-stood = quand la pièce posée par { SEAT($mover) } a tenu
review-when-scoring = au décompte de la manche
review-when-concession = quand quelqu’un a abandonné

review-income-cards = Argent des cartes
review-income-events = Cartes événement
review-income-majority = Majorités en { WORD($colour, "colour") }
review-income-certificates = Certificats
review-income-dividends = Dividendes

## Each seat

review-mistakes =
    { $count ->
        [0] Aucune décision de { SEAT($seat) } n’était clairement mauvaise.
        [one] { SEAT($seat) } a fait une erreur nette.
       *[other] { SEAT($seat) } a fait { $count } erreurs nettes.
    }
review-unjudged-wood = L’application ne voyait pas les vraies pièces : elle ne juge donc pas les décisions.
review-unjudged-secrets = Ce jeu ne dit pas ce que chacun pouvait savoir : ses décisions ne peuvent pas être jugées équitablement.
review-unjudged-long = Cette partie est trop longue pour que ses décisions soient jugées par simulation.
review-luck-even = Dans l’ensemble, le hasard a peu compté pour { SEAT($seat) }.
review-luck-good = { SEAT($seat) } a eu de la chance, surtout au coup { $number }. { $change }
review-luck-bad = { SEAT($seat) } a manqué de chance, surtout au coup { $number }. { $change }
review-luck-good_in_small_ways = { SEAT($seat) } a eu de la chance, par petites touches.
review-luck-bad_in_small_ways = { SEAT($seat) } a manqué de chance, par petites touches.
review-luck-unknown = Dans cette partie, les estimations sont trop grossières pour distinguer la chance de l’adresse.

## Reasons in any game

review-ahead = Vu la suite probable, le meilleur coup donnait à { SEAT($seat) } environ { $better } % de chances de gagner, contre { $worse } %.
review-ahead_narrowly = Vu la suite probable, le meilleur coup donnait à { SEAT($seat) } un peu plus de chances de gagner.

## Reasons in Basari

review-choice = Face aux choix probables des rivaux, choisir { WORD($best, "action") } rapportait environ { COUNT($gap, "millions") } de plus que choisir { WORD($played, "action") }.
review-choice_contested = Un rival risquait de vouloir aussi { WORD($played, "action") } : dans environ { $risk } % des cas, contre { $other_risk } % pour { WORD($best, "action") }.
review-choice_guessed = Choisir { WORD($played, "action") } était facile à deviner : dans environ { $risk } % des cas, contre { $other_risk } % pour { WORD($best, "action") }.
review-guess = Vu ce que { SEAT($other) } pouvait gagner, annoncer { WORD($first, "action") } puis { WORD($second, "action") } valait environ { COUNT($gap, "millions") } de plus.
review-sold_cheaply = Céder { WORD($action, "action") } contre { GEMS($gems) } était trop bon marché : offrir { GEMS($better) } valait environ { COUNT($gap, "millions") } de plus.
review-overpaid = Offrir { GEMS($gems) } mettait en jeu environ { COUNT($cost, "millions") }, alors qu’obtenir { WORD($action, "action") } ne valait qu’environ { COUNT($value, "millions") }.
review-should_accept = Accepter { GEMS($better) } de { SEAT($other) } valait environ { COUNT($gap, "millions") } de plus qu’offrir { GEMS($gems) } pour { WORD($action, "action") }.
review-bid_too_low = N’offrir que { GEMS($gems) } laissait { SEAT($other) } surenchérir à bon compte : offrir { GEMS($better) } valait environ { COUNT($gap, "millions") } de plus.
review-gave_up_lead = En payant { GEMS($gems) }, { SEAT($seat) } perdait la tête en { WORD($colour, "colour") }, mais pas en payant { GEMS($better) }.
review-bid_too_dear = { SEAT($seat) } avait plus besoin de { GEMS($gems) } que de { GEMS($better) }, une offre meilleure d’environ { COUNT($gap, "millions") }.
review-event_visible = Prendre { $event } valait environ { COUNT($gap, "millions") } de plus qu’une pioche moyenne.
review-event_draw = Une pioche moyenne valait environ { COUNT($gap, "millions") } de plus que prendre { $event }.
review-exchange = Donner { GEMS($given) } contre { GEMS($taken) } valait environ { COUNT($gap, "millions") } de plus dans la course aux majorités.
review-take = Prendre { GEMS($taken) } valait environ { COUNT($gap, "millions") } de plus dans la course aux majorités.
review-keep = Les pierres que { SEAT($seat) } avait déjà valaient environ { COUNT($gap, "millions") } de plus dans la course aux majorités.

## Reasons in tower games

review-placement-played = La pose qui est tombée
review-placement-best = Une pose qui tient
review-ahead_score = Vu la suite probable, le meilleur coup laissait espérer un score d’environ { LENGTH($better) }, contre { LENGTH($worse) }.
review-risky = Avec { PIECE($piece) }, le risque de chute était d’environ { $worse } %, contre { $better } % avec { PIECE($other_piece) }.
review-risky_tower = À cet endroit, le risque de chute avec { PIECE($piece) } était d’environ { $worse } %, contre { $better } % au meilleur endroit.
review-poor_top = Il est difficile de bâtir sur { PIECE($piece) } : la tour pouvait espérer environ { COUNT($worse, "further") }, contre { $better } après { PIECE($other_piece) }.
review-no_trap = Après { PIECE($piece) }, le risque pour le joueur suivant n’était que d’environ { $worse } %, contre { $better } % après { PIECE($other_piece) }.
review-too_kind = Avec { PIECE($piece) }, le risque pour { SEAT($seat) } n’était que d’environ { $worse } %, contre { $better } % avec { PIECE($other_piece) }.
review-kind_top = Avec { PIECE($piece) }, la tour de { SEAT($seat) } pouvait recevoir environ { COUNT($worse, "further") }, contre seulement { $better } avec { PIECE($other_piece) }.
review-had_to_build = Ce coup laissait { SEAT($seat) } poser { PIECE($piece) }, pour un risque de chute d’environ { $risk } %, alors que quelqu’un d’autre aurait pu bâtir à sa place.
review-spared = Le meilleur coup aurait sans doute laissé { SEAT($other) } poser { PIECE($piece) }, pour un risque d’environ { $risk } %.
review-gave_away = Ce coup risquait de donner { PIECE($piece) } à { SEAT($other) }, alors qu’avec le meilleur, { SEAT($seat) } devait obtenir { PIECE($other_piece) }.
review-let_go = { SEAT($seat) } gagnait plus à poser { PIECE($piece) }, pour un risque d’environ { $risk } % seulement, qu’à laisser cette pièce à un adversaire.
review-no_threat = Avec { PIECE($piece) }, les adversaires risquaient moins : environ { $worse } %, contre { $better } % avec { PIECE($other_piece) }, qu’ils pouvaient payer pour éviter.
review-also_dearer = { $why } Ce coup laissait aussi { COUNT($beans, "beans") } de moins à { SEAT($seat) } que le meilleur.
review-no_score = Poser { PIECE($other_piece) } comptait pour le score, mais pas { PIECE($piece) }.
review-low = Poser { PIECE($piece) } n’ajoute qu’environ { LENGTH($worse) }, contre { LENGTH($better) } pour { PIECE($other_piece) }.
review-dearer = Ce coup laissait à { SEAT($seat) } { COUNT($beans, "beans") } de moins que le meilleur, pour un gain trop faible.
review-stopped_early = S’arrêter à { LENGTH($height) } était trop prudent : continuer valait le risque.
review-should_stop = À { LENGTH($height) }, une pièce de plus risquait davantage qu’elle ne pouvait rapporter.
review-overbid = { SEAT($seat) } a misé { COUNT($bid, "beans") } sur une pièce qui valait environ { COUNT($limit, "beans") }.
review-jumped = Miser d’emblée { COUNT($bid, "beans") } était inutile : une mise de { COUNT($better, "beans") } pouvait suffire.
review-underbid = { SEAT($seat) } a laissé partir la pièce à trop bon compte : elle valait jusqu’à { COUNT($limit, "beans") }.
review-should_refuse = Éviter cette pièce valait jusqu’à { COUNT($limit, "beans") } pour { SEAT($seat) }.
review-should_build = Pour { SEAT($seat) }, garder ses haricots valait mieux qu’éviter cette pièce.
review-long_shot = { SEAT($other) } avait plus de chances de prendre { PIECE($other_piece) } que { PIECE($piece) } : environ { $better } % contre { $worse } %.
review-foreseen = Les autres avaient plus probablement parié sur { PIECE($piece) } que sur { PIECE($other_piece) } : environ { $worse } % contre { $better } %.
review-staked_too_little = Parier que { SEAT($other) } prendrait { PIECE($piece) } méritait une mise de plus de { COUNT($stake, "beans") }.
review-staked_too_much = Miser { COUNT($stake, "beans") } sur le choix de { SEAT($other) } était trop risqué, même pour { PIECE($piece) }.

## The command line

review-heading-story = Les tournants
review-heading-falls = Pourquoi c’est tombé
review-heading-incomes = D’où vient l’argent, en millions
review-line-move = Coup { $number } :
review-line-mistake = a joué « { $played } », mais « { $best } » valait mieux
review-line-loss-win = chances de gagner perdues : { NUMBER($loss) } %
review-line-loss-score = score espéré perdu : { LENGTH($loss) }
