offline = Vous êtes hors ligne. Réessayez au retour de la connexion.

chat = Discussion
chat-say = Écrire un message
chat-send = Envoyer
chat-seated-only = Seuls les joueurs peuvent écrire ici.

log = Ce qui s’est passé
chat-sending = Envoi…
removed = L’hôte a libéré la place de { $name }.
