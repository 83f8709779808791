## These replace the tower games' texts that name a piece or give a height.

set_up = Les pièces sont en place.
no_piece = { SEAT($seat) } ne trouve plus de pièce.
line_empty = { SEAT($seat) } signale que { WORD($place, "place") } { $line } est vide.
measured = { SEAT($seat) } mesure la tour : { LENGTH($height) }.
stands = { SEAT($seat) } pose sa pièce, et la tour tient.
falls = { SEAT($seat) } pose sa pièce, et la tour s’effondre !
several_fall = { SEAT($seat) } pose sa pièce, et les tours { AND($towers) } s’effondrent !
took = { SEAT($seat) } prend la pièce de la case { $slot }.
landed = Le pion avance de { COUNT($steps, "steps") }.
auctions = { SEAT($seat) } met une pièce aux enchères.
sold = { SEAT($seat) } remporte la pièce pour { COUNT($price, "beans") }.
imposes = { SEAT($seat) } fait circuler une pièce : qui ne la refuse pas la pose.
accepts = { SEAT($seat) } doit poser la pièce.
stopped = { SEAT($seat) } s’arrête à cette hauteur.
no_taller = La tour n’a pas grandi : { SEAT($seat) } s’arrête.
gives = { SEAT($seat) } fait poser la pièce à { SEAT($other) }.
hands_to = { SEAT($seat) } donne la pièce à { SEAT($other) }.
too_low = { SEAT($seat) } pose sa pièce, mais la tour n’a pas grandi : cela compte comme une chute !
took_from_line = { SEAT($seat) } prend la tête de la file { $line }.
took_for_tower = { SEAT($seat) } prend la tête de la file { $line }, pour la tour { $tower }.
founded = { SEAT($seat) } prend la tête de la file { $line } pour commencer la tour { $tower }.
redealt = Les files sont vides. Les pièces tombées en forment deux nouvelles.
took_from_row = { SEAT($seat) } prend la première pièce de la rangée de { SEAT($other) }.
why-had_ended = car la partie était déjà finie

## Corrections

row_counted = { SEAT($seat) } corrige la table : le sac est vide, et la rangée compte { COUNT($count, "pieces") }.
ring_counted = { SEAT($seat) } corrige la table : le cercle compte { COUNT($count, "pieces") }.
bag_not_empty = { SEAT($seat) } corrige la table : le sac n’est pas vide.
line_not_empty = { SEAT($seat) } corrige la table : { WORD($place, "place") } { $line } n’est pas vide.
remeasured =
    { $is_own ->
        [true] { SEAT($seat) } corrige la hauteur pour { SEAT($other) } : { LENGTH($height) }, et non { LENGTH($was) }.
       *[false] { SEAT($seat) } corrige la hauteur de la tour { $tower } : { LENGTH($height) }, et non { LENGTH($was) }.
    }
hand_counted = { SEAT($seat) } corrige la main de { SEAT($other) } : { COUNT($count, "pieces") }.
points_recounted = On recompte les points de fin de partie.
reds_recounted = { SEAT($seat) } corrige le nombre de pièces rouges pour { SEAT($other) } : { $count }.
owes = { SEAT($seat) } doit { COUNT($amount, "beans") } à la banque, à payer dès que possible.
why-corrected = après la correction

## Questions and answers

prompt-ready = Disposez les pièces comme indiqué.
supply-ring-prompt-ready = Combien de pièces compte votre cercle ?
prompt-report_base = Posez la pièce que vous tenez : c’est la base.
prompt-report_piece = Posez la pièce que vous tenez. La tour tient-elle ?
prompt-report_higher = Posez la pièce que vous tenez de façon à faire grandir la tour. Tient-elle ?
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
supply-hand-prompt-pick = { passing-paid-prompt-pick }
passing-paid-prompt-pick = Jouez une pièce, ou arrêtez-vous à cette hauteur.
prompt-accept =
    { $may_give ->
        [true] Posez la pièce, ou donnez-la à un autre joueur.
       *[false] Posez la pièce, ou passez-la.
    }
