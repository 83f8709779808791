notice-title = À vous de jouer · { $game }
notice-reminder = Le temps presse · { $game }
notice-stand_in = Un robot joue pour vous · { $game }
notice-paused = Votre temps est écoulé · { $game }
notice-come_back = Ouvrez la table pour reprendre votre place.
notice-hours =
    { $hours ->
        [one] Il vous reste moins d’une heure pour jouer.
       *[other] Il vous reste moins de { $hours } heures pour jouer.
    }
notice-others = Avec { SEATS($seats) }.
notice-days =
    { $days ->
        [one] Vous avez un jour pour jouer.
       *[other] Vous avez { $days } jours pour jouer.
    }

refused-no_push = Ce serveur n’envoie pas de notifications.
refused-push_service = Ce serveur n’envoie rien par le service de notifications de ce navigateur. Son hébergeur peut l’ajouter à la liste.
refused-push_keys = Les clés de cet abonnement ne permettent pas de chiffrer une notification.
