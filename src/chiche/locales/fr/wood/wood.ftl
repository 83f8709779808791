## These replace the tower games' texts that name a piece or give a height.

set_up = Les pièces sont en place.
no_piece = { SEAT($seat) } ne trouve plus de pièce.
line_empty = { SEAT($seat) } signale que { WORD($place, "place") } { $line } est vide.
measured = { SEAT($seat) } mesure la tour : { $height } mm.
stands = { SEAT($seat) } pose sa pièce, et la tour tient.
falls = { SEAT($seat) } pose sa pièce, et la tour s’effondre !
several_fall = { SEAT($seat) } pose sa pièce, et les tours { AND($towers) } s’effondrent !
took = { SEAT($seat) } prend la pièce de la case { $slot }.
landed = Le pion avance de { COUNT($steps, "steps") }.
auctions = { SEAT($seat) } met une pièce aux enchères.
sold = { SEAT($seat) } remporte la pièce pour { COUNT($price, "beans") }.
imposes = { SEAT($seat) } fait tourner une pièce : qui ne la refuse pas la pose.
accepts = { SEAT($seat) } doit poser la pièce.
stopped = { SEAT($seat) } s’arrête à cette hauteur.
no_taller = La tour n’a pas grandi : { SEAT($seat) } s’arrête.
gives = { SEAT($seat) } fait poser la pièce à { SEAT($other) }.
took_from_line = { SEAT($seat) } prend la tête de la file { $line }.
took_for_tower = { SEAT($seat) } prend la tête de la file { $line }, pour la tour { $tower }.
founded = { SEAT($seat) } prend la tête de la file { $line } pour fonder la tour { $tower }.
redealt = Les files sont vides. Les pièces tombées en forment deux nouvelles.
took_from_row = { SEAT($seat) } prend la première pièce de la rangée de { SEAT($other) }.
why-had_ended = car la partie était déjà finie

prompt-ready = Disposez les pièces comme indiqué.
prompt-report_base = Posez la pièce que vous tenez : c’est la base.
prompt-report_piece = Posez la pièce que vous tenez. La tour tient-elle ?
prompt-report_higher = Posez la pièce que vous tenez de façon à faire grandir votre tour. Tient-elle ?
towers-several-prompt-report_base = Posez la pièce que vous tenez à un endroit dégagé : c’est la base de la tour { $tower }.
towers-several-prompt-report_piece = Posez la pièce que vous tenez sur la tour { $tower }. Tient-elle ?
prompt-height =
    { $is_own ->
        [true] Combien mesure votre tour ?
       *[false] Combien mesure la tour { $tower } ?
    }
prompt-colour =
    { $is_built ->
        [true] De quelle couleur est la pièce que vous avez posée ?
       *[false] Tout le monde a parlé. De quelle couleur est votre pièce cachée ?
    }
prompt-pick = Posez une pièce, ou arrêtez-vous à cette hauteur.
prompt-refuse = Offrez { COUNT($least, "beans") } pour refuser la pièce, ou posez-la.
prompt-build = Posez la pièce vous-même, ou laissez ce soin à { SEAT($other) }.
prompt-on = Posez la pièce que vous tenez sur une tour, ou fondez-en une pour un haricot.
prompt-new = Aucune tour n’est debout : fondez-en une avec la pièce que vous tenez, gratuitement.

label-ready = Tout est en place
label-ring = Un cercle plus petit, de { $arg0 } pièces
label-empty = Il n’y a plus de pièce
label-pick = Poser une pièce
label-auction = Mettre une pièce aux enchères
label-impose = Faire tourner une pièce, à refuser
label-open = Vendre une pièce de la table
label-level = Elle tient, sans avoir grandi
label-reaches = Elle atteint { $target } mm
label-colour =
    { $arg0 ->
        [red] Rouge
        [green] Verte
       *[white] Blanche
    }
label-height = { $arg0 } mm
supply-row-label-take = Case { $arg0 } ({ COUNT($price, "beans") })
supply-row-label-empty = Plus de pièce dans le sac pour la case { $last_slot }
supply-slots-label-empty = Plus de pièce dans le sac pour la rangée
supply-few-label-empty = Plus de pièce dans le sac pour la rangée
supply-groups-label-empty = Il reste moins de six pièces
supply-open-or-hidden-label-empty = La table ou le sac est vide
supply-lines-label-empty = La file { $arg0 } est vide
supply-draft-label-empty = La rangée { $arg0 } est vide

cannot-ring = Un cercle plus petit compte de { $low } à { $high } pièces.
cannot-empty = Citez-en une qui a encore une pièce.
cannot-colour = Une pièce est blanche, rouge ou verte.
cannot-height = Une hauteur est un nombre entier de millimètres, de { $low } à { $high }.
error-no_wood = L’élément { $role } « { $kind } » n’a pas de consignes pour le vrai bois.
