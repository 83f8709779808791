preview-site = Chiche
preview-about = Marchandez des gemmes et bâtissez des tours de bois entre amis, dans votre navigateur et sans compte.
preview-table = Venez jouer : { $game }
preview-replay = Revoir une partie : { $game }
preview-party = Rejoignez notre soirée jeux
preview-party_game = Rejoignez notre soirée jeux : { $game }
preview-variant = Une variante du jeu { $game }
