### Les pronostics : les éliminés et les spectateurs prédisent si une pièce va tenir ou tomber.

label = Votre pronostic
stands = Ça tient
falls = Ça tombe
who = Qui fait le pronostic
ask = Ça va tenir ?
ask-within = Ça va tenir ? { $seconds } s
called = C’est noté !
closed = Attendez la pièce.
right = Bien vu ! +{ $points }
wrong = Raté !
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
you-lead = Vous êtes l’oracle : { points }
other-leads = Vous : { $points } · Oracle : { $names }, { $most }
pitch = Qui voit juste devient l’oracle.
oracle = Oracle : { $names }, avec { points } de pronostics
evening-oracle = Oracle de la soirée : { $names }, avec { points } de pronostics
name-title = Sous quel nom ?
name = Votre nom
name-done = Valider
