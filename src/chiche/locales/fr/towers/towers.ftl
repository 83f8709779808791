## Building

chose_base = { SEAT($seat) } choisit sa base : { PIECE($piece) }.
stands = { SEAT($seat) } pose { PIECE($piece) }. La tour tient, à { $height } mm.
falls = { SEAT($seat) } pose { PIECE($piece) }, et la tour s’effondre !
several_fall = { SEAT($seat) } pose { PIECE($piece) }, et les tours { AND($towers) } s’effondrent !
out = { SEAT($seat) } est hors jeu.
picked = { SEAT($seat) } choisit { PIECE($piece) }.

## Beans

paid = { SEAT($seat) } paie { COUNT($amount, "beans") } à la banque { WORD($why, "why") }.
gave = { SEAT($seat) } donne { COUNT($amount, "beans") } à { SEAT($other) } { WORD($why, "why") }.
received = { SEAT($seat) } reçoit { COUNT($amount, "beans") } { WORD($why, "why") }.
income = Revenu pour { SEAT($seat) } : 1 + { $bonus } pour { $height } mm = { COUNT($amount, "beans") }.

## The Market and Dare You!

took = { SEAT($seat) } prend { PIECE($piece) } en case { $slot }.
seeded = { SEAT($seat) } laisse { COUNT($amount, "beans") }, un sur chaque pièce sautée.
staked = { SEAT($seat) } mise { COUNT($stake, "beans") }.
bet_on_slot = { SEAT($seat) } avait misé { COUNT($stake, "beans") } sur { WORD($place, "place") } { $slot }.
bet_on_fall = { SEAT($seat) } avait misé { COUNT($stake, "beans") } sur la chute.
into_pot = { SEAT($seat) } laisse { COUNT($amount, "beans") } au pot.

## The Circle

rolled = { SEAT($seat) } fait { $roll } au dé.
landed = Le pion avance de { COUNT($steps, "steps") } et s’arrête sur { PIECE($piece) }.

## Head to Head

drawn = Six pièces sont tirées : { PIECES($pieces) }.
split = { SEAT($seat) } met d’un côté { PIECES($named) }, de l’autre { PIECES($others) }.
chose_group = { SEAT($seat) } choisit { PIECES($pieces) }.
leads = { SEAT($seat) } posera en premier.
follows = { SEAT($seat) } posera en second.

## Auctions

auctions = { SEAT($seat) } met { PIECE($piece) } aux enchères.
auctions_hidden = { SEAT($seat) } met aux enchères une pièce cachée, tirée du sac.
colour_shows = Tout le monde a parlé : la pièce cachée est { WORD($colour, "colour") }.
bid = { SEAT($seat) } offre { COUNT($amount, "beans") }.
passed = { SEAT($seat) } passe.
sold = { SEAT($seat) } remporte { PIECE($piece) } pour { COUNT($price, "beans") }.
imposes = { SEAT($seat) } fait tourner { PIECE($piece) } : qui ne refuse pas la pièce la pose.
refuses = { SEAT($seat) } offre { COUNT($amount, "beans") } pour la refuser.
accepts = { SEAT($seat) } doit poser { PIECE($piece) }.
stopped = { SEAT($seat) } s’arrête à { $height } mm.
no_taller = La tour n’a pas grandi : { SEAT($seat) } s’arrête à { $height } mm.
gives = { SEAT($seat) } fait poser { PIECE($piece) } à { SEAT($other) }.
red_counts = Pièces rouges pour { SEAT($seat) } : { $reds } sur { $goal }.

## One for the Road, Babel and Baukette

took_for_tower = { SEAT($seat) } prend { PIECE($piece) } en file { $line }, pour la tour { $tower }.
founded = { SEAT($seat) } prend { PIECE($piece) } en file { $line } pour fonder la tour { $tower }.
redealt = Les files sont vides. Les { $count } pièces tombées en forment deux nouvelles.
scored = { SEAT($seat) } a réussi la dernière pose et marque : { $points } sur { $goal }.
drafted = { SEAT($seat) } réserve { PIECE($piece) }.
took_from_row = { SEAT($seat) } prend { PIECE($piece) } chez { SEAT($other) }.

