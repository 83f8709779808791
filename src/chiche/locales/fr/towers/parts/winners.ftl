## The most beans

winner-most-beans-name = Le plus de haricots
winner-most-beans-about = Le plus riche gagne, même éliminé.
winner-most-beans-goal =
    { $teams ->
        [none]
            { $ends_with_last_tower ->
                [true]
                    Ayez le plus de haricots quand il ne reste qu’une tour{ $collapse_forfeit ->
                        [true] { "" }
                       *[other] , même si la vôtre est tombée
                    }.
               *[other] Finissez avec le plus de haricots.
            }
       *[other] Soyez l’équipe qui finit avec le plus de haricots.
    }
winner-most-beans-detail-end =
    { $collapse ->
        [restart] { ends-with-the-pieces }
       *[other]
            { $teams ->
                [none] La partie finit quand il ne reste qu’un joueur en jeu, [ou quand { $run_out }].
               *[other] [La partie finit aussi quand { $run_out }.]
            } Les haricots des éliminés comptent aussi.
    }

## The last player in

winner-survivors-name = Le dernier en jeu
winner-survivors-about = Restez le dernier en jeu. Si les pièces manquent, tous ceux qui restent gagnent.
winner-survivors-clash = personne n’est jamais éliminé
winner-survivors-goal =
    { $collapse ->
        [loses]
            Qui fait tomber { $has_one_tower ->
                [true] la
               *[other] une
            } tour a perdu{ $teams ->
                [none] { "" }
               *[other] , avec son équipe
            }.
       *[other] { outlast-the-others }
    }
outlast-the-others =
    { $has_own_towers ->
        [true]
            { $teams ->
                [none] Gardez votre tour debout plus longtemps que les autres.
               *[other] Soyez la dernière équipe à avoir une tour debout.
            }
       *[other]
            { $teams ->
                [none] Soyez le dernier en jeu.
               *[other] Soyez la dernière équipe à avoir un joueur en jeu.
            }
    }
winner-survivors-detail-end = [Si { $run_out }, { $teams ->
        [none]
            { $players ->
                [2] vous gagnez tous les deux
               *[other] tous ceux qui restent gagnent
            }
       *[other] l’équipe qui a le plus de joueurs en jeu gagne
    }.]

## The last or tallest tower

winner-tallest-name = La dernière tour, ou la plus haute
winner-tallest-about = La dernière tour gagne ou, si la partie finit avant, la plus haute encore debout.
winner-tallest-goal =
    { $has_stopping ->
        [true] { be-the-tallest }
       *[other]
            { $collapse ->
                [loses] { be-the-tallest }
                [restart] { be-the-tallest }
               *[other] { outlast-the-others }
            }
    }
be-the-tallest =
    { $teams ->
        [none] Ayez la plus haute tour encore debout à la fin.
       *[other] Soyez l’équipe dont les tours debout font la plus grande hauteur à la fin.
    }
winner-tallest-detail-end =
    { $supply ->
        [ring] { tallest-at-the-end }
        [open-or-hidden] { tallest-at-the-end }
       *[other] [{ tallest-at-the-end }]
    }
tallest-at-the-end =
    Si { $run_out }, { $teams ->
        [none] la plus haute tour encore debout gagne
       *[other] l’équipe dont les tours debout font la plus grande hauteur gagne
    }.
winner-tallest-clause-ruler = { keep-a-ruler }

## Reds

winner-reds-name = Les pièces rouges
winner-reds-about = Le premier à faire tenir assez de pièces rouges gagne.
winner-reds-goal =
    Faites tenir { $reds ->
        [one] une pièce rouge
       *[other] { $reds } pièces rouges
    } sur { $teams ->
        [none] votre tour
       *[other] les tours de votre équipe
    }{ $collapse ->
        [restart] { "" }
       *[other] , ou { reds-or-outlast }
    }.
reds-or-outlast =
    { $players ->
        [2] faites d’abord tomber celle de votre rival
       *[other]
            { $collapse ->
                [loses] ayez-en le plus quand celle d’un rival tombe
               *[other] tenez plus longtemps que tous vos rivaux
            }
    }
winner-reds-title-reds = Les rouges font gagner
winner-reds-settling-reds =
    Dès que **{ $reds ->
        [one] votre première rouge tient
       *[other] { $reds } rouges tiennent
    }** sur { $teams ->
        [none] votre tour
       *[other] les tours de votre équipe
    }, vous gagnez. { $supply ->
        [build-or-give] { given-reds }
        [have-or-refuse] { given-reds }
       *[other] { "" }
    }
