preview-site = Chiche
preview-about = Haggle over gems and build wooden towers with friends, in your browser and with no account.
preview-table = Come and play { $game }
preview-replay = Watch a game of { $game }
preview-party = Join our games evening
preview-party_game = Join our games evening: { $game }
preview-variant = A variant of { $game }