drew = { SEAT($seat) } tire { PIECE($piece) } du sac.
took_from_line = { SEAT($seat) } prend { PIECE($piece) } en file { $line }.
why-relief = de la banque, faute d’en avoir
place-slot = la case
place-line = la file
place-row = la rangée
prompt-draw = Tirez une pièce du sac, et posez-la.
prompt-on = Posez { PIECE($in_hand) } sur une tour, ou fondez-en une pour un haricot.
prompt-new = Aucune tour n’est debout : fondez-en une avec { PIECE($in_hand) }, gratuitement.
label-draw = Tirer une pièce
label-on = Sur la tour { $arg0 }
label-new = Nouvelle tour ({ COUNT($founding_price, "beans") })
cannot-on = Citez une tour debout.
supply-lines-prompt-take = Prenez la tête de la file de votre choix.
supply-lines-label-take = Prendre en file { $arg0 }
supply-lines-cannot-take = La file { $arg0 } n’a pas de pièce.

count-beans =
    { $count ->
        [one] { $count } haricot
       *[other] { $count } haricots
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-steps =
    { $count ->
        [one] { $count } pas
       *[other] { $count } pas
    }
colour-white = blanche
colour-red = rouge
colour-green = verte

holding-heights = { $value } mm
holding-beans = { COUNT($value, "beans") }
holding-points = { COUNT($value, "points") }

why-skipping = pour les pièces sautées
why-found = avec la pièce
why-collapse = pour la chute
why-cannot_pay_all = faute d’en avoir un pour chacun
why-pot_share = du pot
why-pot_rest = en reste du pot
why-wrong_bet = pour un pari perdu
why-right_bet = pour un pari gagné
why-builder_broke = car les paris gagnés ne peuvent pas être payés
why-foresaw_fall = pour avoir prédit la chute
why-last_tower = pour la dernière tour debout
why-red_bonus = pour une pièce rouge obtenue au dé
why-steps = pour avancer le pion
why-forfeit = en quittant le jeu
why-sellers_half = pour la moitié due au vendeur
why-piece = pour la pièce
why-new_tower = pour une nouvelle tour
why-fallen_towers = pour ce qui est tombé
why-refusal = pour son refus

prompt-place_base = Posez votre base : { PIECE($piece) }.
prompt-place_piece = Posez { PIECE($piece) } sur la tour.
prompt-place_higher = Posez { PIECE($piece) } de façon à faire grandir votre tour.
prompt-report_base = Posez votre base, { PIECE($piece) }, et donnez sa hauteur.
prompt-report_piece = Posez { PIECE($piece) }, puis dites si la tour tient.
prompt-report_higher = Posez { PIECE($piece) } de façon à faire grandir votre tour, puis dites si elle tient.
prompt-base = Choisissez une pièce blanche comme base de votre tour.
prompt-take = Prenez dans la rangée une pièce à poser.
prompt-bet = Pariez en secret sur la pièce que prendra { SEAT($builder) }, ou sur la chute.
prompt-roll = Lancez le dé, ou payez un haricot par pas pour choisir votre pièce.
prompt-split = Partagez les six pièces en deux lots de trois. Votre adversaire choisira.
prompt-choose = Choisissez le lot que vous poserez.
prompt-lead = Poserez-vous en premier ou en second ?
prompt-pick = Choisissez une pièce à poser.
prompt-open = Mettez aux enchères une pièce de la table, ou une pièce cachée du sac.
prompt-bid = Offrez { COUNT($least, "beans") } ou plus pour avoir la pièce.
prompt-take_on = Prenez la tête d’une file : posez-la sur une tour, ou fondez-en une pour un haricot.
prompt-take_new = Aucune tour n’est debout : prenez la tête d’une file pour en fonder une, gratuitement.
prompt-auction = Choisissez une pièce à mettre aux enchères.
prompt-refuse = Offrez { COUNT($least, "beans") } pour refuser { PIECE($lot) }, ou posez cette pièce.
prompt-draft = Réservez une pièce pour le bout de votre rangée.
prompt-build = Posez { PIECE($lot) } vous-même, ou laissez ce soin à { SEAT($other) }.

label-stands = Elle tient
label-falls = Elle est tombée
label-base = Commencer sur { PIECE($arg0) }
label-take = Prendre la case { $arg0 }
label-bet = Miser { COUNT($arg1, "beans") } sur { WORD($place, "place") } { $arg0 }
label-bet_fall = Miser { COUNT($arg0, "beans") } sur la chute
label-roll = Lancer le dé
label-pay = Payer { COUNT($arg0, "steps") }
label-split = Grouper { PIECES($args) }
label-choose = Prendre le lot { $arg0 }
label-lead = Poser en premier
label-follow = Poser en second
label-pick = Poser { PIECE($arg0) }
label-open = Vendre { PIECE($arg0) }
label-hidden = Vendre une pièce cachée
label-bid = Offrir { COUNT($arg0, "beans") }
label-pass = Passer
label-take_on = File { $arg0 } sur la tour { $arg1 }
label-take_new = File { $arg0 } pour une nouvelle tour ({ COUNT($founding_price, "beans") })
label-auction = Mettre { PIECE($arg0) } aux enchères
label-impose = Faire tourner { PIECE($arg0) }, à refuser
label-refuse = Refuser ({ COUNT($least, "beans") })
label-accept = La poser
label-draft = Réserver { PIECE($arg0) }
label-stop = M’arrêter à cette hauteur
label-build = La poser moi-même
label-give = La faire poser à { SEAT($other) }

cannot-stands = Une hauteur est un nombre entier de millimètres, de { $low } à { $high }.
cannot-falls = Ne citez que des tours qui étaient debout à portée, une fois chacune.
cannot-base = { PIECE($arg0) } n’est pas une pièce blanche encore libre.
cannot-take = Il n’y a pas de case { $arg0 } : la rangée va de 1 à { $high }.
cannot-bet = Pariez sur une pièce à prendre, avec au moins 1 haricot et au plus les { $beans } que vous avez.
cannot-bet_fall = Un pari sur la chute est d’au moins { COUNT($low, "beans") }, un par personne en jeu, et vous en avez { $beans }.
cannot-pay = Un pas coûte un haricot, sans dépasser le nombre de pièces restantes. Vous avez { COUNT($beans, "beans") }.
cannot-split = Citez trois des six pièces tirées.
cannot-choose = Choisissez le lot 1 ou le lot 2.
cannot-pick = { PIECE($arg0) } ne fait pas partie des pièces que vous pouvez choisir.
cannot-open = { PIECE($arg0) } n’est pas sur la table.
cannot-bid = Il faut offrir au moins { COUNT($low, "beans") }, et vous en avez { $beans }.
cannot-take_on = Citez une file qui a une pièce et une tour debout.
cannot-take_new = La file { $arg0 } n’a pas de pièce.
cannot-auction = { PIECE($arg0) } a déjà servi.
cannot-impose = { PIECE($arg0) } a déjà servi.
cannot-draft = { PIECE($arg0) } est déjà dans une rangée.

refusal-base_cannot_fall = Une base seule ne peut pas s’effondrer.
refusal-tower_built_on = La tour { $tower }, qui a reçu la pièce, doit figurer parmi les tours tombées.
refusal-too_dear = La case { $slot } coûte { COUNT($price, "beans") }, moitié à la banque et moitié sur les pièces sautées, et vous en avez { $beans }.
refusal-no_bean = Une nouvelle tour coûte un haricot, et vous n’en avez plus.
refusal-cannot_refuse = Refuser coûte { COUNT($least, "beans") }, et vous en avez { $beans }.
refusal-no_tower = Il vous faut une tour pour vous arrêter.

expected-piece = { $value } n’est pas une pièce. Elles vont de w01 à w51, de r01 à r16 et de g01 à g03.

error-model_pieces = L’arbitre « model » ne connaît que les pièces standard. Avec les vôtres, prenez l’arbitre « physics ».

option-beans-label = Haricots
option-beans-help = La réserve de départ de chacun.
option-slots-label = Pièces dans la rangée
option-slots-help = Une rangée plus longue offre plus de choix, qui se paie.
option-income_step-label = Palier de revenu (mm)
option-income_step-help = Chaque palier complet de votre tour ajoute un haricot à votre revenu.
option-red_bonus-label = Prime rouge
option-red_bonus-help = Haricots gagnés en tombant au dé sur une pièce rouge.
option-lines-label = Files
option-lines-help = Le nombre de files au départ.
option-out_at_zero-label = Hors jeu au dernier haricot
option-out_at_zero-help = Sinon, on joue jusqu’à ne plus pouvoir payer.
option-refusal-label = Refuser une pièce
option-refusal-help = Ce que coûte de faire passer une pièce dont on ne veut pas.
option-refusal-rising = Un de plus que l’offre précédente
option-refusal-flat = Un haricot à chaque fois
option-points-label = Points pour gagner
option-points-help = Une chute rapporte un point à qui a réussi la dernière pose.
option-row-label = Pièces par rangée
option-row-help = Le nombre de pièces que chacun réserve.
option-reds-label = Rouges pour gagner
option-reds-help = Pièces rouges à réunir sur votre tour debout.
option-tremor-label = Tremblement
option-tremor-help = Une petite erreur à chaque pose, pour qu’une visée parfaite ne rende pas la partie sans fin.
option-tremor-off = Aucun
option-tremor-steady = Main sûre
option-tremor-shaky = Main tremblante
option-aids-label = Aides à la visée
option-aids-help = Montrent où la pièce en main touchera, son centre de gravité et la portée du tremblement.
option-pieces-label = Pièces
option-pieces-help = Vos propres formes, tirées d’un fichier de règles maison.

market-name = Le Marché
market-tagline = Payez pour sauter les pièces ingrates, et gagnez à la hauteur de votre tour.
supply-row-prompt-take = Prenez une pièce de la rangée. La première est gratuite, chaque pièce sautée coûte deux haricots.
supply-row-label-take = Prendre { PIECE($piece) } ({ COUNT($price, "beans") })

dare-name = Chiche !
dare-tagline = Pariez en secret sur la pièce qu’on osera prendre, ou sur la chute.

circle-name = Le Cercle
circle-tagline = Fiez-vous au dé ou dépensez vos haricots, autour d’un cercle de pièces.

duel-name = Tête à tête
duel-tagline = L’un partage, l’autre choisit, et qui fait tomber la tour a perdu.

auction-name = Enchères ouvertes ou cachées
auction-tagline = Vendez une pièce au grand jour, ou bluffez avec une pièce du sac.

last-one-name = Une dernière pour la route
last-one-tagline = Les tours ne sont à personne, jusqu’à ce que vous en fassiez tomber une.
towers-several-prompt-place_base = Posez { PIECE($piece) } à un endroit dégagé, comme base de la tour { $tower }.
towers-several-prompt-place_piece = Posez { PIECE($piece) } sur la tour { $tower }.
towers-several-prompt-report_piece = Posez { PIECE($piece) } sur la tour { $tower }, puis dites si elle tient.

knock-out-name = K.-O.
knock-out-tagline = Achetez les bonnes pièces, payez pour éviter les autres, et restez debout.
supply-have-or-refuse-prompt-auction = Choisissez une pièce : aux enchères pour l’avoir, ou faites-la tourner pour la refuser.

babel-name = Tour de Babel
babel-tagline = Une tour pour tous. Laissez-la juste trop branlante pour le suivant.

baukette-name = Baukette
baukette-tagline = Composez une rangée de cadeaux et de pièges, puis servez-vous chez tout le monde.
supply-draft-prompt-take = Prenez la première pièce de la rangée de votre choix.
supply-draft-label-take = Prendre en rangée { $arg0 }
supply-draft-cannot-take = La rangée { $arg0 } n’a pas de pièce.

high-stacker-name = Toujours plus haut
high-stacker-tagline = Chaque pièce doit monter. Sachez vous arrêter.
towers-rising-prompt-auction = Choisissez une pièce à mettre aux enchères, ou arrêtez-vous à cette hauteur.

three-reds-name = Trois rouges
three-reds-tagline = Faites tenir trois pièces rouges, ou faites tomber l’autre avant.
