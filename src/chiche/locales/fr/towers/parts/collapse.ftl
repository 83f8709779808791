collapse-out-name = Le propriétaire est hors jeu
collapse-out-about = Qui voit sa tour tomber est éliminé, et les autres continuent.
collapse-out-option-pay_each-label = Pénalité due à chaque joueur
collapse-out-option-pay_each-help = Les haricots qu’un joueur dont la tour tombe donne à chaque joueur encore en jeu.
collapse-out-option-forfeit-label = Perdre tous ses haricots
collapse-out-option-forfeit-help = Un joueur éliminé perd les haricots qui lui restent.
collapse-out-clause-fall = , et vous êtes éliminé
collapse-out-detail-payment =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $pay_each ->
                [0] { "" }
               *[other] Quand votre tour s’écroule, vous donnez { COUNT($pay_each, "beans") } à chaque joueur encore en jeu. S’il vous en manque, tous vos haricots vont à la banque.
            }
    }
collapse-out-detail-fallen =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            Une tour tombée ne compte plus, et ses pièces sortent du jeu. { $forfeit ->
                [true] Son propriétaire perd les haricots qui lui restent.
               *[other] { "" }
            }
    }

collapse-loses-name = Qui la fait tomber perd
collapse-loses-about = La première chute met fin à la partie, et son auteur est éliminé.
collapse-loses-clause-fall =
    { $teams ->
        [none] , et vous avez perdu
       *[other] , vous êtes éliminé, et la partie s’arrête
    }
collapse-loses-detail-end =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $players ->
                [2] { "" }
               *[other] La première chute met fin à la partie. { loses-winners }
            }
    }
loses-winners =
    { $winner ->
        [survivors]
            { $teams ->
                [none] Tous les autres joueurs gagnent.
               *[other] Toutes les autres équipes gagnent.
            }
        [tallest] On ne mesure que les tours encore debout.
        [reds] Qui a le plus de rouges sur une tour encore debout l’emporte.
       *[other] { "" }
    }

collapse-restart-name = Une nouvelle tour commence
collapse-restart-about = Personne n’est éliminé : une tour tombée recommence, gratuitement ou non.
collapse-restart-clash = une chute met fin à une partie jouée tous ensemble
collapse-restart-option-pay_each-label = Pénalité due à chaque joueur
collapse-restart-option-pay_each-help = Les haricots que l’auteur d’une chute donne à chacun des autres joueurs.
collapse-restart-option-pay_bank-label = Pénalité due à la banque
collapse-restart-option-pay_bank-help = Les haricots que l’auteur d’une chute donne à la banque.
collapse-restart-option-take-label = Pièces tombées à reprendre
collapse-restart-option-take-help = Combien de pièces tombées vont dans la main de l’auteur de la chute.
collapse-restart-option-keep_base-label = Garder la base
collapse-restart-option-keep_base-help = La tour repart de sa base. Sans ce réglage, la pièce suivante sert de nouvelle base.
collapse-restart-option-fallen_pieces-label = Pièces tombées
collapse-restart-option-fallen_pieces-help = Si elles reviennent en jeu. Par défaut, oui dans une course aux points, quand le choix des pièces le permet.
collapse-restart-option-fallen_pieces-auto = Selon le jeu
collapse-restart-option-fallen_pieces-return = Reviennent en jeu
collapse-restart-option-fallen_pieces-leave = Sortent du jeu
collapse-restart-title-again = Recommencez
collapse-restart-settling-again =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $is_plain ->
                [true] { "" }
               *[false] Une chute **n’élimine personne**. { restart-costs } { restart-base }
            }
    }
restart-costs =
    { $pay_each ->
        [0] { "" }
       *[other] Vous donnez **{ COUNT($pay_each, "beans") }** à chacun des autres joueurs.
    } { $pay_bank ->
        [0] { "" }
       *[other] Vous payez **{ COUNT($pay_bank, "beans") }** à la banque.
    } { $take ->
        [0] { "" }
       *[other] Vous reprenez en main **{ $take }** des pièces tombées, [à votre choix].
    }
