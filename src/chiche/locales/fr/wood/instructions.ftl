## What to do with the wood. Setting up

do-choose_bases = Dans l’ordre { SEATS($seats) }, chacun choisit une pièce blanche et la pose comme base.
do-set_cuboid = Posez au milieu le grand pavé, ou votre pièce la plus stable : c’est la base de la tour 1.
do-lay_row =
    { $count ->
        [one] Mettez les pièces dans le sac. Tirez-en une, et placez-la en case 1.
       *[other] Mettez les pièces dans le sac. Tirez-en { $count }, et alignez-les : cases 1 à { $count }.
    }
do-lay_ring = Tirez { $count } pièces et disposez-les en cercle : une rouge, puis { $whites } blanches, et ainsi de suite. Placez un pion près de la première rouge.
do-lay_table = Étalez les pièces sur la table.
do-lay_bag = Mettez les pièces dans le sac.
do-lay_lines = Tirez du sac toutes les pièces libres, et répartissez-les tour à tour en { $count } files. La première de chaque file en est la tête.
do-lay_lots = Tirez { $table } pièces blanches, et étalez-les sur la table. Mettez { $bag } autres blanches dans le sac, avec toutes les rouges et les vertes.
do-draft = Étalez les pièces sur la table. Dans l’ordre { SEATS($seats) }, prenez-en une à la fois pour le bout de votre rangée, jusqu’à en avoir { $count } chacun ou jusqu’à la dernière.
do-deal_hands = Mettez les pièces dans le sac. Dans l’ordre { SEATS($seats) }, chacun tire { COUNT($count, "pieces") }, à garder devant soi : c’est sa main.

## A turn

do-take_slot = { SEAT($seat) } prend la pièce de la case { $slot }.
do-slide =
    { $draws ->
        [0] Faites avancer la rangée, sans nouvelle pièce. Elle s’arrête à la case { $count }.
        [one] Faites avancer la rangée, et tirez une nouvelle pièce pour la case { $count }.
       *[other] Faites avancer la rangée, et tirez de nouvelles pièces jusqu’à la case { $count }.
    }
do-refill = Tirez une nouvelle pièce pour la case { $slot }.
do-move_pawn = { SEAT($seat) } avance le pion de { COUNT($steps, "pieces") } dans le sens des aiguilles d’une montre, et prend la pièce où il s’arrête.
do-take_any = { SEAT($seat) } prend sur la table la pièce de son choix.
do-draw_blind = { SEAT($seat) } tire une pièce du sac, sans regarder.
do-split = Tirez six pièces. { SEAT($seat) } les partage en deux lots de trois, et { SEAT($other) } en choisit un.
do-take_from_group = { SEAT($seat) } prend une pièce de son lot.
do-take_head = { SEAT($seat) } prend la tête de la file { $line }.
do-take_front = { SEAT($seat) } prend la première pièce de la rangée de { SEAT($other) }.
do-hold_up = { SEAT($seat) } prend une pièce sur la table, et la montre à tous.
do-draw_hidden = { SEAT($seat) } tire une pièce du sac, sans la laisser voir aux autres.
do-show_hidden = { SEAT($seat) } montre la pièce cachée.
do-take_from_hand = { SEAT($seat) } prend une pièce de sa main.
do-offer_pieces =
    { $count ->
        [one] { SEAT($seat) } donne une pièce de sa main à { SEAT($other) }.
       *[other] { SEAT($seat) } propose { $count } pièces de sa main à { SEAT($other) }, qui en prend une.
    }
do-refill_hand = { SEAT($seat) } complète sa main à { COUNT($count, "pieces") }, tant que le sac en contient.
do-keep_bases =
    { $towers ->
        [one] Remettez en place la base de la tour tombée.
       *[other] Remettez en place les bases des tours { AND($towers) }.
    }
do-retrieve = { SEAT($seat) } reprend en main { COUNT($count, "pieces") } de la chute.
do-clear_rest =
    { $to ->
        [bag] Remettez les autres pièces tombées dans le sac.
        [table] Remettez les autres pièces tombées sur la table.
       *[box] Rangez les autres pièces tombées : elles sortent du jeu.
    }
do-clear_fallen =
    { $to ->
        [bag] Remettez les pièces tombées dans le sac, bases comprises.
        [table] Remettez les pièces tombées parmi les autres, base comprise.
       *[box] Rangez les pièces tombées : elles sortent du jeu.
    }

## When someone goes

do-take_down = Rangez la tour de { SEAT($seat) }.
do-put_aside = Rangez la pièce que { SEAT($seat) } devait poser.
do-put_back = Remettez la pièce en vente là où elle était.

## After an undo

do-reverse = Si vous l’avez fait, défaites ceci : « { $order } »
