goal = Soyez le plus riche des joailliers après trois manches. L’essentiel de l’argent va à qui possède le plus de pierres d’une couleur.

choose = Choisissez en secret
choose-text = À chaque tour vous recevez une carte visible : une somme et des pierres. Chacun choisit une action : l’**argent** de sa carte, une carte **événement**, ou les **pierres** de sa carte.

alone = Espérez être seul
alone-text = **Seul** sur une action, vous la faites. À **deux**, vous la marchandez. À **trois ou plus**, personne ne l’obtient.

haggle = Marchandez en pierres
haggle-text = Offrez des pierres jusqu’à ce que l’un accepte : il prend les pierres, l’autre fait l’action. Chaque offre doit avoir **plus de pierres**, ou autant mais meilleures : <R> puis <Y> puis <G> puis <B>.

lead = Dominez une couleur
lead-text = En fin de manche, qui a le plus de pierres d’une couleur gagne **14, 12, 10 ou 8 millions**, et rend la moitié de ces pierres.

turns = Tours et actions
turns-start = Vous commencez avec trois pierres de chaque couleur. Une manche dure 8, 7 ou 6 tours à 3, 4 ou 5 joueurs. [Pierres, argent et cartes gardées sont publics.]
turns-order = [Les actions se règlent dans l’ordre : argent, événement, pierres. Si la réserve ne suffit pas, on prend ce qui reste.]
turns-five = **À cinq**, une quatrième action, l’action libre, n’est jamais annulée. Seul, vous rendez une pierre et en prenez deux au choix. À plusieurs, chacun en prend une, du plus pauvre au plus riche.
turns-two = **À deux**, chacun est actif à son tour, sur 10 tours par manche. L’autre devine deux actions, dans l’ordre : si la première est la bonne, l’action est annulée ; si c’est la seconde, on la marchande. [Les deux décident en même temps, et le premier joueur commence chaque manche.]

haggling = Le marchandage
haggling-opener = Le plus pauvre ouvre : celui qui a le moins de rouges, [puis de jaunes, de vertes, de bleues, d’argent, puis le premier assis. S’il n’a aucune pierre, il cède l’action pour rien.]
haggling-ranking = Le nombre compte d’abord, puis la meilleure couleur : <BBB> l’emporte sur <RR>, et <RBB> sur <YYY>.
haggling-replaces = Une nouvelle offre remplace entièrement la précédente. Seule l’offre acceptée change de mains.

events = Les cartes événement
events-choice = Prenez la carte visible, ou piochez à l’aveugle. [Les effets et la répartition ci-dessous sont les nôtres.]
events-certificate = **Certificat** (14 cartes) : gardé pour le décompte, où le plus grand nombre rapporte 10 millions et le suivant 4.
events-bonus = **Prime** (6) : de 5 à 8 millions. **Don** (6) : les pierres indiquées.
events-scoring = **Décompte** (5) : une couleur, ou les quatre, est décomptée aussitôt pour tous, pierres rendues comprises.
events-dividend = **Dividende** (4) : en fin de manche, 1 million par pierre de cette couleur en votre possession.
events-swap = **Échange** (4) : vous pouvez donner une pierre à un joueur et lui en prendre une d’une autre couleur.
events-empty = [Une pioche vide est reformée avec la défausse.]

scoring = Le décompte
scoring-order = On paie d’abord les dividendes, puis les couleurs, puis les certificats. Il faut au moins une pierre ou un certificat pour être payé.
scoring-ties = Les ex æquo se partagent la somme, et chacun rend la moitié. [Les parts s’arrondissent en dessous, les pierres rendues au-dessus.]
scoring-certificates = [Les premiers ex æquo aux certificats se partagent les deux sommes, et personne n’est second. Certificats et dividendes sont ensuite défaussés.]
scoring-winner = [À égalité d’argent, le plus grand nombre de pierres l’emporte] ; sinon la victoire est partagée.
