supply-free-name = Choix libre
supply-free-about = Toutes les pièces sont étalées, et vous prenez celle que vous voulez.
supply-free-title-pick = Choisissez une pièce
supply-free-taking-pick =
    { $passing ->
        [paid] Toutes les pièces sont étalées. Prenez-en une, pour la poser ou pour la passer.
       *[other]
            Toutes les pièces sont étalées, et tout est gratuit. Prenez-en une que vous saurez poser, et sur laquelle { $has_cooperation ->
                [true] on pourra bâtir
               *[other]
                    { $has_own_towers ->
                        [true] vous pourrez bâtir ensuite
                       *[other] personne ne pourra bâtir
                    }
            }.
    }
supply-free-clause-fallen = retournent parmi les autres
supply-free-wood-layout = { pieces-on-the-table }
supply-free-notation-pick = `pick w07` prend une pièce.

supply-bag-name = Tirage à l’aveugle
supply-bag-about = Tirez une pièce du sac sans regarder, et posez-la.
supply-bag-goal = On ne sait jamais quelle pièce va sortir.
supply-bag-title-draw = Tirez à l’aveugle
supply-bag-taking-draw =
    À votre tour, tirez une pièce du sac, **sans regarder**. { $passing ->
        [none] Quelle qu’elle soit, il faut la poser.
       *[other] { "" }
    }
supply-bag-clause-run_out = le sac est vide
supply-bag-clause-fallen = { into-the-bag }
supply-bag-wood-layout = { pieces-in-the-bag } Prenez la première que vous touchez : en fouillant, on devinerait sa forme.
supply-bag-notation-draw = `draw` tire une pièce du sac.

## The log

picked = { SEAT($seat) } choisit { PIECE($piece) }.
drew = { SEAT($seat) } tire { PIECE($piece) } du sac.

## Prompts, labels and refusals

prompt-draw = Tirez une pièce du sac, et posez-la.
label-draw = Tirer une pièce
prompt-pick = Choisissez une pièce à poser.
label-pick = Poser { PIECE($arg0) }
cannot-pick = { PIECE($arg0) } ne fait pas partie des pièces que vous pouvez choisir.
