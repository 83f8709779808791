players = { $range } joueurs
play = Jouer
rulings = Nos propres arbitrages, là où les sources du jeu se taisent, sont marqués ainsi.
house-rules = Les nombres sont ceux d’usage. Les règles maison d’une table peuvent les changer.
no-page = Ce jeu n’a pas de page de règles. À table, la ligne du haut dit ce que vous pouvez faire.
missing = Ce jeu n’existe pas
others = Tous les jeux

ruling = Notre arbitrage :
