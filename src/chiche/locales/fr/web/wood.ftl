report = Que s’est-il passé ?
stands = Elle tient
fell = Elle est tombée
height = Hauteur de la tour
unit = Unité
confirm = Valider
back = Retour
example =
    { $unit ->
        [cm] Tapez un nombre, par exemple 12,5.
       *[mm] Tapez un nombre, par exemple 125.
    }
was = Elle mesurait { $height }.
odd = C’est un grand écart : vérifiez l’unité.
others = A-t-elle entraîné d’autres tours ?

undo = Annuler la dernière saisie
print = Imprimer plateau et cartes
