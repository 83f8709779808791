tower = Tour { $number }
beans =
    { $beans ->
        [one] { $beans } haricot
       *[other] { $beans } haricots
    }
pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
slot = Case { $number }
colours-white = Blanche
colours-red = Rouge
colours-green = Verte

board-loading = Mise en place de la table…
board-failed = La table en 3D n’a pas pu être chargée.
board-reload = Recharger

board-no-webgl = Les tours ne peuvent pas s’afficher en 3D : WebGL 2 est absent ou désactivé dans ce navigateur. Vous pouvez encore construire avec la vue de dessus. Basari et les parties en vrai bois se passent de WebGL.

bank = Banque
pot = Cagnotte

player-team = Équipe { $number }
goal-height = Objectif : { $height }
present-height = Hauteur
player-players = Joueurs
player-you = vous
player-out = Hors jeu
player-to-move = doit jouer
player-winner = a gagné
player-locked = Arrêtée
player-income = La tour rapporte { beans } par tour de table
player-points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
round = Manche { $round } sur { $rounds }
on-piece = Sur la pièce : { beans }
player-score = Score : { $score } sur { $goal }

auction-have = Mise en vente par
auction-refuse = Imposée par
auction-hidden = Pièce cachée
auction-colour-unknown = Sa couleur est révélée quand tous ont parlé.
auction-only-you = Les autres ne la voient pas.
auction-leads = Meilleure offre :
auction-amount = Haricots
auction-bid = Offrir { beans }
auction-up-to-have = Enchérir pour moi jusqu’à { $beans }
auction-up-to-refuse = Refuser pour moi jusqu’à { $beans }
auction-standing-secret = Chiche répond pour vous, jusqu’à votre limite.
auction-standing-refuse = Chiche refuse pour vous jusqu’à { beans }.
auction-standing-have = Chiche enchérit pour vous jusqu’à { beans }.
auction-cancel = Annuler
auction-passed = Passe
auction-bids = Offre : { beans }

bag-in-bag = { pieces } dans le sac

bets-cards = Vos cartes de pari
bets-collapse = Chute
bets-stake = Mise
bets-choose = Choisissez une carte. Personne ne la voit.
bets-bet =
    { $on ->
        [fall] Miser { beans } sur la chute
       *[other]
            Miser { beans } sur la { $place ->
                [slot] case
                [row] rangée
               *[line] file
            } { $on }
    }
bets-thinking = N’a pas encore parié
bets-secret = Pari secret
bets-builder = Construit

groups-drawn = Les six pièces tirées
groups-group = Lot { $number }
groups-count = Cochez les pièces d’un lot : { $marked } sur { $size }.
groups-split = Partager ainsi

hands-of = La main de { $name } : { pieces }
hands-own = Votre main
hands-count = Cochées : { $marked } sur { $size }.
hands-offer = Les proposer

passing-held-by = Dans la main de

lines = Les files
lines-line = File { $number }
lines-row = Rangée de { $name }
lines-behind = { $line } : { pieces } derrière la première
lines-choose = Choisissez la pièce en tête d’une file.

ring = Le cercle, à partir du pion, dans le sens horaire
ring-steps = Pas
ring-pay = Payer { beans }
ring-reaches = En payant, vous prenez : { $piece }

row = La rangée
row-free = Gratuit
row-costs = coûte { beans }
row-holds = rapporte { beans }

tray-pieces = Pièces au choix
tray-on-table = Pièces sur la table : { $count }
tray-choose = Choisissez une pièce.

stop-title = S’arrêter à { $height } ?
stop-ends =
    { $players ->
        [one] L’ascension s’achève, et cette hauteur est votre score.
       *[other] L’ascension s’achève pour tout le monde, et cette hauteur est votre score.
    }
stop-locks = Vous gardez cette hauteur, et ne jouez plus.
stop-yes = M’arrêter ici
stop-no = Continuer
