towers-own-name = Chacun sa tour
towers-own-about = Chacun bâtit sa propre tour.
towers-own-title-build =
    { $bets ->
        [dare] Le bâtisseur pose
       *[other]
            { $passing ->
                [none] Posez-la aussitôt
               *[other] Posez-la
            }
    }
towers-own-building-build = Posez la pièce sur votre tour, dans le sens qui vous plaît. { only-the-base }

towers-rising-name = Tours qui doivent monter
towers-rising-about = Chaque pièce doit faire monter votre tour, et vous pouvez vous arrêter pour garder votre hauteur.
towers-rising-option-no_taller-label = Une pièce qui ne fait pas monter
towers-rising-option-no_taller-help = Ce qui arrive quand une pièce tient sans rendre la tour plus haute.
towers-rising-option-no_taller-stops = Fige votre hauteur
towers-rising-option-no_taller-falls = Compte comme une chute
towers-rising-option-may_stop-label = On peut s’arrêter
towers-rising-option-may_stop-help = Au lieu de jouer, on peut s’arrêter pour de bon et garder sa tour.
towers-rising-goal =
    { $may_stop ->
        [false] Chaque pièce doit vous faire monter.
       *[other]
            Chaque pièce doit vous faire monter{ $has_cooperation ->
                [true] .
               *[other] { " " }: sachez vous arrêter.
            }
    }
towers-rising-title-build = Montez plus haut
towers-rising-building-build = La pièce doit rendre votre tour **plus haute**. { if-no-taller } { only-the-base }
if-no-taller =
    { $no_taller ->
        [falls] Sinon, cela **compte comme une chute**.
       *[stops] [Sinon, sa hauteur est figée.]
    }
towers-rising-title-stop = Arrêtez-vous à temps
towers-rising-building-stop =
    { $may_stop ->
        [false] { "" }
       *[other]
            Au lieu de jouer, vous pouvez vous **arrêter** et figer votre hauteur. { $winner ->
                [tallest] Aux autres de la dépasser, ou de tomber en essayant.
               *[other] Votre tour ne risque alors plus rien.
            }
    }
towers-rising-detail-locked =
    { $has_stopping ->
        [none] { "" }
       *[other] [{ tower-to-stop }Une fois votre hauteur figée, vous restez en jeu, mais ne jouez plus et ne recevez plus de pièces.]
    }
tower-to-stop =
    { $may_stop ->
        [true] Il faut une tour pour s’arrêter.{ " " }
       *[false] { "" }
    }
towers-rising-detail-end =
    { $has_stopping ->
        [none] { "" }
       *[other]
            { $winner ->
                [tallest] [La partie finit aussi quand plus personne ne bâtit, ou quand le dernier bâtisseur est déjà en tête.]
               *[other] [La partie finit aussi quand plus personne ne bâtit.]
            }
    }
towers-rising-clause-ruler = { keep-a-ruler }
towers-rising-notation-stop =
    { $may_stop ->
        [false] { "" }
       *[other] `stop` fige votre hauteur.
    }
towers-rising-tip-stop-high-stacker-stop =
    { $winner ->
        [tallest] Une tour tombée ne vaut rien. Si vous menez et que ça tangue, arrêtez-vous.
       *[other] { "" }
    }

towers-shared-name = Une tour pour tous
towers-shared-about = Tout le monde bâtit la même tour.
towers-shared-goal =
    { $players ->
        [1] { "" }
        [2] Vous bâtissez tous deux la même tour.
       *[other] Tout le monde bâtit la même tour.
    }
towers-shared-title-build =
    { $supply ->
        [groups] Posez chacun à votre tour
       *[other] Ajoutez-la à la tour
    }
towers-shared-building-build =
    { $supply ->
        [groups] Posez une pièce de votre lot
       *[other] Posez-la
    } où vous voulez sur la tour, dans n’importe quel sens. { taller-or-fallen } { only-the-base }
