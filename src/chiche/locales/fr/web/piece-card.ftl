### La fiche qui montre une pièce avant qu’on la prenne.

close = Fermer
free = Gratuit
price =
    { $price ->
        [one] { $price } haricot
       *[other] { $price } haricots
    }
steps = pour { $steps } pas
bonus = et en rapporte { $beans }
purse = Vous en avez { $purse }.
