page-gone = Il n’y a pas de table ici
page-private = Cet essai est privé
page-why = Le lien est peut-être incomplet, ou la table a été supprimée après une longue inactivité.

open-seats =
    { $count ->
        [one] À table : { $names }. On attend encore { $count } joueur.
       *[other] À table : { $names }. On attend encore { $count } joueurs.
    }
open-seats-sit = S’asseoir
open-seats-another = Un autre joueur sur cet appareil
open-seats-bots = Commencer avec des robots

layout-rules = Règles
layout-mute = Couper le son
layout-unmute = Remettre le son
layout-log = Journal
layout-log-and-chat = Journal et discussion
layout-unread = Non lus : { $count }

prompt-waiting = On attend { $names }.
prompt-offline = { $name } est hors ligne.
prompt-paused = La partie est en pause, et attend { $names }.
prompt-stand-in = Un robot joue pour { $name }.
prompt-played-for = Les autres jouent pour { $name }.
prompt-play-for = Jouer à sa place
prompt-conceded = Vous avez abandonné.
prompt-is-back = { $name } reprend
prompt-back = Je reprends
prompt-call-bot = Confier à un robot
prompt-watching = Spectateur
prompt-hint = Conseil
prompt-clock = Temps restant
prompt-moment = Voyons ce qui se passe…

advice-thinking = Je réfléchis…
advice-play = Jouer
advice-close = Masquer le conseil
advice-tip = Astuce
advice-read = Compris

device-pass = Passez l’appareil à { $name }
device-secret = Les autres, regardez ailleurs : il y a des secrets à garder.
device-ready = Je suis { $name }

menu = Menu
menu-party = La soirée : joueurs, score, invitation
menu-invite = Inviter un spectateur
menu-invite-help = Les spectateurs ne voient aucun secret.
menu-move = Continuer sur un autre appareil
menu-add-day = Donner un jour de plus à { $name }
menu-tips-on = Afficher les astuces
menu-tips-off = Ne plus afficher les astuces
menu-leave-wood = M’absenter : les autres jouent pour { $name }
menu-leave = M’absenter : un robot me remplace
menu-leave-paused = M’absenter : la partie attend mon retour
menu-concede = Abandonner
menu-who = Qui abandonne ?
menu-put-out = Éliminer { $name }
menu-concede-wood-help = { $name } sort du jeu aussitôt, sans pouvoir gagner ni revenir. Sa tour est rangée.
menu-concede-daily-help = Votre essai s’arrête ici et vaut 0. Vous n’avez qu’un seul essai pour cette tour.
menu-concede-help = { $name } ne pourra plus ni gagner ni revenir. Un robot finit la partie pour les autres.
menu-stay = Continuer à jouer

hand-over-own = Sur un appareil à vous, ouvrez votre lien privé. Il apporte toutes vos parties.
hand-over-private-link = Obtenir mon lien privé
hand-over-guest = Un invité qui joue sur cet appareil peut emporter sa place sur le sien.
hand-over = Céder la place de { $name }
hand-over-link = La première personne qui ouvre ce lien prend la place de { $name }, et cet appareil la perd. Le lien ne sert qu’une fois.

toast-offline = Connexion perdue. Reconnexion…
toast-kept = Votre coup sera envoyé.
toast-handed-over = La place de { $name } se joue maintenant sur un autre appareil.
toast-dismiss = Masquer

missed = En votre absence
missed-close = Voir la table

alert-your-turn = À vous

generic-yes = oui
generic-no = non
generic-to-move = doit jouer
generic-position = La partie
