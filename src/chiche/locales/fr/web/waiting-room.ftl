missing =
    { $count ->
        [one] On attend encore { $count } joueur
       *[other] On attend encore { $count } joueurs
    }
starts = La partie commence quand toutes les places sont prises. L’ordre est tiré au sort.
starts-wood = Inscrivez-vous dans l’ordre où vous êtes assis. Quand toutes les places sont prises, le sort dit qui commence.
invited = Une place vous attend
sit = S’asseoir
free = Place libre
you = vous
offline = hors ligne
remove = Libérer la place de { $name }
level = Niveau des robots
add-bot = Ajouter un robot
fill = Commencer avec des robots
another = Un autre joueur sur cet appareil
their-name = Son nom
invite = Invitez vos amis
invite-help = Le lien suffit : pas de compte, rien à installer.
