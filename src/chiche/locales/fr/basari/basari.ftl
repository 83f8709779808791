## Events

round = La manche { $round } sur { $rounds } commence.
turn = Tour { $turn } sur { $turns }. La carte événement est { $name }.
revealed = Les actions sont révélées.
guessed = { SEAT($seat) } a choisi { WORD($action, "action") }. { SEAT($other) } a annoncé { WORD($first, "action") }, puis { WORD($second, "action") }.
foiled = La première annonce est juste : { SEATS($seats) } n’obtient rien.
alone = Personne d’autre que { SEAT($seat) } n’a choisi { WORD($action, "action") }.
cancelled = { SEATS($seats) } ont choisi { WORD($action, "action") } : personne n’en profite.
haggle =
    { SEAT($seat) } et { SEAT($other) } marchandent { WORD($action, "action") }. { SEAT($seat) } { $by ->
       *[R] a moins de rouges
        [Y] a autant de rouges mais moins de jaunes
        [G] a autant de rouges et de jaunes mais moins de vertes
        [B] a autant des autres couleurs mais moins de bleues
        [money] a les mêmes pierres mais moins d’argent
        [seat] a les mêmes pierres et autant d’argent, mais passe avant dans l’ordre des places
    }, et ouvre donc.
yielded = { SEAT($seat) } n’a aucune pierre à offrir : { SEAT($other) } agit gratuitement.
offered = { SEAT($seat) } offre { GEMS($gems) }.
accepted = { SEAT($seat) } accepte { GEMS($gems) } et laisse { WORD($action, "action") } à { SEAT($other) }.
earned = { SEAT($seat) } reçoit { COUNT($amount, "millions") }.
took_gems = { SEAT($seat) } puise dans la réserve : { GEMS($gems) }.
reserve_short = La réserve ne peut pas fournir { GEMS($wanted) } en entier.
took_event = { SEAT($seat) } prend la carte visible : { $name }.
drew_event = { SEAT($seat) } pioche : { $name }.
swapped = { SEAT($seat) } donne { GEMS($given) } à { SEAT($other) } et lui prend { GEMS($taken) }.
traded = { SEAT($seat) } rend { GEMS($given) } et prend { GEMS($taken) }.
free_for_all = { SEATS($seats) } ont choisi l’action libre : une pierre par personne, en commençant par qui a le moins de rouges.
passed = { SEAT($seat) } passe.
scoring = Décompte de la manche { $round }.
dividend_paid = { SEAT($seat) } touche un dividende sur le { WORD($colour, "colour") } : { $amount } × 1 = { COUNT($amount, "millions") }.
no_majority = Personne n’a de { WORD($colour, "colour") }.
majority = { SEATS($seats) } a le plus de { WORD($colour, "colour") } ({ $held }), reçoit { COUNT($payout, "millions") } et rend { GEMS($returned) }.
majority_shared = { SEATS($seats) } sont à égalité en { WORD($colour, "colour") } ({ $held }) : { $payout } ÷ { $ways } donne { COUNT($share, "millions") } par personne, et chacun rend { GEMS($returned) }.
certificates_paid = { SEATS($seats) } reçoit { COUNT($payout, "millions") } pour { COUNT($held, "certificates") }.
certificates_shared = { SEATS($seats) } sont à égalité avec { COUNT($held, "certificates") } : { $payout } ÷ { $ways } donne { COUNT($share, "millions") } par personne.
tie_broken = { SEATS($seats) } sont à égalité avec { COUNT($amount, "millions") }. Le nombre de pierres les départage : { $held } pour { SEATS($winners) }.

count-millions =
    { $count ->
        [one] { $count } million
       *[other] { $count } millions
    }
count-certificates =
    { $count ->
        [one] { $count } certificat
       *[other] { $count } certificats
    }
colour-R = rouge
colour-Y = jaune
colour-G = vert
colour-B = bleu
action-money = l’argent
action-event = l’événement
action-gems = les pierres
action-free = l’action libre

basari-name = Basari
basari-tagline = Choisissez en secret, marchandez vos pierres et faites fortune.

holding-money = { COUNT($value, "millions") }
holding-gems = { GEMS($value) }
holding-certificates = { COUNT($value, "certificates") }

card-certificate = un certificat
card-money = une prime de { COUNT($detail, "millions") }
card-gems = un don de { GEMS($detail) }
card-score = un décompte du { WORD($detail, "colour") }
card-score_all = un décompte des quatre couleurs
card-dividend = un dividende sur le { WORD($detail, "colour") }
card-swap = un échange

