players = { $range } joueurs
rulings = Nos propres arbitrages, sur les points que les règles publiées ne tranchent pas, sont marqués ainsi.
house-rules = Les nombres sont ceux d’usage. Les règles maison d’une table peuvent les changer.
no-page = Ce jeu n’a pas de page de règles. À table, la ligne du haut dit ce que vous pouvez faire.
missing = Ce jeu n’existe pas
others = Tous les jeux

ruling = Notre arbitrage :
