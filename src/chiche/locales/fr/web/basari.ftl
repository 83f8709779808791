traders = Joailliers
you = vous
millions =
    { $count ->
        [one] { $count } million
       *[other] { $count } millions
    }
certificates =
    { $count ->
        [one] { $count } certificat
       *[other] { $count } certificats
    }
dividend-on =
    { $colour ->
        [R] un dividende sur les rouges
        [Y] un dividende sur les jaunes
        [G] un dividende sur les vertes
       *[B] un dividende sur les bleues
    }
no-gems = aucune pierre
card-says = Carte : { $money }, ou { $gems }.
to-move = Doit jouer.
chose = A choisi : { $action }.
round = Manche { $round }/{ $rounds }
turn = Tour { $turn }/{ $turns }
last-turn = Dernier tour
skip = Abréger
prices = Primes de majorité
pay = { $things } : { $payout }.
now = Si l’on comptait maintenant : { $gains }.
colours =
    { $colour ->
        [R] Rouges
        [Y] Jaunes
        [G] Vertes
       *[B] Bleues
    }
all-certificates = Certificats
places = Le bazar
booths-money = Banque
booths-event = Événements
booths-gems = Réserve
booths-free = Action libre
actions-money = Argent
actions-event = Événement
actions-gems = Pierres
actions-free = Libre
outcomes-alone = En solo
outcomes-haggle = À négocier
outcomes-cancelled = Annulé
outcomes-shared = 1 chacun
face-up = Événement visible :
free-gain = Au choix
counter = Vos coups
stage = Ce qui se passe
guesses-first = En 1er
guesses-second = En 2e
guess-first = Votre première annonce : si elle est juste, l’action est annulée.
guess-second = Et la seconde : si elle est juste, vous marchandez l’action.
offers = offre
no-offer = Aucune offre
plays-for = veut
purse = Vos pierres
in-tray = { $colour } : { $count }
your-offer = Votre offre
tap-gems = Choisissez des pierres
accept = Accepter
smallest-raise = Relance mini
smallest-offer = Offre mini
offer = Offrir
opening = Si votre offre est acceptée, vous la payez et l’action est à vous.
answering = Acceptez ces pierres, ou offrez mieux pour tenter d’avoir l’action.
cannot-raise = Vous n’avez pas de quoi battre cette offre.
good-offer = Offre valable. Vous ne payez que si elle est acceptée.
draw = Piocher
give = Donnez-en une
take = Prendre
take-one = Prenez-en une
take-two = Prenez-en deux
take-from = Prenez à { $name }
swap-with = Échanger avec
swap = Échanger
trade = Troquer
pass = Passer
pick-all = Choisissez ce que vous donnez et ce que vous prenez.
scoring = Décompte
scoring-of = Décompte de la manche { $round }
last-scoring = Décompte
column-holds = Détient
column-earns = Gagne
column-hands-back = Rend
dividend = dividende
nobody = personne
chart = L’argent, tour par tour
round-number = Manche { $round }

card-certificate = Certificat
card-certificate-effect = À garder : qui en a le plus gagne une prime au décompte.
card-money = Prime
card-money-effect = Recevez aussitôt { millions }.
card-gems = Don
card-gems-effect = Prenez ses pierres dans la réserve.
card-score = Décompte
card-score-effect =
    Les { $colour ->
        [R] rouges
        [Y] jaunes
        [G] vertes
        [B] bleues
       *[all] quatre couleurs
    } sont décomptées aussitôt, pour tous.
card-dividend = Dividende
card-dividend-effect =
    1 million pour chacune de vos { $colour ->
        [R] rouges
        [Y] jaunes
        [G] vertes
       *[B] bleues
    } en fin de manche.
card-swap = Échange
card-swap-effect = Donnez une pierre à un rival, prenez-en une d’une autre couleur.