given-reds = Celles qu’on vous a imposées comptent aussi.
winner-reds-detail-base =
    { $bases ->
        [first-piece] [Votre base compte si elle est rouge.]
       *[other] { "" }
    }
winner-reds-detail-end = [Si { $run_out }, qui a le plus de rouges l’emporte.]
winner-reds-clause-colours = { sort-by-shape }
winner-reds-tip-auction-three-reds-pick = Les rouges ont besoin de place. Gagnez une pièce large et plate avant de leur courir après.

## An empty hand

winner-empty-hand-name = La première main vide
winner-empty-hand-about = Le premier à n’avoir plus de pièce en main gagne.
winner-empty-hand-clash = une main que l’on complète ne se vide jamais
winner-empty-hand-goal =
    Soyez le premier à n’avoir plus de pièce en main{ $teams ->
        [none] { "" }
       *[other] , et votre équipe gagne
    }.
winner-empty-hand-detail-end = [Votre main doit être vide à la fin d’un tour de jeu, sans que vous soyez éliminé. Si la partie finit avant, qui a le moins de pièces l’emporte.]

## A height to reach

winner-target-name = Une hauteur à atteindre ensemble
winner-target-about = Tous ensemble, ou en solitaire, bâtissez une tour d’une hauteur donnée.
winner-target-option-height-label = Hauteur à atteindre (mm)
winner-target-option-height-help = Tout le monde gagne dès qu’une tour atteint cette hauteur.
winner-target-goal =
    { $players ->
        [1] Bâtissez une tour de { LENGTH($height) }, sans aucune chute.
       *[other] Jouez ensemble pour bâtir une tour de { LENGTH($height) }, sans aucune chute.
    }
winner-target-title-reach = Atteignez { LENGTH($height) }
winner-target-settling-reach =
    { $players ->
        [1] Vous gagnez
       *[other] Vous gagnez tous
    } dès que { $has_one_tower ->
        [true] la tour
       *[other] une tour
    } tient à **{ LENGTH($height) }** ou plus, de la table à son point le plus haut.
winner-target-detail-end = La partie est aussi perdue si { $run_out }.
winner-target-clause-fall = , et la partie est perdue
winner-target-clause-ruler = { keep-a-ruler }

## The height kept

winner-height-name = Aussi haut que vous l’osez
winner-height-about = Tous ensemble, ou en solitaire. La hauteur de la tour fait le score, sauf si elle tombe.
winner-height-goal =
    { $players ->
        [1] Montez aussi haut que vous l’osez, et arrêtez-vous avant la chute.
       *[other] En solo ou ensemble, montez aussi haut que vous l’osez, et arrêtez-vous avant la chute.
    }
winner-height-title-stop = Arrêtez-vous tant qu’elle tient
winner-height-settling-stop =
    Au lieu de jouer votre tour, vous pouvez **vous arrêter**{ $players ->
        [1] { "" }
       *[other] , au nom de tous
    }. **La hauteur de la tour est votre score**, de la table à son point le plus haut.
winner-height-detail-end = Vous gardez aussi la hauteur si { $run_out }.
winner-height-detail-stop = [On ne peut s’arrêter ni avant qu’une pièce tienne sur la base, ni avec une pièce en main.] Une pièce n’est pas tenue de faire monter la tour.
winner-height-clause-fall = , et vous ne marquez rien
winner-height-clause-ruler = { keep-a-ruler }
winner-height-notation-stop = `stop` termine la partie et garde la hauteur.
winner-height-tip-stop-climb-stop = Plus la tour est haute, plus la chute coûte cher. Si aucune pièce ne paraît sûre, arrêtez-vous.
winner-height-tip-place-climb-place = Dressez une pièce pour gagner plus de hauteur, si elle laisse un sommet où bâtir.

## Settings

option-reds-label = Rouges pour gagner
option-reds-help = Pièces rouges à réunir sur votre tour debout.

## The log

kept =
    { $height ->
        [0] L’ascension s’achève sans score.
       *[other] L’ascension s’achève à { LENGTH($height) }.
    }
richest_though_out = { SEAT($seat) } est hors jeu mais a le plus de haricots, et ceux des joueurs éliminés comptent aussi.
red_counts = Pièces rouges pour { SEAT($seat) } : { $reds } sur { $goal }.

## Refusals

refusal-only_a_base = Posez une pièce sur la base avant de vous arrêter.
