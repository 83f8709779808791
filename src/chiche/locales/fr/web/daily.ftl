title = La tour du jour
pitch = Les mêmes pièces pour tous, un seul essai. Montez aussi haut que vous l’osez.
rules = Arrêtez-vous à temps : une tour qui tombe ne rapporte rien. Il n’y a pas de conseils.
rules-link = Lire les règles
name = Votre nom
name-help = Les autres joueurs du jour le verront, avec votre hauteur et votre tour terminée.
start = Commencer mon seul essai
resume = Reprendre mon essai
finish-earlier = Terminer la tour du { $day }
next-today = Prochaine tour : aujourd’hui à { $time }
next-tomorrow = Prochaine tour : demain à { $time }
streak =
    { $streak ->
        [one] Série de { $streak } jour
       *[other] Série de { $streak } jours
    }

last-tower = Votre tour du { $day }
fell = Elle est tombée
fell-at = Tombée à { $height } mm
given-up = Abandon
rank = Rang { $rank } sur { $players }
bot-reached = Robot fort : { $height } mm
bot-fell = La tour du robot fort est tombée
picture = Une image de votre tour
text = Votre résultat, en texte
share-text = Partager le résultat
copy-text = Copier le résultat
copied = Copié
share-help = Le texte ne dévoile rien. L’image montre vos pièces.

best-today = Les meilleures du jour
best-then = Les meilleures de ce jour-là
nameless = Sans nom
bot = Robot fort
bot-building = Encore à l’œuvre…
replay = Revoir la partie : { $name }
see-tower = Voir la tour : { $name }
tower-of = La tour construite par { $name }
replay-later = Vous pourrez revoir la partie quand la journée sera finie.

past = Les tours passées
past-help = Jouez-les à volonté, avec des conseils. Elles ne comptent ni pour le classement, ni pour un record, ni pour la série.
past-play = Jouer
past-play-day = Jouer la tour du { $day }
past-finish = Finir mon essai
past-more = Jours précédents
