passing-none-name = Sans passe
passing-none-about = Qui reçoit une pièce la pose.

passing-paid-name = Passer la pièce
passing-paid-about = Qui tient une pièce la pose, ou paie pour la passer à un voisin.
passing-paid-clash-imposed-pieces = ces enchères font déjà circuler les pièces
passing-paid-clash-stakes = on parie sur le bâtisseur, qui pourrait passer la pièce à un parieur
passing-paid-option-direction-label = Sens
passing-paid-option-direction-help = De quel côté une pièce peut passer. Votre voisin de gauche joue après vous.
passing-paid-option-direction-left = À gauche
passing-paid-option-direction-right = À droite
passing-paid-option-direction-both = Des deux côtés
passing-paid-option-direction-none = Nulle part
passing-paid-option-left-label = Prix vers la gauche
passing-paid-option-left-help = Les haricots à payer pour passer une pièce à gauche.
passing-paid-option-right-label = Prix vers la droite
passing-paid-option-right-help = Les haricots à payer pour passer une pièce à droite.
passing-paid-option-step-label = Hausse du prix
passing-paid-option-step-help = S’ajoute au prix pour chaque passe que la pièce a déjà faite.
passing-paid-option-first_holder-label = Qui la tient d’abord
passing-paid-option-first_holder-help = Qui prend une pièce la garde, peut la donner gratuitement à n’importe qui, ou doit la donner à gauche.
passing-paid-option-first_holder-taker = Celui qui la prend
passing-paid-option-first_holder-chosen = Le joueur de son choix
passing-paid-option-first_holder-next = Son voisin de gauche
passing-paid-title-pass =
    { $direction ->
        [none] Qui la pose
       *[other] Posez-la, ou passez-la
    }
passing-paid-taking-pass =
    { $first_holder ->
        [chosen] Posez la pièce, ou **donnez-la au joueur de votre choix**, gratuitement.
        [next] La pièce va à votre **voisin de gauche**.
       *[taker] { "" }
    } { $direction ->
        [none] Qui la tient alors doit la poser.
       *[other] Qui la tient la pose, ou la passe { passing-prices }{ passing-rise }. Qui ne peut pas la passer la pose.
    }
passing-prices =
    { $direction ->
        [left] { price-to-the-left }
        [right] { price-to-the-right }
       *[both] { price-to-the-right } ou { price-to-the-left }
    }
price-to-the-left =
    à gauche { $left ->
        [0] gratuitement
       *[other] pour **{ COUNT($left, "beans") }**
    }
price-to-the-right =
    à droite { $right ->
        [0] gratuitement
       *[other] pour **{ COUNT($right, "beans") }**
    }
passing-rise =
    { $step ->
        [0] { "" }
       *[other] , plus **{ $step }** par passe déjà faite
    }
passing-paid-detail-order = [Votre voisin de gauche est le prochain joueur qui bâtit encore. Peu importe qui pose la pièce : c’est ensuite au voisin de gauche de celui qui l’a prise.]
passing-paid-detail-again =
    { $direction ->
        [none] { "" }
       *[other]
            { $first_holder ->
                [taker] [Une pièce peut revenir à un joueur qui l’a passée.]
               *[other] [Une pièce peut revenir à celui qui l’a donnée. Il peut alors la passer, mais pas la redonner. Un don ne compte pas comme une passe.]
            }
    }
passing-paid-detail-free =
    { $has_free_pass ->
        [true] [Une passe gratuite ne peut pas aller à un joueur qui a déjà tenu cette pièce.]
       *[other] { "" }
    }
passing-paid-notation-pass =
    `accept` pose la pièce en main. { $first_holder ->
        [chosen] `give to 2` la donne au joueur de cette place.
       *[other] { "" }
    } { $direction ->
        [left] `refuse` la passe.
        [right] `refuse right` la passe.
        [both] `refuse` la passe à gauche, et `refuse right` à droite.
       *[none] { "" }
    }
passing-paid-tip-refuse-pass-on =
    { $is_paid ->
        [true] Gardez des haricots pour les pièces qui vous feraient tomber. Un voisin qui ne peut pas payer pose tout ce qu’on lui passe.
       *[other] { "" }
    }

## The log

hands_to = { SEAT($seat) } donne { PIECE($piece) } à { SEAT($other) }.
passes_on = { SEAT($seat) } passe la pièce à { SEAT($other) }.

## Prompts, labels and refusals

prompt-accept =
    { $may_give ->
        [true] Posez { PIECE($in_hand) }, ou donnez cette pièce à un autre joueur.
       *[false] Posez { PIECE($in_hand) }, ou passez cette pièce.
    }
passing-paid-prompt-pick = Choisissez une pièce.
passing-paid-prompt-draw = Tirez une pièce du sac.
passing-paid-label-pick = Prendre { PIECE($arg0) }
passing-paid-label-refuse = { label-refuse_right }
label-refuse_right =
    Passer à { SEAT($other) }{ $price ->
        [0] { "" }
        [one] { " " }({ $price }{ "\u00A0" }haricot)
       *[other] { " " }({ $price }{ "\u00A0" }haricots)
    }
passing-paid-label-accept =
    { label-accept }{ $reward ->
        [0] { "" }
        [one] { " " }(+{ $reward }{ "\u00A0" }haricot)
       *[other] { " " }(+{ $reward }{ "\u00A0" }haricots)
    }
label-give_to = Donner à { SEAT($other) }
cannot-give_to = Choisissez un autre joueur qui bâtit encore.
refusal-no_neighbour = Personne d’autre ne bâtit.
refusal-has_held_it = { SEAT($other) } a déjà tenu cette pièce : on ne peut pas la lui repasser gratuitement.
