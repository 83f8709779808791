alone = Regardez les cartes des autres : seul sur une action, vous l’avez gratis.
majorities = Dominer une couleur paie le mieux. Les étiquettes disent qui toucherait quoi.
offer = Offrez des couleurs que vous ne gagnerez pas de toute façon, et qui ne mettront pas votre rival en tête.
accept = Accepter n’est pas perdre : deux ou trois pierres valent souvent plus que l’action.
draw = Environ une carte cachée sur trois est un certificat. Quelques-unes lancent un décompte, qui ne profite qu’aux premiers.
swap = Prenez une pierre au joueur que vous talonnez : l’écart fond de deux.
guess = Nommez en premier l’action qui vous gênerait le plus. Votre rival le sait aussi.
