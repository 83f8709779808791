title = Soirée jeux
no-game = Ce jeu n’existe pas
gone = Il n’y a pas de soirée ici
gone-why = Le lien est peut-être incomplet, ou il n’a pas servi depuis si longtemps que la soirée a été effacée.

new-help = Vos amis entrent une seule fois, par un lien ou un code, et vous suivent de jeu en jeu.
new-open = Inviter
new-continue = Continuer avec { $names }
new-another = Ouvrir une autre soirée

join-title = { $name } vous invite à jouer
join = Entrer
join-removed = L’hôte vous a fait quitter cette soirée.
join-screen = Faire de cet appareil le grand écran
namesake-title = Êtes-vous { $name } ?
namesake-help = Quelqu’un a déjà pris le nom { $name }, sur un autre appareil. Si c’est vous, votre place et vos points passent sur celui-ci.
namesake-yes = Oui, c’est moi
namesake-no = Non, quelqu’un d’autre

invite = Invitez vos amis
big-screen = Grand écran

people = Qui est là
people-count =
    { $count ->
        [1] Rien que vous
       *[other] { $count } personnes
    }
door-close = Fermer la porte
door-open = Ouvrir la porte
another = Un autre joueur sur cet appareil
their-name = Son nom
note-you = vous
note-host = hôte
note-away = hors ligne
note-removed = dehors
note-sits-out = en pause

member-sit-out = Passer les prochaines parties
member-play = Rejouer
member-rename = Changer de nom
member-name = Nom
member-save = Enregistrer
member-earlier = Avancer dans l’ordre du tour
member-host = Nommer hôte
member-leave = Quitter la soirée
member-remove = Exclure de la soirée
member-remove-help = { $name } abandonnera la partie en cours, s’il y en a une, et gardera ses points.
member-readmit = Laisser revenir

host-chooses = { $name } choisit un jeu
host-considers = { $name } pense à ce jeu
you-follow = Vous en êtes. La partie commencera ici toute seule.
first-game = Premier jeu
next-game = Jeu suivant
other-game = Autre jeu
all-games = Autres jeux et variantes
variants = Variantes
needs-bots =
    { $count ->
        [one] avec { $count } robot
       *[other] avec { $count } robots
    }
some-wait =
    { $count ->
        [one] { $count } attend
       *[other] { $count } attendent
    }

players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
bots = Robots
more-players = Joueurs en plus
seat-away = Garder une place aux absents : { $names }
no-seat-for = Pas de place cette fois pour { $names }, en priorité à la prochaine.
wood-help = Avec du vrai bois, vous bâtissez avec vos pièces, et Chiche tient les haricots, les enchères et les secrets. Le tour suit la liste des personnes.
wood-clock = Avec du vrai bois, les autres répondent pour lui.
clock-and-pace = Temps et rythme
no-clock = libre
wait-for-friends =
    { $count ->
        [one] Attendre { $count } ami
       *[other] Attendre { $count } amis
    }
starts-by-itself =
    { $count ->
        [one] La partie commencera toute seule avec { $count } personne de plus. Vous pouvez fermer cette page.
       *[other] La partie commencera toute seule avec { $count } personnes de plus. Vous pouvez fermer cette page.
    }
stop-waiting = Ne plus attendre
start = Commencer
start-on-screen = Jouer à l’écran
start-with-bots =
    { $count ->
        [one] Commencer avec { $count } robot
       *[other] Commencer avec { $count } robots
    }
setup-no-physics = Les tours à l’écran sont désactivées : l’ordinateur qui fait tourner ce Chiche n’a pas leur moteur physique.
setup-no-clock = Libre
setup-clock-help = Une fois le temps écoulé, un robot remplace le joueur jusqu’à son retour.
setup-pace = Rythme
setup-live = En direct
setup-by-day = Au fil des jours
setup-days-help = Chacun joue quand il peut. Personne n’est remplacé par un robot avant la fin de son temps.

you-wait = Vous attendez la prochaine partie.
they-wait = En attente de la prochaine partie : { $names }.
take-over = Remplacer { $name }
change-game = Jouer à autre chose
change-game-help = La partie en cours continue tant que vous n’en lancez pas une autre. Elle ne rapporte alors aucun point.
tonight = Ce soir
host-is-next = { $name } choisit la suite.
same-again = Rejouer

score = Le score de ce soir
won = { $names } : +{ $points }
bot-won = Un robot a gagné
end-evening = Finir la soirée
one-more = Encore une partie
new-evening = Nouvelle soirée
link-lasts = Gardez le lien : il ouvrira votre prochaine soirée, et vous pourrez revoir celle-ci.
earlier = Soirées précédentes
earlier-more = Voir les plus anciennes