prompt-refuse = Offrez { COUNT($least, "beans") } pour refuser la pièce, ou posez-la.
prompt-build = Posez la pièce vous-même, ou laissez ce soin à { SEAT($other) }.
prompt-on = Posez la pièce que vous tenez sur une tour, ou commencez-en une pour un haricot.
prompt-new = Aucune tour n’est debout : commencez-en une avec la pièce que vous tenez, gratuitement.

label-ready = Tout est en place
label-ring = Commencer avec { COUNT($arg0, "pieces") }
label-empty =
    { $is_taken ->
        [true] Il n’y avait pas de pièce à prendre à ce tour
       *[false] Il n’y a plus de pièce
    }
label-reds = Pièces rouges pour { SEAT($other) }
label-refill = Finalement, le sac n’est pas vide
label-left = Le sac est vide. Pièces dans la rangée
label-remeasure =
    { $is_own ->
        [true] Hauteur pour { SEAT($other) }
       *[false] Hauteur de la tour { $tower }
    }
label-pick = Poser une pièce
passing-paid-label-pick = Prendre une pièce
label-holds = Pièces dans la main de { SEAT($other) }
supply-hand-label-empty = Le joueur n’avait plus de pièce en main
label-auction = Mettre une pièce aux enchères
label-impose = Faire circuler une pièce, à refuser
label-open = Vendre une pièce de la table
label-level = Elle tient, sans avoir grandi
label-reaches = Elle atteint { LENGTH($target) }
label-colour =
    { $arg0 ->
        [red] Rouge
        [green] Verte
       *[white] Blanche
    }
label-height = { LENGTH($arg0) }
supply-row-label-take = Case { $arg0 } ({ COUNT($price, "beans") })
supply-row-label-empty =
    { $is_taken ->
        [true] La case choisie n’avait pas de pièce
       *[false] Plus de pièce dans le sac pour la case { $last_slot }
    }
supply-slots-label-empty =
    { $is_taken ->
        [true] La case choisie n’avait pas de pièce
       *[false] Plus de pièce dans le sac pour la rangée
    }
supply-few-label-empty = { supply-slots-label-empty }
supply-ring-label-left = Pièces encore dans le cercle
supply-groups-label-empty = Il restait moins de six pièces pour cette manche
supply-open-or-hidden-label-empty =
    { $is_taken ->
        [true] Il n’y avait pas de pièce pour cette vente
       *[false] La table ou le sac est vide
    }
supply-lines-label-empty =
    { $move ->
        [empty] La file choisie n’avait pas de pièce
       *[other] La file { $arg0 } est vide
    }
supply-draft-label-empty =
    { $move ->
        [empty] La rangée choisie n’avait pas de pièce
       *[other] La rangée { $arg0 } est vide
    }
supply-lines-label-refill = Finalement, la file { $arg0 } n’est pas vide
supply-draft-label-refill = Finalement, la rangée { $arg0 } n’est pas vide

cannot-ring = Un cercle compte de { $low } à { $high } pièces.
cannot-empty = Choisissez une file ou une rangée qui a encore une pièce.
cannot-refill = Choisissez une file ou une rangée signalée comme vide.
cannot-reds = Choisissez une tour debout, et un nombre de pièces rouges de { $low } à { $high }.
cannot-holds = Choisissez un joueur encore en jeu, et un nombre de pièces de { $low } à { $high }.
cannot-left = Donnez un nombre de pièces de { $low } à { $high }.
cannot-remeasure = Choisissez une tour déjà mesurée, et une hauteur de { $low } à { $high } millimètres.
cannot-colour = Une pièce est blanche, rouge ou verte.
cannot-height = Une hauteur est un nombre entier de millimètres, de { $low } à { $high }.
error-no_wood = L’élément { $role } « { $kind } » n’a pas de consignes pour le vrai bois.
refusal-automatic = La table joue ce coup d’elle-même, quand un joueur est parti.
refusal-winner_corrects = La partie est finie : c’est à un gagnant de saisir cette correction.
