site-home = Chiche : tous les jeux
site-language = Langue
site-you = Vous
site-screen = Ouvrir une soirée sur grand écran
site-open = Ouvrir une partie enregistrée
site-print = Imprimer plateaux et cartes
site-notice = Basari et Bausack appartiennent à leurs auteurs et éditeurs. Chiche est un projet non officiel, aux illustrations originales.

page-missing = Cette page n’existe pas
page-rules = Règles : { $game }
page-daily = Tour du { $day }
page-practice = Entraînement : { $game }
page-print = Imprimer

notice-loading = Chargement…
notice-failed = Cette partie de la page n’a pas pu être chargée.
notice-again = Réessayer
notice-home = Voir les jeux

api-unreachable = Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.
api-status = Le serveur a répondu par l’erreur { $status }. Réessayez dans un instant.

dialog-close = Fermer

stepper-less = Moins
stepper-more = Plus

choices-moves = Vos coups
choices-amount = Montant
