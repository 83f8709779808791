## Any auction

bids-written = Puis chacun monte avec `bid 3`, dans la limite de ses haricots, ou passe avec `pass`.
passing-is-final = [On enchérit dans l’ordre des places, et qui passe ne revient pas dans l’enchère.]
rules-tip-bid-bid-up-to = Vous connaissez votre prix ? Fixez un plafond et Chiche enchérit pour vous, haricot par haricot.

## To have

supply-auction-name = Enchères
supply-auction-about = Choisissez une pièce, et le plus offrant la pose.
supply-auction-title-auction = Mettez une pièce aux enchères
supply-auction-taking-auction = À votre tour, choisissez une pièce, [et ouvrez à 0 ou plus. Le plus offrant paie { $payee }], et prend la pièce.
supply-auction-detail-pass = { passing-is-final }
supply-auction-wood-layout = { pieces-on-the-table }
supply-auction-notation-auction = `auction w07` met une pièce en vente. { bids-written }
supply-auction-tip-auction-high-stacker-pick =
    Si personne ne surenchérit, vous posez ce que vous avez choisi. { $has_rising ->
        [true] Préférez les pièces hautes aux deux bouts plats.
       *[other] Prenez une pièce que vous saurez poser.
    }

## To have or to refuse

supply-have-or-refuse-name = Enchères pour avoir ou refuser
supply-have-or-refuse-about = Choisissez une pièce : on enchérit pour l’avoir, ou on paie pour la refuser.
supply-have-or-refuse-goal = À votre tour, choisissez une pièce et l’une des deux enchères.
supply-have-or-refuse-title-have = Une pièce à prendre…
supply-have-or-refuse-taking-have = Ouvrez les enchères à 0 ou plus. Chacun à son tour monte ou passe. Le **plus offrant** paie { $payee } et prend la pièce.
supply-have-or-refuse-title-refuse = …ou une pièce à refuser
supply-have-or-refuse-taking-refuse =
    { $refusal ->
        [flat] Elle fait le tour de la table, et chaque refus coûte **1 haricot**, [payé aussitôt et jamais rendu]. Le premier qui **ne veut ou ne peut** plus payer prend la pièce.
       *[rising] Elle fait le tour de la table, et chaque refus coûte un de plus : 1, 2, 3… Le premier qui **ne veut ou ne peut** plus refuser prend la pièce sans payer. Les autres paient chacun leur dernière offre.
    }
supply-have-or-refuse-detail-round = [Une pièce à refuser passe d’abord au joueur suivant], et peut revenir à celui qui l’a choisie.
supply-have-or-refuse-detail-pass = { passing-is-final }
supply-have-or-refuse-wood-layout = { pieces-on-the-table }
supply-have-or-refuse-notation-have = `auction w07` met en vente une pièce à prendre. { bids-written }
supply-have-or-refuse-notation-refuse = `impose r01` fait circuler une pièce. Chacun répond `refuse` ou `accept`.
supply-have-or-refuse-tip-impose-knock-out-pick =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $has_own_towers ->
                [true] Assurez-vous d’abord une base stable. Plus tard, faites
               *[other] Faites
            } circuler une vilaine pièce quand vous avez plus de haricots que les autres.
    }
supply-have-or-refuse-tip-refuse-knock-out-refuse =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $payments ->
                [none] Les haricots d’un refus sont perdus. Prenez une mauvaise pièce tant qu’il reste de la place, et laissez payer les autres.
               *[other] { "" }
            }
    }

## To build or to give

supply-build-or-give-name = Enchères pour poser ou donner
supply-build-or-give-about = Le plus offrant pose la pièce, ou la fait poser au joueur suivant.
supply-build-or-give-title-auction = Mettez une pièce aux enchères
supply-build-or-give-taking-auction = [Chacun à son tour choisit une pièce et ouvre à 0 ou plus. Le plus offrant paie { $payee }], et **la garde, ou la donne** { $players ->
        [2] à l’autre joueur
       *[other] au prochain joueur qui bâtit encore
    }.
supply-build-or-give-detail-pass = { passing-is-final }
supply-build-or-give-wood-layout = { pieces-on-the-table }
supply-build-or-give-notation-auction = `auction r01` met une pièce en vente. { bids-written } Le gagnant répond `build` ou `give`.
supply-build-or-give-tip-give-three-reds-give =
    { $winner ->
        [reds] Une rouge donnée compte pour qui la pose, si elle tient. Ne donnez que ce qui ne tiendra pas.
       *[other] { "" }
    }

## Settings

option-refusal-label = Refuser une pièce
option-refusal-help = Ce qu’il en coûte de faire passer une pièce dont on ne veut pas.
option-refusal-rising = Un de plus que l’offre précédente
option-refusal-flat = Un haricot à chaque fois

## The log

auctions = { SEAT($seat) } met { PIECE($piece) } aux enchères.
bid = { SEAT($seat) } offre { COUNT($amount, "beans") }.
passed = { SEAT($seat) } passe.
sold = { SEAT($seat) } remporte { PIECE($piece) } pour { COUNT($price, "beans") }.
imposes = { SEAT($seat) } fait circuler { PIECE($piece) } : qui ne refuse pas la pièce la pose.
refuses = { SEAT($seat) } offre { COUNT($amount, "beans") } pour la refuser.
accepts = { SEAT($seat) } doit poser { PIECE($piece) }.
gives = { SEAT($seat) } fait poser { PIECE($piece) } à { SEAT($other) }.
why-piece = pour la pièce
why-refusal = pour son refus

## Prompts, labels and refusals

prompt-bid = Offrez { COUNT($least, "beans") } ou plus pour avoir la pièce.
prompt-auction = Choisissez une pièce à mettre aux enchères.
prompt-refuse = Offrez { COUNT($least, "beans") } pour refuser { PIECE($lot) }, ou posez cette pièce.
prompt-build = Posez { PIECE($lot) } vous-même, ou laissez ce soin à { SEAT($other) }.
label-bid = Offrir { COUNT($arg0, "beans") }
label-pass = Passer
label-auction = Mettre { PIECE($arg0) } aux enchères
label-impose = Faire circuler { PIECE($arg0) }, à refuser
label-refuse = Refuser ({ COUNT($least, "beans") })
label-accept = La poser
label-build = La poser moi-même
label-give = La faire poser à { SEAT($other) }
cannot-bid = Il faut offrir au moins { COUNT($low, "beans") }, et vous en avez { $beans }.
cannot-auction = { PIECE($arg0) } a déjà servi.
cannot-impose = { PIECE($arg0) } a déjà servi.
refusal-cannot_refuse = Refuser coûte { COUNT($least, "beans") }, et vous en avez { $beans }.
supply-have-or-refuse-prompt-auction = Choisissez une pièce : on enchérit pour l’avoir, ou on paie pour la refuser.
