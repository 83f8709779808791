supply-lines-name = Files
supply-lines-about = Toutes les pièces attendent en files, et vous prenez la tête de l’une d’elles.
supply-lines-title-take = Prenez la tête d’une file
supply-lines-taking-take = Les pièces attendent en { $lines } files. À votre tour, vous devez prendre la **première pièce** de l’une d’elles, ce qui libère la suivante.
supply-lines-detail-redeal =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $collapse ->
                [fine] { lines-dealt-again }
                [restart] { lines-dealt-again }
               *[other] { "" }
            }
    }
lines-dealt-again = Quand toutes les files sont vides, les pièces tombées, mises dans le sac, en forment deux nouvelles.
supply-lines-clause-run_out = les files et le sac sont vides
supply-lines-clause-fallen = { into-the-bag }
supply-lines-wood-layout = Tirez les pièces à l’aveugle, et répartissez-les tour à tour en { $lines } files. La première de chaque file en est la tête.
supply-lines-notation-take =
    { $is_tower_picked ->
        [true] `take 2 on 1` pose la tête de la file 2 sur la tour 1, et `take 2 new` en fait la base d’une tour.
       *[other] `take 2` prend la tête de la file 2.
    }
supply-lines-tip-take_on-last-one-line = { look-behind }
supply-lines-tip-take-last-one-line = { look-behind }
look-behind =
    Regardez la pièce derrière celle que vous prenez : { $players ->
        [1] vous devrez
       *[other] le joueur suivant devra
    } peut-être la poser.

supply-draft-name = Rangées composées
supply-draft-about = Chacun compose une rangée de pièces, et tout le monde se sert dans toutes.
supply-draft-goal =
    { $players ->
        [1] Vous alignez d’abord vos pièces, et devrez les poser dans cet ordre.
       *[other] Chacun compose une rangée de pièces, mais tout le monde peut se servir dans toutes.
    }
supply-draft-title-draft = Composez une rangée
supply-draft-setup-draft =
    Choisissez **{ $row ->
        [one] { $row } pièce
       *[other] { $row } pièces
    }** pour votre rangée, [une à la fois, chacun à son tour. La première choisie est en tête.]
supply-draft-title-take = Servez-vous partout
supply-draft-taking-take = À votre tour, prenez la **première pièce** d’une rangée, la vôtre ou celle d’un autre. La suivante devient libre.
supply-draft-detail-rows = [On cesse de composer les rangées s’il ne reste plus de pièces. Celles des éliminés restent en jeu.]
supply-draft-clause-run_out = toutes les rangées se vident
supply-draft-clause-fewer = **Avec moins de pièces**, servez-vous jusqu’à la dernière, ou convenez de rangées plus courtes.
supply-draft-wood-layout = { pieces-on-the-table }
supply-draft-notation-take = `draft w07` ajoute une pièce à votre rangée. `take 2` prend la tête de la rangée 2 ; la rangée 1 est celle de la place 0.
supply-draft-tip-draft-baukette-draft =
    { $has_cooperation ->
        [true] La tête d’une rangée se pose en premier. Prenez des pièces larges et plates avant les hautes.
       *[other] Votre rangée ne vous est pas réservée. Qui y prend une bonne pièce libère la suivante : cachez les pièges derrière les cadeaux.
    }
supply-draft-tip-take-baukette-take =
    { $has_cooperation ->
        [true] { "" }
       *[other] Quand toutes les têtes de rangée sont mauvaises, quelqu’un devra en libérer une bonne. Tâchez que ce ne soit pas vous.
    }

## Settings

option-lines-label = Files
option-lines-help = Le nombre de files au départ.
option-row-label = Pièces par rangée
option-row-help = Le nombre de pièces que chacun choisit.

## The log

took_for_tower = { SEAT($seat) } prend { PIECE($piece) } en file { $line }, pour la tour { $tower }.
founded = { SEAT($seat) } prend { PIECE($piece) } en file { $line } pour commencer la tour { $tower }.
redealt = Les files sont vides. Les pièces tombées ({ $count }) en forment deux nouvelles.
drafted = { SEAT($seat) } ajoute { PIECE($piece) } à sa rangée.
took_from_row = { SEAT($seat) } prend { PIECE($piece) } chez { SEAT($other) }.
took_from_line = { SEAT($seat) } prend { PIECE($piece) } en file { $line }.
place-line = la file
place-row = la rangée

## Prompts, labels and refusals

supply-lines-prompt-take = Prenez la tête de la file de votre choix.
supply-lines-label-take = Prendre en file { $arg0 }
supply-lines-cannot-take = La file { $arg0 } n’a pas de pièce.
prompt-take_on = Prenez la tête d’une file : posez-la sur une tour, ou commencez-en une pour un haricot.
prompt-take_new = Aucune tour n’est debout : prenez la tête d’une file pour en commencer une, gratuitement.
prompt-draft = Choisissez une pièce pour le bout de votre rangée.
label-take_on = File { $arg0 } sur la tour { $arg1 }
label-take_new = File { $arg0 } pour une nouvelle tour ({ COUNT($founding_price, "beans") })
label-draft = Choisir { PIECE($arg0) }
cannot-take_on = Citez une file qui a une pièce et une tour debout.
cannot-take_new = La file { $arg0 } n’a pas de pièce.
cannot-draft = { PIECE($arg0) } est déjà dans une rangée.
supply-draft-prompt-take = Prenez la première pièce de la rangée de votre choix.
supply-draft-label-take = Prendre en rangée { $arg0 }
supply-draft-cannot-take = La rangée { $arg0 } n’a pas de pièce.