towers-shared-option-must_rise-label = La tour doit monter
towers-shared-option-must_rise-help = Une pièce qui ne rend pas sa tour plus haute compte comme une chute.
taller-or-fallen =
    { $must_rise ->
        [true] Elle doit rendre la tour **plus haute**, sinon cela compte comme une chute.
       *[false] { "" }
    }

towers-several-name = Plusieurs tours communes
towers-several-about = Posez sur la tour de votre choix, ou payez un haricot pour en commencer une.
towers-several-goal = Les tours ne sont à personne.
towers-several-title-build = Posez, ou commencez une tour
towers-several-building-build = Ajoutez gratuitement la pièce à **n’importe quelle tour**, ou payez **1 haricot** pour en faire la base d’une nouvelle. { taller-or-fallen } { only-the-base }
towers-several-option-must_rise-label = { towers-shared-option-must_rise-label }
towers-several-option-must_rise-help = { towers-shared-option-must_rise-help }
towers-several-detail-founding = [Quand aucune tour n’est debout, il faut en commencer une, et c’est gratuit.]
towers-several-wood-numbers = Les tours sont numérotées dans l’ordre où on les commence : mettez un bout de papier près de chacune.
towers-several-notation-tower =
    { $is_tower_picked ->
        [true] { "" }
       *[other] `on 1` pose la pièce en main sur la tour 1, et `new` en fait la base d’une tour.
    } `falls 1 3` cite les tours tombées. Le numéro d’une tour ne ressert jamais.
towers-several-tip-take_on-last-one-new = { founding-or-trying }
towers-several-tip-on-last-one-new = { founding-or-trying }
founding-or-trying =
    { $has_cooperation ->
        [true] Gardez une tour basse pour les pièces difficiles, et les pièces stables pour la plus haute.
       *[other]
            { $collapse ->
                [fine] Une nouvelle tour coûte un haricot à coup sûr, et aide les autres. Essayer n’en coûte un qu’en cas d’échec.
               *[other] Une base ne peut pas tomber. Gardez un haricot pour la pièce dont aucune tour ne voudra.
            }
    }

## The log

stopped = { SEAT($seat) } s’arrête à { LENGTH($height) }.
no_taller = La tour n’a pas grandi : { SEAT($seat) } s’arrête à { LENGTH($height) }.
too_low = { SEAT($seat) } pose { PIECE($piece) }, mais la tour n’a pas grandi : cela compte comme une chute !
why-new_tower = pour une nouvelle tour

## Prompts, labels and refusals

prompt-on = Posez { PIECE($in_hand) } sur une tour, ou commencez-en une pour un haricot.
prompt-new = Aucune tour n’est debout : commencez-en une avec { PIECE($in_hand) }, gratuitement.
label-on = Sur la tour { $arg0 }
label-new = Nouvelle tour ({ COUNT($founding_price, "beans") })
cannot-on = Citez une tour debout.
prompt-place_higher = Posez { PIECE($piece) } de façon à faire grandir la tour.
prompt-report_higher = Posez { PIECE($piece) } de façon à faire grandir la tour, puis dites si elle tient.
label-stop = M’arrêter à cette hauteur
refusal-no_bean = Une nouvelle tour coûte un haricot, et vous n’en avez plus.
refusal-no_tower = Il vous faut une tour pour vous arrêter.
towers-several-prompt-place_base = Posez { PIECE($piece) } à un endroit dégagé, comme base de la tour { $tower }.
towers-several-prompt-place_piece = Posez { PIECE($piece) } sur la tour { $tower }.
towers-several-prompt-report_piece = Posez { PIECE($piece) } sur la tour { $tower }, puis dites si elle tient.
towers-rising-prompt-auction =
    Choisissez une pièce à mettre aux enchères{ $has_stop ->
        [true] , ou arrêtez-vous à cette hauteur
       *[false] { "" }
    }.
