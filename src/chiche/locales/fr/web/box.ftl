count =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
help = Choisissez une pièce pour la retirer, la corriger ou la copier.
help-empty = La boîte est vide. Ajoutez vos pièces, ou choisissez-en une ci-dessous pour la remettre.
heading-white = Blanches ({ $count })
heading-red = Rouges ({ $count })
heading-green = Vertes ({ $count })
mark-own = À vous
mark-out = Retirée
measures = { $size } mm, { $mass } g
take-out = Retirer
put-back = Remettre
copy = Copier
correct = Corriger
empty = Vider la boîte
reset = Boîte standard
colour = Couleur
colour-white = Blanche
colour-red = Rouge
colour-green = Verte

new = Nouvelle pièce
name = Nom
shape = Forme
shape-unchanged = Telle quelle
shape-box = Pavé
shape-cylinder = Cylindre
shape-cone = Cône
shape-wedge = Rampe
shape-ball = Boule
shape-dome = Demi-boule
side-length = Longueur (mm)
side-width = Largeur (mm)
side-height = Hauteur (mm)
side-diameter = Diamètre (mm)
not-number = Donnez chaque dimension en millimètres, par un nombre supérieur à 0.
add = Ajouter
save = Enregistrer
cancel = Annuler
