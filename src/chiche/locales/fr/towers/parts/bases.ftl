bases-first-piece-name = La première pièce pour base
bases-first-piece-about = Une tour repose sur la première pièce venue.
bases-first-piece-detail-base =
    { $has_own_towers ->
        [true]
            { $supply ->
                [open-or-hidden] La première pièce que vous gagnez est votre base.
               *[other] [Personne n’a de base au départ : votre première pièce en tient lieu.]
            }
       *[other] La première pièce de la partie est la base de la première tour.
    }

bases-chosen-name = Bases choisies
bases-chosen-about = Avant le premier tour, chacun choisit une pièce blanche pour base.
bases-chosen-detail-base =
    { $players ->
        [1] [Avant le premier tour, choisissez une pièce blanche pour base.]
       *[other] [Avant le premier tour, du dernier joueur au premier, chacun choisit pour base une pièce blanche encore libre.]
    }
bases-chosen-clause-colours = **Sans couleurs**, toute pièce régulière compte comme blanche.
bases-chosen-notation-base = `base w07` choisit une base.
bases-chosen-tip-base-base = Tout reposera sur cette pièce. Une pièce large et plate est plus sûre qu’une pièce haute.

bases-cuboid-name = Le grand pavé pour base
bases-cuboid-about = La première tour repose sur la pièce la plus stable du jeu.
bases-cuboid-detail-base = Le jeu met en place le grand pavé, qui est la base de la première tour.
bases-cuboid-wood-base = Si vous n’avez pas de grand pavé, commencez sur votre pièce la plus stable.

## The log

chose_base = { SEAT($seat) } choisit sa base : { PIECE($piece) }.

## Prompts, labels and refusals

prompt-base = Choisissez une pièce blanche comme base de votre tour.
label-base = Commencer sur { PIECE($arg0) }
cannot-base = { PIECE($arg0) } n’est pas une pièce blanche encore libre.
