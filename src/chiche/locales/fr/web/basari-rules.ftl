goal =
    Soyez le plus riche des joailliers après { $rounds ->
        [one] une manche
       *[other] { $rounds } manches
    }. L’essentiel de l’argent va à qui possède le plus de pierres d’une couleur.

choose = Choisissez en secret
choose-text = À chaque tour vous recevez une carte visible : une somme et des pierres. Chacun choisit une action : l’**argent** de sa carte, une carte **événement**, ou les **pierres** de sa carte.

alone = Espérez être seul
alone-text = **Seul** sur une action, vous la faites. À **deux**, vous la marchandez. À **trois ou plus**, personne ne l’obtient.

haggle = Marchandez en pierres
haggle-text =
    Offrez des pierres jusqu’à ce que l’un accepte : il prend les pierres, l’autre fait l’action. Chaque offre doit avoir **plus de pierres**, ou autant { $order ->
        [value] mais valant plus : <R> compte 4, <Y> 3, <G> 2 et <B> 1.
       *[best-gem] mais meilleures : <R> puis <Y> puis <G> puis <B>.
    }

lead = Dominez une couleur
lead-text = En fin de manche, qui a le plus de pierres d’une couleur gagne **{ $red }, { $yellow }, { $green } ou { $blue ->
        [one] { $blue } million
       *[other] { $blue } millions
    }**, et rend la moitié de ces pierres.

turns = Tours et actions
turns-start = { $start } { $length } [Pierres, argent et cartes gardées sont publics.]
start-usual = Vous commencez avec trois pierres de chaque couleur.
start-same = Au départ, chacun a : { $gems }.
start-by-seat = Au départ, dans l’ordre des places : { $gems }.
start-none = aucune pierre
length-usual = Une manche dure 10, 8, 7 ou 6 tours à 2, 3, 4 ou 5 joueurs.
length-set =
    Une manche dure { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }.
turns-order =
    { "[" }Les actions se règlent dans l’ordre : argent, événement, pierres. Si la réserve ne suffit pas, { $shortage ->
        [nothing] on ne prend aucune pierre.
       *[partial] on prend ce qui reste.
    }]
turns-five = **À cinq**, une quatrième action, l’action libre, n’est jamais annulée. Seul, vous rendez une pierre et en prenez deux au choix. À plusieurs, chacun en prend une, du plus pauvre au plus riche.
turns-two = **À deux**, chacun est actif à son tour. L’autre devine deux actions, dans l’ordre : si la première est la bonne, l’action est annulée ; si c’est la seconde, on la marchande. [Les deux décident en même temps, et le premier joueur commence chaque manche.]

haggling = Le marchandage
haggling-opener = Le plus pauvre ouvre : celui qui a le moins de rouges, [puis de jaunes, de vertes, de bleues, d’argent, puis le premier dans l’ordre des places. S’il n’a aucune pierre, il cède l’action pour rien.]
haggling-ranking =
    { $order ->
        [value] Le nombre compte d’abord, puis la valeur : <BBB> l’emporte sur <RR>, et <YYY> sur <RBB>.
       *[best-gem] Le nombre compte d’abord, puis la meilleure couleur : <BBB> l’emporte sur <RR>, et <RBB> sur <YYY>.
    }
haggling-replaces = Une nouvelle offre remplace entièrement la précédente. Seule l’offre acceptée change de mains.

events = Les cartes événement
events-choice = Prenez la carte visible, ou piochez à l’aveugle. Le nombre de cartes de chaque sorte est entre parenthèses. [Les effets et la répartition sont les nôtres.]
events-certificate = **Certificat** ({ $certificate }) : gardé pour le décompte, où le plus grand nombre rapporte { $first ->
        [one] { $first } million
       *[other] { $first } millions
    } et le suivant { $second }.
events-bonus = **Prime** ({ $money }) : les millions indiqués. **Don** ({ $gems }) : les pierres indiquées.
events-scoring = **Décompte** ({ $score }) : une couleur, ou les quatre, est décomptée aussitôt pour tous, pierres rendues comprises.
events-dividend = **Dividende** ({ $dividend }) : en fin de manche, 1 million par pierre de cette couleur en votre possession.
events-swap = **Échange** ({ $swap }) : vous pouvez donner une pierre à un joueur et lui en prendre une d’une autre couleur.
events-empty = [Une pioche vide est reformée avec la défausse.]

scoring = Le décompte
scoring-order = On paie d’abord les dividendes, puis les couleurs, puis les certificats. Il faut au moins une pierre ou un certificat pour être payé.
scoring-ties = Les ex æquo se partagent la somme, et chacun rend la moitié. [Les parts sont arrondies à l’unité inférieure, les pierres rendues à l’unité supérieure.]
scoring-certificates =
    { "[" }Les premiers ex æquo aux certificats se partagent les deux sommes, et personne n’est second. { $keeps ->
        [true] Les dividendes sont ensuite défaussés, et les certificats gardés.
       *[false] Certificats et dividendes sont ensuite défaussés.
    }]
scoring-winner = [À égalité d’argent, le plus grand nombre de pierres l’emporte] ; sinon la victoire est partagée.
