supply-row-name = Rangée payante
supply-row-about = La première pièce d’une rangée est gratuite, et chaque pièce sautée coûte deux haricots.
supply-row-goal =
    { $slots ->
        [1] { "" }
       *[other] Une bonne pièce coûte des haricots, une pièce délaissée en accumule.
    }
supply-row-title-take = Prenez une pièce de la rangée
supply-row-taking-take =
    { $slots ->
        [1] La rangée n’a qu’une pièce, qui est gratuite : prenez-la.
       *[other] La première des { $slots } pièces est gratuite. Chaque pièce sautée coûte **2 haricots** : un pour { $payee }, un laissé sur cette pièce. Qui prend une pièce ramasse les haricots posés dessus.
    }
supply-row-detail-price =
    { $slots ->
        [1] { "" }
       *[other] [Il faut avoir tout le prix en main avant de ramasser les haricots de la pièce.]
    }
supply-row-detail-refill =
    { $slots ->
        [1] Une nouvelle pièce, tirée du sac, prend sa place.
       *[other] Les pièces suivantes avancent avec leurs haricots, et une nouvelle, tirée du sac, prend la dernière place.
    }
supply-row-clause-run_out = le sac et la rangée sont vides
supply-row-clause-fallen = { into-the-bag }
supply-row-wood-layout = { pieces-in-the-bag } Tirez-en { $slots } pour la rangée, et convenez du bout qui en est la tête.
supply-row-notation-take = `take 3` prend la pièce de la case 3.
supply-row-tip-take-market-price =
    { $winner ->
        [most-beans]
            Les haricots sont le score. Une pièce ne vaut son prix que si elle { $income ->
                [height] vous garde en jeu, ou vous fait passer les { LENGTH($income_step) } suivants
               *[other] vous évite une chute
            }.
       *[other] Prenez la pièce gratuite tant que vous savez la poser, et gardez vos haricots pour une pièce trop difficile.
    }
supply-row-tip-take-market-cash-in =
    { $winner ->
        [most-beans]
            { $collapse_forfeit ->
                [false] Les vilaines pièces accumulent les haricots. Même si votre tour tombe, vous gagnez si vous avez le plus de haricots.
               *[other] { "" }
            }
       *[other] { "" }
    }

supply-slots-name = Rangée gratuite
supply-slots-about = Prenez gratuitement une pièce dans une courte rangée.
supply-slots-title-take = Prenez une pièce de la rangée
supply-slots-taking-take =
    { $bets ->
        [dare]
            { $players ->
                [1] { take-any-slot }
               *[other] { "" }
            }
       *[other] { take-any-slot }
    }
take-any-slot = À votre tour, prenez gratuitement **une pièce au choix** dans la rangée. Celles que vous laissez restent en place.
supply-slots-detail-refill = La rangée compte une pièce par joueur en jeu, toutes gratuites. [Une nouvelle pièce, tirée du sac, prend la place de l’ancienne.]
supply-slots-clause-run_out = le sac n’a plus de quoi compléter la rangée
supply-slots-clause-fallen = { into-the-bag }
supply-slots-wood-layout = { pieces-in-the-bag } Tirez-en une par joueur pour la rangée, et numérotez les cases.
supply-slots-notation-take = `take 2` prend la pièce de la case 2.

supply-few-name = Quelques pièces au choix
supply-few-about = Prenez gratuitement une pièce parmi quelques-unes, jusqu’au dernier tirage.
supply-few-title-take = Choisissez une pièce
supply-few-taking-take =
    { $choices ->
        [1] Prenez la pièce proposée : une autre sort du sac.
       *[other] Prenez **l’une des { $choices } pièces** proposées : une autre, tirée du sac, la remplace. Celles que vous laissez restent là.
    } { $draws ->
        [1] On n’en tire qu’une en tout.
       *[other] On n’en tire que { $draws } en tout.
    }
supply-few-detail-refill = La nouvelle pièce est tirée une fois la vôtre posée. Après le dernier tirage, la rangée se vide peu à peu.
supply-few-clause-run_out = la rangée est vide
supply-few-clause-fallen = { into-the-bag }
supply-few-wood-layout = { pieces-in-the-bag } Tirez la rangée, et numérotez ses cases. Le téléphone compte les tirages.
supply-few-notation-take = `take 2` prend la pièce de la case 2.
supply-few-tip-take-climb-take =
    { $choices ->
        [1] { "" }
       *[other] Commencez par les pièces larges et plates. Les autres vont encombrer la rangée : gardez-leur un rebord.
    }

## Settings

option-choices-label = Pièces proposées
option-choices-help = Entre combien de pièces on choisit à chaque tour.
option-draws-label = Pièces en tout
option-draws-help = Combien de pièces sortent du sac en une partie.
option-slots-label = Pièces dans la rangée
option-slots-help = Une rangée plus longue offre plus de choix, mais coûte plus cher.

## The log

took = { SEAT($seat) } prend { PIECE($piece) } en case { $slot }.
seeded = { SEAT($seat) } laisse { COUNT($amount, "beans") }, un sur chaque pièce sautée.
place-slot = la case
why-skipping = pour les pièces sautées
why-found = avec la pièce

## Prompts, labels and refusals

prompt-take = Prenez dans la rangée une pièce à poser.
label-take = Prendre la case { $arg0 }
cannot-take = Il n’y a pas de case { $arg0 } : { $high ->
        [1] la rangée n’a que la case 1
       *[other] la rangée va de 1 à { $high }
    }.
refusal-too_dear = La case { $slot } coûte { COUNT($price, "beans") }, deux par pièce sautée, et vous en avez { $beans }.
supply-few-prompt-take =
    { $may_stop ->
        [true] Choisissez une pièce à poser, ou arrêtez-vous là.
       *[other] Choisissez une pièce à poser.
    }
supply-row-prompt-take = Prenez une pièce de la rangée. La première est gratuite, chaque pièce sautée coûte deux haricots.
supply-row-label-take = Prendre { PIECE($piece) } ({ COUNT($price, "beans") })
