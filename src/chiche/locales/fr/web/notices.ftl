title = Sur cet appareil
switch = Me prévenir quand c’est à moi
switch-help = Une notification sur cet appareil, pour toutes vos parties, même si Chiche est fermé.
not-allowed = Le navigateur n’a pas eu votre accord. Réessayez, et choisissez « Autoriser ».
failed = Ce navigateur n’a pas pu joindre son service de notifications. Réessayez, ou voyez ses réglages.

why-insecure = Les navigateurs n’acceptent les notifications qu’en HTTPS, et cette page est servie en simple HTTP.
why-not-installed = Sur iPhone et iPad, seule une page installée reçoit des notifications. Touchez Partager, puis « Sur l’écran d’accueil ». Ouvrez Chiche de là, et collez votre lien privé dans « Vous ».
why-unsupported = Ce navigateur ne reçoit pas de notifications, ou pas en navigation privée.
why-denied = Les notifications sont bloquées pour ce site. Autorisez-les dans les réglages du navigateur ou de l’appareil.
why-not-offered = Ce serveur n’envoie pas de notifications.

install = Installer Chiche
install-ios = Pour installer Chiche, touchez Partager, puis « Sur l’écran d’accueil ».
