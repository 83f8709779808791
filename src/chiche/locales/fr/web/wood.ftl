set-up = Mise en place
story = Ce qui s’est passé, et ce qu’il faut faire
print = Imprimer plateau et cartes
undo = Annuler la dernière saisie
undo-short = Annuler
tower-has =
    Tour { $number } : { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
paid-steps =
    { $steps } pas, sur { $colour ->
        [red] une rouge
       *[white] une blanche
    }

news = Ce qui vient de se passer
all-news = Tout voir
earlier = Consigne précédente :

nothing-left = Plus de pièce ?
correct-title = Corriger la table
correct-help = Chiche ne voit pas vos pièces. Dites ce qu’il y a vraiment, même en retard. Cela peut finir la partie.
correct-height-help = Donnez la hauteur qu’avait la tour à sa dernière mesure. Les revenus et le résultat sont corrigés aussi.
pieces = Pièces
ring-size = Pièces du cercle
ring-ready = Commencer avec { $count } pièces

## The verdict

report = Que s’est-il passé ?
stands = Elle tient
fell = Elle est tombée
others = La tour { $number } est tombée. En a-t-elle entraîné d’autres ?
confirm = Valider
back = Retour

## Heights

height = Hauteur de la tour
unit = Unité
example =
    { $unit ->
        [cm] Tapez sa hauteur, par exemple 12,5.
        [in] Tapez sa hauteur, par exemple 4 7/8.
       *[mm] Tapez sa hauteur, par exemple 125.
    }
reading = Soit { $height }.
was = Elle mesurait { $height }.
unlikely-high = { $height }, cela semble trop haut pour cette tour.
unlikely-low = { $height }, cela semble trop bas pour cette tour.
out-of-range = Une hauteur va de { $low } à { $high }.
meant = Plutôt { $height }
keep = Garder { $height }
