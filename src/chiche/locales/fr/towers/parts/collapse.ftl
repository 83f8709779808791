collapse-out-name = Le propriétaire est hors jeu
collapse-out-about = Qui voit sa tour tomber est éliminé, et les autres continuent.
collapse-out-option-pay_each-label = Haricots pour chaque joueur
collapse-out-option-pay_each-help = Ce qu’un éliminé donne à chaque joueur encore en jeu.
collapse-out-option-forfeit-label = Perdre tous ses haricots
collapse-out-option-forfeit-help = Un éliminé perd les haricots qui lui restent.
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
        [reds] Le plus de rouges sur ce qui tient encore l’emporte.
       *[other] { "" }
    }

collapse-restart-name = Une nouvelle tour commence
collapse-restart-about = Les pièces tombées reviennent, et personne n’est éliminé.
collapse-restart-detail-restart =
    { $has_cooperation ->
        [true] { "" }
       *[other] [Après une chute, les pièces tombées { $fallen }, et qui a fait tomber la tour rejoue pour poser la nouvelle base.]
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
option-out_at_zero-help = Votre dernier haricot vous élimine. Sinon, vous jouez jusqu’à ne plus pouvoir payer.

## The log

why-collapse = pour la chute
why-cannot_pay_all = faute d’en avoir un pour chacun
why-forfeit = en quittant le jeu
why-fallen_towers = pour ce qui est tombé