prompt-money = Choisissez votre action en secret.
prompt-guess = Devinez le choix de { SEAT($other) } : votre première annonce l’annule si elle est juste, et la seconde ouvre un marchandage.
prompt-offer = Offrez des pierres à { SEAT($other) } pour obtenir { WORD($action, "action") }.
prompt-accept = Acceptez { GEMS($offer) } et laissez { WORD($action, "action") } à { SEAT($other) }, ou faites une meilleure offre.
prompt-visible = Prenez la carte événement visible, ou piochez à l’aveugle.
prompt-swap = Donnez une pierre à un adversaire et prenez-lui-en une d’une autre couleur, ou passez.
prompt-trade = Rendez une pierre et prenez-en deux au choix, ou passez.
prompt-take = Prenez une pierre dans la réserve, ou passez.

label-money = Argent : { COUNT($money, "millions") }
label-event = Événement : { $event }, ou une carte à l’aveugle
label-gems = Pierres : { GEMS($gems) }
label-free = Action libre
label-guess = Annoncer { WORD($arg0, "action") }, puis { WORD($arg1, "action") }
label-offer = Offrir { GEMS($arg0) }
label-accept = Accepter { GEMS($offer) }
label-visible = Prendre { $event }
label-draw = Piocher à l’aveugle
label-swap = Donner { GEMS($arg0) } à { SEAT($arg1) } contre { GEMS($arg2) }
label-trade = Rendre { GEMS($arg0) } contre { GEMS($arg1) }
label-take = Prendre { GEMS($arg0) }
label-pass = Passer

cannot-offer = Vous ne pouvez pas offrir { GEMS($arg0) } : une offre compte au moins une pierre, et seulement les vôtres.
cannot-swap = Vous ne pouvez échanger qu’avec un adversaire de cette table.
cannot-trade = Vous devez prendre exactement deux pierres.
cannot-guess = Annoncez deux actions parmi money, event et gems.

refusal-not_better-best-gem = Une offre de { GEMS($gems) } ne bat pas { GEMS($offer) }. Offrez plus de pierres, ou autant avec plus de rouge, sinon plus de jaune, sinon plus de vert.
refusal-not_better-value = Une offre de { GEMS($gems) } ne bat pas { GEMS($offer) }. Offrez plus de pierres, ou autant mais de plus grande valeur : rouge 4, jaune 3, vert 2, bleu 1.
refusal-same_colour = Les deux pierres doivent être de couleurs différentes.
refusal-same_guess = Annoncez deux actions différentes.
refusal-you_lack = Vous n’avez pas { GEMS($gems) }.
refusal-they_lack = { SEAT($seat) } n’a pas { GEMS($gems) }.
refusal-reserve_lacks = La réserve ne contient pas { GEMS($gems) }.

expected-gems = { $value } n’est pas un lot de pierres. Écrivez-le avec R, Y, G et B, comme « RRYB », et au plus 99 par couleur.
expected-gem_card = { $value } n’est pas une carte pierres. Écrivez un nombre jusqu’à 999 et des pierres, comme « 5:RYY ».
expected-event_kind = { $value } n’est pas une carte événement. { $advice }
expected-event_card = { $value } n’est pas une carte événement. Écrivez certificate, money:7, gems:RYG, score:R, score:all, dividend:R ou swap.
expected-deck = un paquet est une liste de 1 à { $limit } cartes, ce que { $value } n’est pas.

error-supply = Il faudrait { $needed } pierres de couleur { WORD($colour, "colour") } au départ, mais le stock est de { $supply }.
error-event_deck = Le paquet d’événements doit avoir au moins { $least } cartes autres que des certificats ou des dividendes.

option-rounds-label = Manches
option-rounds-help = Chaque manche se termine par un décompte.
option-turns-label = Tours par manche
option-turns-help = D’ordinaire 10, 8, 7 ou 6, pour 2, 3, 4 ou 5 joueurs.
option-gems-label = Pierres de départ
option-gems-help = Les pierres que chacun reçoit au départ.
option-supply-label = Pierres par couleur
option-supply-help = Dans tout le jeu, pierres de départ comprises.
option-shortage-label = Quand la réserve ne suffit pas
option-shortage-help = Ce que vous recevez s’il manque dans la réserve des pierres de votre carte.
option-shortage-partial = Celles qui restent
option-shortage-nothing = Rien
option-offer_order-label = Entre deux offres de même taille
option-offer_order-help = L’offre qui compte le plus de pierres gagne toujours. Ce réglage départage les autres.
option-offer_order-best-gem = La plus belle pierre gagne
option-offer_order-value = La plus grande valeur gagne (4, 3, 2, 1)
option-payouts-label = Primes de majorité
option-payouts-help = Millions pour qui a le plus de rouge, de jaune, de vert et de bleu.
option-certificate_payouts-label = Primes de certificats
option-certificate_payouts-help = Millions pour la première et la deuxième place.
option-keep_certificates-label = Garder les certificats
option-keep_certificates-help = Les certificats se conservent d’une manche à l’autre.
option-gem_cards-label = Cartes pierres
option-gem_cards-help = L’argent et les pierres qu’offre chaque carte.
option-event_cards-label = Cartes événement
option-event_cards-help = Les événements, et le nombre de chacun.
