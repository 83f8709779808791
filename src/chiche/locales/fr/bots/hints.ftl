count-further =
    { $count ->
        [one] { $count } pièce de plus
       *[other] { $count } pièces de plus
    }

hint-forced = C’est votre seul coup possible.
hint-playouts = Ce coup a gagné environ { $chance } % des parties simulées (parties simulées : { $games }).
hint-best_chance = Parmi les coups envisagés, c’est celui qui vous laisse le plus de chances.
hint-mixing = C’est l’un des choix valables ici. Les varier empêche vos rivaux de vous deviner.

## Basari

hint-choose = { $brings } Il y a environ { $chance } % de chances que personne d’autre ne fasse ce choix.
hint-choose_unguessed = { $brings } Il y a environ { $chance } % de chances que ce choix ne soit pas deviné.
hint-guess = { SEAT($other) } devrait choisir { WORD($first, "action") } ou { WORD($second, "action") } dans environ { $chance } % des cas.
hint-choose_to_haggle = { $brings } Un rival devrait faire le même choix dans environ { $chance } % des cas : vous pourrez alors acheter l’action, ou la céder contre des pierres.
hint-choose_to_cancel = Deux rivaux devraient choisir { WORD($action, "action") } dans environ { $chance } % des cas. Si vous les rejoignez, aucun n’en profite.
hint-choose_shared = L’action libre n’est jamais annulée : même partagée, elle vous laisse prendre une pierre de votre choix.
hint-offer = Obtenir { WORD($action, "action") } à la place de { SEAT($other) } vaut pour vous environ { COUNT($value, "millions") }, et garder { GEMS($gems) } environ { COUNT($cost, "millions") }. { $answer }
hint-answer-accepts = { SEAT($other) } devrait accepter dans environ { $chance } % des cas.
hint-answer-raises = { SEAT($other) } va sans doute surenchérir, et vous pourrez alors prendre ses pierres.
hint-offer_to_push = Offrir { GEMS($gems) } sert à faire monter le prix. { SEAT($other) } devrait surenchérir dans environ { $chance } % des cas, ce qui compense le risque de devoir payer.
hint-offer_narrowly = En moyenne, offrir { GEMS($gems) } pour { WORD($action, "action") } vous rapporte un peu plus que d’accepter.
hint-offer_to_open = Vous devez ouvrir, et parmi les offres envisagées, { GEMS($gems) } devrait vous réussir le mieux.
hint-accept = Surenchérir sur { SEAT($other) } pour { WORD($action, "action") } vous rapporterait moins que { GEMS($gems) }. { $effect }
hint-visible = Prendre { $event } fait gagner environ { COUNT($seen, "millions") } sur vos rivaux, contre { COUNT($unseen, "millions") } pour une pioche moyenne.
hint-visible_narrowly = Prendre { $event } vous rapporte un peu plus qu’une pioche moyenne.
hint-draw = Une pioche moyenne fait gagner environ { COUNT($unseen, "millions") } sur vos rivaux, contre { COUNT($seen, "millions") } pour { $event }.
hint-draw_narrowly = Plutôt que de prendre { $event }, piocher vous rapporte un peu plus en moyenne.
hint-exchange = Obtenir { GEMS($gems) } sert le mieux vos majorités. { $effect }
hint-keep_gems = Aucune pierre à prendre ici n’améliorerait votre position.

## Towers

hint-weighed = C’est le meilleur des coups envisagés. Il gagne dans environ { $chance } % des cas.
hint-place = Parmi les endroits et les faces étudiés pour { PIECE($piece) }, c’est le meilleur choix pour que la pièce tienne et qu’on puisse bâtir dessus. Le contact est à { LENGTH($height) } de la table.
hint-place_base = Dans ce sens, { PIECE($piece) } fait une base stable.
hint-wood = Posez { PIECE($piece) } sur sa face la plus large, son poids à l’aplomb du milieu de la base.
hint-wood_base = Posez { PIECE($piece) } sur sa face la plus stable, si possible avec une face plate en haut.
hint-compared = { $effect } { $comparison }
hint-sell_to_self = Vous devriez finir par poser cette pièce. { $effect }
hint-sell_to_other = { SEAT($other) } devrait finir par poser cette pièce. { $effect }
hint-roll = Le dé est gratuit, pour un risque moyen d’environ { $risk } %. Aucune pièce à portée ne vaut son prix en haricots.
hint-hidden = Une pièce du sac présente un risque d’environ { $risk } % sur votre tour, et semble meilleure pour vous que celles de la table.
hint-bet = { SEAT($other) } devrait prendre { PIECE($piece) } dans environ { $chance } % des cas.
hint-bet_fall = { SEAT($other) } devrait faire tomber sa tour dans environ { $risk } % des cas, et vous auriez votre part des autres mises.
hint-round = Vous devriez poser { PIECES($pieces) }. Dans cette manche, vous faites alors tomber la tour dans environ { $risk } % des cas, et { SEAT($other) } dans { $theirs } %.
hint-draft_base = La tête de votre rangée peut devenir votre base, et { PIECE($piece) } est la pièce la plus stable qui reste.
hint-draft_steady = Quelqu’un devra la poser, et la pièce la plus stable qui reste est { PIECE($piece) }.
hint-draft_awkward = Tout le monde évitera { PIECE($piece) }, la pièce la plus difficile qui reste : les autres seront plus vite à court de choix faciles.
hint-stop = S’arrêter à { LENGTH($height) } gagne dans environ { $chance } % des cas, contre { $otherwise } % en continuant.
hint-stop_narrowly = Arrêtez-vous, et gardez { LENGTH($height) }. Continuer ne rapporterait presque rien, vu le risque.
hint-keep = Arrêtez-vous, et gardez { LENGTH($height) }. Vu le risque de chute, continuer ne vaut qu’environ { LENGTH($otherwise) }.
hint-score_with = Avec { PIECE($piece) }, le risque de chute est d’environ { $risk } %, et vous pouvez espérer un score d’environ { LENGTH($score) }.
hint-score = Avec ce coup, vous pouvez espérer un score d’environ { LENGTH($score) }.

