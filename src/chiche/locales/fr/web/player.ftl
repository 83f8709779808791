no-cookies-title = Ce navigateur ne garde rien
no-cookies = Ce navigateur refuse les cookies : Chiche ne peut pas se souvenir de vous. Autorisez-les pour ce site, puis réessayez.
no-cookies-game = Vous pouvez jouer sans, mais recharger ou fermer la page vous fera perdre votre place et votre progression.
play-anyway = Jouer quand même

signed-out-title = Appareil déconnecté
signed-out = Cet appareil a été déconnecté. Ouvrez votre lien privé pour retrouver vos parties.
paste-link = Coller mon lien

paste = Collez une invitation ou un lien privé
paste-open = Ouvrir
paste-refused = Ce n’est pas un lien vers ce site. Ses liens commencent par { $site }

other-attempt =
    { $count ->
        [one] Passer à votre autre essai ({ $count } pièce)
       *[other] Passer à votre autre essai ({ $count } pièces)
    }
