supply-open-or-hidden-name = Enchères ouvertes ou cachées
supply-open-or-hidden-about = Vendez aux enchères une pièce de la table, ou une pièce du sac que vous êtes seul à voir.
supply-open-or-hidden-goal = Chaque pièce est vendue aux enchères.
supply-open-or-hidden-title-sell = Vendez une pièce
supply-open-or-hidden-taking-sell = À votre tour, proposez une pièce blanche de la table, **ouverte**, ou une pièce du sac, **cachée**, que vous êtes seul à voir. Le sac contient surtout des pièces difficiles.
supply-open-or-hidden-title-bid = Montez ou passez
supply-open-or-hidden-taking-bid = Le vendeur doit ouvrir, à 1 ou plus. Puis chacun surenchérit, ou passe pour de bon. Le dernier enchérisseur prend la pièce, et paie moitié au vendeur, moitié { $to_payee }.
supply-open-or-hidden-detail-lots = Il y a 29 blanches sur la table, et dans le sac jusqu’à 10 autres, avec toutes les rouges et les vertes.
supply-open-or-hidden-detail-showing = Une pièce cachée montre sa couleur quand tout le monde a parlé une fois, et sa forme quand elle est adjugée.
supply-open-or-hidden-detail-half = La part du vendeur est arrondie à l’unité inférieure. S’il remporte sa propre pièce, il paie tout { $to_payee }. [Un vendeur sans haricots ouvre à 0.]
supply-open-or-hidden-detail-players = { ruled-player-counts }
supply-open-or-hidden-clause-run_out = la dernière pièce de la table ou du sac a été posée
supply-open-or-hidden-clause-round = Quand tout le monde a vendu une fois
supply-open-or-hidden-clause-fewer = **Avec moins de pièces**, faites deux lots égaux : le plus facile sur la table, le plus difficile dans le sac.
supply-open-or-hidden-clause-colours = { sort-by-shape }
supply-open-or-hidden-wood-layout = Gardez une pièce cachée dans le poing ou sous la table jusqu’à ce qu’elle soit adjugée.
supply-open-or-hidden-notation-sell = `open w07` vend une pièce de la table, et `hidden` une pièce du sac. { bids-written }
supply-open-or-hidden-tip-hidden-auction-sell = Vous devez ouvrir les enchères : ce que vous vendez peut vous rester. Une pièce cachée est un bluff.

## The log

auctions_hidden = { SEAT($seat) } met aux enchères une pièce cachée, tirée du sac.
colour_shows = Tout le monde a parlé : la pièce cachée est { WORD($colour, "colour") }.
why-sellers_half = pour la moitié due au vendeur

## Prompts, labels and refusals

prompt-open = Mettez aux enchères une pièce de la table, ou une pièce cachée du sac.
label-open = Vendre { PIECE($arg0) }
label-hidden = Vendre une pièce cachée
cannot-open = { PIECE($arg0) } n’est pas sur la table.
