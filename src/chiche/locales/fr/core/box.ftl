box-no_colour = { $piece } n’est pas le code d’une pièce, comme w07 ou r17. Pour ajouter une pièce de ce nom, donnez sa couleur : white, red ou green.
box-absent = La boîte standard n’a pas de pièce { $piece } à retirer.
box-too_many = Une boîte contient au plus { $limit } pièces, dont 99 d’une même couleur.
box-no_cuboid = Ce jeu commence sur le grand pavé, qui a été retiré de la boîte.
box-too_few =
    La boîte manque de { $colour ->
        [white] pièces blanches
        [red] pièces rouges
        [green] pièces vertes
       *[any] pièces
    } : pour ce nombre de joueurs, ce jeu en demande { $needed }, et la boîte en a { $held }.
box-not_dealt = La donne contient { $piece }, qui n’est pas une pièce de cette boîte.
box-no_actions = { $piece } ne fait pas partie des 70 pièces standard, et n’a donc pas de place parmi les actions et les observations.
expected-piece = { $value } n’est pas une pièce. Celles de la boîte standard vont de w01 à w51, de r01 à r16 et de g01 à g03.
