outdated = Chiche a été mis à jour. Rechargez la page pour continuer : vos parties sont conservées.
reload = Recharger

offline-title = Chiche est injoignable
offline-help = Cet appareil est hors ligne, ou le serveur ne répond pas. Vos parties sont conservées.
offline-again = Réessayer
