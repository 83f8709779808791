supply-hand-name = Des pièces en main
supply-hand-about = Chacun reçoit des pièces, et en pose une par tour ou en propose à son voisin.
option-hand_size-label = Pièces par main
option-hand_size-help = Le nombre de pièces que chacun reçoit.
supply-hand-option-refill-label = Compléter sa main
supply-hand-option-refill-help = Après chaque tour de jeu, on complète sa main en tirant dans le sac.
supply-hand-option-offer-label = Pièces proposées
supply-hand-option-offer-help = Combien vous en proposez à votre voisin de gauche, qui en pose une. À 0, vous posez vos propres pièces.
supply-hand-title-deal = Recevez vos pièces
supply-hand-setup-deal =
    { $refill ->
        [true] Chacun a **{ COUNT($size, "pieces") }** en main, [à la vue de tous], et complète sa main dans le sac après chaque tour de jeu.
       *[false] Chacun reçoit **{ COUNT($size, "pieces") }**, à la vue de tous. Les autres ne servent pas.
    }
supply-hand-title-play =
    { $offer ->
        [0] Jouez une pièce
       *[other] Faites une offre
    }
supply-hand-taking-play =
    { $offer ->
        [0] À votre tour, prenez une pièce **de votre main**.
        [1] À votre tour, donnez une pièce de votre main à votre **voisin de gauche**.
       *[other] À votre tour, proposez **{ COUNT($offer, "pieces") }** de votre main à votre voisin de gauche. Il en prend une, et vous gardez le reste.
    }
supply-hand-detail-short = [Si la boîte est trop petite, chacun reçoit moins de pièces.{ $offer ->
        [0] { "" }
        [1] { "" }
       *[other] { " " }Qui n’en a pas assez à proposer les propose toutes.
    }]
supply-hand-clause-run_out = un joueur n’a plus de pièce à jouer
supply-hand-clause-fallen =
    { $refill ->
        [true] { into-the-bag }
       *[false] sortent du jeu
    }
supply-hand-clause-fewer = **Avec moins de pièces**, convenez de mains plus petites.
supply-hand-wood-layout = { pieces-in-the-bag } Gardez votre main sur la table devant vous, loin des tours.
supply-hand-notation-play =
    { $offer ->
        [0] `pick w07` prend une pièce de votre main.
        [1] `offer r01` donne une pièce.
       *[other] `offer r01 w07` fait une offre, et `pick w07` en prend une pièce.
    }
supply-hand-tip-offer-hand-offer =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $offer ->
                [1] { "" }
               *[other] Votre voisin prendra la plus facile des pièces proposées. N’en proposez que de difficiles, tant que vous en avez.
            }
    }

## The log

offers = { SEAT($seat) } propose { PIECES($pieces) } à { SEAT($other) }.
refills = { SEAT($seat) } tire { PIECES($pieces) }.
has_no_piece = { SEAT($seat) } n’a plus de pièce à jouer.

## Prompts, labels and refusals

supply-hand-prompt-pick =
    { $offer ->
        [0] Choisissez une pièce de votre main.
       *[other] Choisissez l’une des pièces que vous propose { SEAT($neighbour) }.
    }
prompt-offer = Choisissez { COUNT($offer, "pieces") } à proposer à { SEAT($neighbour) }.
label-offer = Proposer { PIECES($args) }
cannot-offer = Proposez { COUNT($offer, "pieces") } de votre propre main.