hint-brings-money = L’argent rapporte { COUNT($value, "millions") }.
hint-brings-event = Entre { $event } et la pioche, l’événement vaut pour vous environ { COUNT($value, "millions") }.
hint-brings-gems = Les pierres vous apportent { GEMS($gems) }. { $effect }
hint-brings-free = L’action libre vaut pour vous environ { COUNT($value, "millions") }, et n’est jamais annulée.

hint-standing-ahead = Vous mèneriez en { WORD($colour, "colour") } par { $mine } à { $theirs }, une couleur qui paie { COUNT($payout, "millions") }.
hint-standing-level = Vous seriez en tête à égalité en { WORD($colour, "colour") } avec { $mine }, une couleur qui paie { COUNT($payout, "millions") }.
hint-standing-behind = Vous en auriez { $mine } en { WORD($colour, "colour") } contre { $theirs } pour qui mène, une couleur qui paie { COUNT($payout, "millions") }.
hint-standing-same = Vos pierres resteraient les mêmes.

hint-on-base = Avec { PIECE($piece) } pour base, une tour devrait porter environ { COUNT($life, "further") }.
hint-on-own = Avec { PIECE($piece) }, le risque de chute est d’environ { $risk } %, et votre tour devrait ensuite porter environ { COUNT($life, "further") }.
hint-on-shared = Avec { PIECE($piece) }, le risque de chute est d’environ { $risk } %, puis de { $next } % pour une pièce ordinaire par-dessus.
hint-on-rising = Avec { PIECE($piece) }, vous devriez atteindre environ { LENGTH($height) }, pour un risque d’environ { $risk } %.
hint-on-red = Avec { PIECE($piece) }, vos rouges passeraient à { $reds } sur { $goal }, pour un risque d’environ { $risk } %.
hint-on-theirs = Avec { PIECE($piece) }, { SEAT($other) } fait tomber sa tour dans environ { $risk } % des cas.
hint-on-their_top = Après { PIECE($piece) }, { SEAT($other) } devrait poser environ { COUNT($life, "further") }.
hint-on-their_base = Avec { PIECE($piece) } pour base, { SEAT($other) } devrait poser environ { COUNT($life, "further") }.
hint-on-unseen = Vous n’avez pas vu la pièce, et le sac contient toutes les pièces difficiles.

hint-safer-none = Aucune pièce à votre portée n’est nettement plus sûre.
hint-safer-dearer = Prendre { PIECE($piece) } est plus sûr, mais vous laisse { COUNT($beans, "beans") } de moins.
hint-safer-new_tower = Une nouvelle tour est sans risque, mais coûte { COUNT($beans, "beans") }.
hint-safer-kinder = Poser { PIECE($piece) } est plus sûr, mais facilite la tâche du joueur suivant.
hint-safer-worse_top = Prendre { PIECE($piece) } est plus sûr, mais il est plus dur de bâtir dessus.
hint-safer-expected = Prendre { PIECE($piece) } est plus sûr, mais les autres ont sans doute parié dessus.
hint-safer-worse_later = Prendre { PIECE($piece) } est plus sûr, mais réussit moins bien aux tours suivants.

hint-auction-bid = { $effect } L’emporter vaut pour vous jusqu’à { COUNT($limit, "beans") }.
hint-auction-opening = { $effect } Vous devez ouvrir, et la pièce ne vaut pas plus que la mise minimale.
hint-auction-pass = { $effect } L’emporter ne vaut pas { COUNT($least, "beans") } pour vous.
hint-auction-refuse = { $effect } L’éviter vaut pour vous jusqu’à { COUNT($limit, "beans") }.
hint-auction-accept = { $effect } Cela vaut mieux que de payer davantage pour la refuser.

hint-passing-accept = { $effect } Mieux vaut poser cette pièce que la passer.
hint-passing-reward = { $effect } Vous ramassez aussi { COUNT($beans, "beans") } : mieux vaut poser cette pièce que la passer.
hint-passing-refuse = { $effect } Mieux vaut la passer : c’est { SEAT($other) } qui devrait finir par la poser.
hint-passing-comes_back = { $effect } Elle devrait vous revenir, mais vous gagnez à la faire circuler d’abord.
hint-offer_pieces = { SEAT($other) } devrait prendre { PIECE($piece) }. { $effect }
hint-retrieve = Parmi les pièces tombées, c’est { PIECE($piece) } qui devrait vous servir le mieux.
