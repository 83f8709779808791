## The built-in recipes, by id

market-name = Le Marché
market-tagline = Payez pour sauter les pièces ingrates, et gagnez plus quand votre tour monte.

dare-name = Chiche !
dare-tagline = Pariez en secret sur la pièce qu’on osera prendre, ou sur la chute.

circle-name = Le Cercle
circle-tagline = Fiez-vous au dé ou dépensez vos haricots, autour d’un cercle de pièces.

duel-name = Tête à tête
duel-tagline = L’un partage, l’autre choisit, et qui fait tomber la tour a perdu.

auction-name = Enchères ouvertes ou cachées
auction-tagline = Vendez une pièce au grand jour, ou bluffez avec une pièce du sac.

last-one-name = Une dernière pour la route
last-one-tagline = Les tours ne sont à personne, jusqu’à ce que vous en fassiez tomber une.

knock-out-name = K.-O.
knock-out-tagline = Achetez les bonnes pièces, payez pour éviter les autres, et restez debout.

babel-name = Tour de Babel
babel-tagline = Une tour pour tous. Laissez-la juste trop branlante pour le suivant.

baukette-name = Baukette
baukette-tagline = Composez une rangée de cadeaux et de pièges, puis servez-vous chez tout le monde.

high-stacker-name = Toujours plus haut
high-stacker-tagline = Chaque pièce doit vous faire monter. Sachez vous arrêter.

three-reds-name = Trois rouges
three-reds-tagline = Faites tenir trois pièces rouges, ou faites tomber la tour adverse.

climb-name = L’Ascension
climb-tagline = En solo ou ensemble, montez aussi haut que vous l’osez, et arrêtez-vous avant la chute.
