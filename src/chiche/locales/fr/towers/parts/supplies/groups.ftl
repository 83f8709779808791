supply-groups-name = Partage et choix
supply-groups-about = L’un partage six pièces en deux, et l’autre choisit. Pour deux joueurs.
supply-groups-clash = qui s’arrête laisserait son lot sur la table
supply-groups-title-split = L’un partage
supply-groups-taking-split = Six pièces sortent du sac. Un joueur en fait **deux lots de trois**, en sachant que l’autre choisira le premier.
supply-groups-title-choose = L’autre choisit
supply-groups-taking-choose = L’autre joueur prend un lot. Celui qui a partagé garde le second, et décide s’il pose **en premier ou en second**. Vous alternez jusqu’à ce que les six soient posées, puis on recommence.
supply-groups-detail-roles = [Le premier joueur choisit à la première manche, puis les rôles s’échangent à chaque manche.]
supply-groups-clause-run_out = moins de six pièces restent à tirer
supply-groups-wood-layout = { pieces-in-the-bag }
supply-groups-notation-split = `split w02 w03 r01` désigne un lot. `choose 1` prend ce lot, et `choose 2` l’autre.
supply-groups-notation-build = Qui a partagé pose en premier avec `lead`, ou en second avec `follow`. `pick w02` prend une pièce de votre lot.
supply-groups-tip-split-duel-split = Vous aurez le lot que l’autre laisse : faites-en deux dont vous pourriez vous contenter.
supply-groups-tip-lead-duel-lead =
    { $has_one_tower ->
        [true] Qui pose en premier trouve la tour plus facile. Qui pose en second met la sixième pièce.
       *[other] { "" }
    }
supply-groups-tip-pick-duel-pick =
    Débarrassez-vous de votre pire pièce tant qu’il y a de la place{ $has_cooperation ->
        [true] { "" }
       *[other]
            { $has_own_towers ->
                [true] { "" }
               *[other] , et là où elle gênera
            }
    }.

## The log

drawn = Six pièces sont tirées : { PIECES($pieces) }.
split = { SEAT($seat) } met d’un côté { PIECES($named) }, de l’autre { PIECES($others) }.
chose_group = { SEAT($seat) } choisit { PIECES($pieces) }.
leads = { SEAT($seat) } posera en premier.
follows = { SEAT($seat) } posera en second.

## Prompts, labels and refusals

prompt-split = Partagez les six pièces en deux lots de trois. Votre adversaire choisira.
prompt-choose = Choisissez le lot que vous poserez.
prompt-lead = Poserez-vous en premier ou en second ?
label-split = Grouper { PIECES($args) }
label-choose = Prendre le lot { $arg0 }
label-lead = Poser en premier
label-follow = Poser en second
cannot-split = Citez trois des six pièces tirées.
cannot-choose = Choisissez le lot 1 ou le lot 2.