restart-base =
    { $keep_base ->
        [true] La tour repart **de sa base**.
       *[false]
            { $towers ->
                [several] On continue avec les tours qui restent.
                [shared] La pièce suivante sert de nouvelle base.
               *[other] Votre prochaine pièce sera votre nouvelle base.
            }
    }
collapse-restart-detail-restart =
    { $has_cooperation ->
        [true] { "" }
       *[other] [Après une chute, les pièces tombées { $take ->
                [0] { "" }
               *[other] que personne ne reprend
            } { $returns ->
                [true] { $fallen }
               *[false] sortent du jeu
            }{ $lays_base ->
                [true] , et qui a fait tomber la tour { restart-own-turn } rejoue pour poser la nouvelle base
               *[false] { "" }
            }.]
    }
restart-own-turn =
    { $passing ->
        [none] { "" }
       *[other] pendant son propre tour de jeu
    }
collapse-restart-detail-payment =
    { $pay_each ->
        [0] { "" }
       *[other] [Si vous ne pouvez pas payer chaque joueur, tous vos haricots vont à la banque.]
    } { $pay_bank ->
        [0] { "" }
       *[other] [Si vous ne pouvez pas tout payer à la banque, vous donnez ce que vous avez.]
    }
collapse-restart-detail-take =
    { $take ->
        [0] { "" }
        [1] { "" }
       *[other] [S’il est tombé moins de pièces que vous n’en devez reprendre, vous les reprenez toutes.]
    }
collapse-restart-detail-limit =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $most_collapses ->
                [0] { "" }
               *[other] [Pour ne pas durer toujours, la partie s’arrête après { $most_collapses } chutes.]
            }
    }
collapse-restart-notation-retrieve =
    { $take ->
        [0] { "" }
       *[other] `retrieve w07` reprend en main une pièce tombée.
    }

collapse-fine-name = Un haricot par tour tombée
collapse-fine-about = Une chute coûte des haricots à son auteur, et qui ne peut pas payer est éliminé.
collapse-fine-clash = avec les haricots de la banque, personne ne serait jamais hors jeu
collapse-fine-goal =
    { $has_cooperation ->
        [true] { "" }
       *[other] Vos haricots sont vos vies.
    }
collapse-fine-title-pay = Payez ce qui tombe
collapse-fine-settling-pay =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $has_several_towers ->
                [true] Vous payez **1 haricot par tour**, voisines entraînées comprises. Si vous ne pouvez pas tout payer, vous perdez ce qui vous reste et êtes éliminé.
               *[other] Vous payez **1 haricot**, et la pièce suivante commence une nouvelle tour. Si vous ne pouvez pas payer, vous êtes éliminé.
            }
    }
collapse-fine-detail-zero =
    { $out_at_zero ->
        [true]
            Un bâtisseur qui vient de donner son dernier haricot est éliminé{ $winner ->
                [target] , et la partie s’arrête
               *[other] { "" }
            }.
       *[other]
            { $has_cooperation ->
                [true] { "" }
               *[other] Sans haricots, vous continuez à jouer, jusqu’à une chute que vous ne pouvez pas payer.
            }
    }
collapse-fine-detail-fallen =
    { $has_cooperation ->
        [true] { "" }
       *[other] Les pièces tombées { $fallen }, bases comprises.
    }

## Settings

option-out_at_zero-label = Hors jeu au dernier haricot
option-out_at_zero-help = Vous êtes éliminé dès que vous payez votre dernier haricot. Sans ce réglage, vous jouez jusqu’à ne plus pouvoir payer.

## The log

why-collapse = pour la chute
why-cannot_pay_all = faute de pouvoir payer chaque joueur
why-forfeit = en quittant le jeu
why-fallen_towers = pour la chute
retrieves = { SEAT($seat) } reprend en main { PIECES($pieces) }.

## Prompts, labels and refusals

prompt-retrieve =
    { $to_take ->
        [one] Choisissez une pièce tombée à reprendre en main.
       *[other] Choisissez la première des { COUNT($to_take, "pieces") } à reprendre en main.
    }
label-retrieve = Reprendre { PIECE($arg0) }
cannot-retrieve = Choisissez l’une des pièces tombées.
