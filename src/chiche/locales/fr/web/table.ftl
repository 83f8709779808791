page-gone = Il n’y a pas de table ici
page-why = Le lien est peut-être incomplet, ou la table a été rangée après un long abandon.

layout-rules = Règles
layout-mute = Couper le son
layout-unmute = Remettre le son
layout-log = Journal
layout-log-and-chat = Journal et discussion
layout-unread = Non lus : { $count }

prompt-waiting = On attend { $names }.
prompt-offline = { $name } est hors ligne.
prompt-paused = Le temps est écoulé. La partie attend { $names }.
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
menu-invite = Inviter un spectateur
menu-invite-help = Les spectateurs ne voient aucun secret.
menu-move = Continuer sur un autre appareil
menu-move-help = Ouvrez ce lien sur votre autre appareil. Gardez-le pour vous : il permet de jouer à votre place.
menu-move-profile = Votre lien privé apporte toutes vos parties d’un coup sur un autre appareil.
menu-move-all = Il contient les places de tous les joueurs de cet appareil.
menu-tips-on = Afficher les astuces
menu-tips-off = Ne plus afficher les astuces
menu-leave-wood = M’absenter : les autres jouent pour { $name }
menu-leave = M’absenter : un robot me remplace
menu-concede = Abandonner
menu-who = Qui abandonne ?
menu-put-out = Éliminer { $name }
menu-concede-wood-help = { $name } sort du jeu aussitôt, sans pouvoir gagner ni revenir. Sa tour est rangée.
menu-concede-help = { $name } ne pourra plus ni gagner ni revenir. Un robot finit la partie pour les autres.
menu-stay = Continuer à jouer

toast-offline = Connexion perdue. Reconnexion…
toast-kept = Votre coup sera envoyé.
toast-revoked = Cet appareil n’a plus la place de { $name } : son lien a été révoqué.
toast-dismiss = Masquer

missed = En votre absence
missed-close = Voir la table

alert-your-turn = À vous

generic-yes = oui
generic-no = non
generic-to-move = doit jouer
generic-position = La partie
