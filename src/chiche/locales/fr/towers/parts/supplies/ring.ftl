supply-ring-name = Cercle et dé
supply-ring-about = Lancez le dé, ou payez, pour avancer un pion autour d’un cercle de pièces.
supply-ring-goal = Un pion fait le tour d’un cercle de pièces, et vous posez celle où il s’arrête.
supply-ring-title-roll = Lancez le dé…
supply-ring-taking-roll =
    Le pion avance, dans le sens des aiguilles d’une montre, d’autant de pièces que le dé l’indique. { $red_bonus ->
        [0] { "" }
       *[other] S’il tombe sur une rouge, vous gagnez **{ COUNT($red_bonus, "beans") }** pour la peine.
    }
supply-ring-title-pay = …ou payez pour choisir
supply-ring-taking-pay =
    Au lieu de lancer le dé, payez **1 haricot par pas** et arrêtez-vous où vous voulez. { $red_bonus ->
        [0] { "" }
       *[other] Une rouge atteinte en payant ne rapporte rien.
    }
supply-ring-detail-ring = Le cercle compte 32 pièces : huit fois une rouge et trois blanches. Le pion part de la première rouge.
supply-ring-detail-steps = Les places vides ne comptent pas. [On ne peut pas payer plus de pas qu’il ne reste de pièces.]
supply-ring-detail-players = { ruled-player-counts }
supply-ring-clause-run_out = le cercle se vide
supply-ring-clause-fewer = **Avec moins de pièces**, faites un cercle plus petit, dans le même ordre.
supply-ring-clause-colours = { sort-by-shape }
supply-ring-wood-layout = Tirez au hasard les pièces du cercle. N’importe quel objet sert de pion, et le téléphone lance le dé.
supply-ring-notation-move = `roll` lance le dé, et `pay 2` paie deux pas.
supply-ring-tip-roll-circle-roll = Regardez les six pièces suivantes. Lancez le dé tant que vous sauriez toutes les poser, et gardez vos haricots pour plus tard.

## Settings

option-red_bonus-label = Prime rouge
option-red_bonus-help = Haricots gagnés en tombant au dé sur une pièce rouge.

## The log

rolled = { SEAT($seat) } fait { $roll } au dé.
landed = Le pion avance de { COUNT($steps, "steps") } et s’arrête sur { PIECE($piece) }.
count-steps =
    { $count ->
        [one] { $count } pas
       *[other] { $count } pas
    }
why-red_bonus = pour une pièce rouge obtenue au dé
why-steps = pour avancer le pion

## Prompts, labels and refusals

prompt-roll = Lancez le dé, ou payez un haricot par pas pour choisir votre pièce.
label-roll = Lancer le dé
label-pay = Payer { COUNT($arg0, "steps") }
cannot-pay = Un pas coûte un haricot, sans dépasser le nombre de pièces restantes. Vous avez { COUNT($beans, "beans") }.
