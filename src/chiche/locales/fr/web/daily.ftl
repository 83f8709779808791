title = La tour du jour
pitch = Les mêmes pièces pour tous, un seul essai. Montez aussi haut que vous l’osez.
rules = Arrêtez-vous à temps : une tour qui tombe ne rapporte rien. Il n’y a pas de conseils.
rules-link = Lire les règles
name = Votre nom
name-help = Les autres joueurs du jour le verront, avec votre hauteur et votre partie.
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

last-tower = Votre dernière tour, le { $day }
fell = Elle est tombée
fell-at = Tombée à { $height } mm
given-up = Abandon
rank = Rang { $rank } sur { $players }
bot-reached = Robot fort : { $height } mm
bot-fell = Celle du robot fort est tombée
picture = Une image de votre tour
no-picture = L’image n’a pas pu être créée. Rechargez la page pour réessayer.
text = Votre résultat, en texte
share-text = Partager le résultat
share-picture = Partager l’image
copy-text = Copier le résultat
copied = Copié
save-picture = Enregistrer l’image
share-help = Le texte ne dévoile rien. L’image montre vos pièces.

best-today = Les meilleures du jour
best-then = Les meilleures de ce jour-là
nameless = Sans nom
bot = Robot fort
bot-building = Encore à l’œuvre…
replay = Revoir la partie : { $name }
