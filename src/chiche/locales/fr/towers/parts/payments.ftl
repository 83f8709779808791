payments-none-name = Payé à la banque
payments-none-about = Le prix d’une pièce ou d’un refus va à la banque.

payments-others-name = Partagé entre les autres
payments-others-about = Le prix d’une pièce ou d’un refus est partagé entre les autres joueurs.
payments-others-goal = Tout ce que vous payez va aux autres joueurs.
payments-others-clause-payee = les autres joueurs
payments-others-clause-to_payee = aux autres joueurs
payments-others-detail-shares = Chaque prix que vous payez va à parts égales aux autres joueurs encore en jeu. Ce qui ne se partage pas va à la banque. { only-prices }
payments-others-detail-held = { held-on-the-piece }

payments-next-name = Payé au joueur suivant
payments-next-about = Le prix d’une pièce ou d’un refus va à votre voisin de gauche.
payments-next-goal = Tout ce que vous payez va à votre voisin de gauche.
payments-next-clause-payee = son voisin de gauche
payments-next-clause-to_payee = à son voisin de gauche
payments-next-detail-next = Chaque prix que vous payez va au prochain joueur encore en jeu. { only-prices }
payments-next-detail-held = { held-on-the-piece }

only-prices = [Il s’agit de ce qu’on paie pour avoir une pièce, en refuser une ou commencer une tour, et de rien d’autre.]
held-on-the-piece =
    { $has_refusals ->
        [true] [Le prix d’un refus ne change de mains qu’une fois la pièce acceptée.]
       *[other] { "" }
    }

payments-piece-name = Des haricots sur la pièce
payments-piece-about = Le prix d’un refus reste sur la pièce, pour celui qui la posera.
payments-piece-title-take = Qui pose ramasse
payments-piece-taking-take = Ce que vous payez pour refuser une pièce va **sur cette pièce**. Qui la pose ramasse tous ces haricots, [avant de la poser].

## The log

put_on_piece = { SEAT($seat) } met { COUNT($amount, "beans") } sur la pièce.
rest_to_bank = Le reste va à la banque : { COUNT($amount, "beans") }.
why-from_piece = de la pièce
why-refund = en retour
