chapter-hand = La main
chapter-footing = Bien d’aplomb
chapter-bridges = Les ponts
chapter-counterweights = Les contrepoids
chapter-round = Ce qui roule
chapter-overhang = Les porte-à-faux

first-ledge-title = Un premier rebord
first-ledge-goal = Posez la brique pour qu’elle dépasse la ligne dorée.
first-ledge-tip = Une pièce tient tant que son centre de gravité, le point jaune, est au-dessus de la zone bleue où elle s’appuie.

quarter-turn-title = Un quart de tour
quarter-turn-goal = Reliez les deux cubes, puis touchez l’étoile avec la briquette.
quarter-turn-tip = Tournez la planche jusqu’à ce qu’elle porte sur les deux cubes. La briquette est plus haute sur sa plus petite face.

behind-the-wall-title = Derrière le mur
behind-the-wall-goal = Touchez l’étoile cachée derrière le mur.
behind-the-wall-tip = La vue de dessus montre ce que le mur cache. Approchez le point jaune du bord du petit cube, sans le dépasser.

on-end-title = Debout
on-end-goal = Montez jusqu’à la ligne dorée.
on-end-tip = Dressez chaque pièce dans sa plus grande hauteur. Mettez la plus large en bas.

point-last-title = La pointe en dernier
point-last-goal = Montez jusqu’à la ligne dorée, avec trois pièces pointues.
point-last-tip = Rien ne tient sur une pointe. Deux de ces pièces ont un dessus plat, sur la bonne face ; la troisième attendra.

hidden-weight-title = Où est le poids
hidden-weight-goal = Montez jusqu’à la ligne dorée, sur le petit cube.
hidden-weight-tip = Le poids d’une rampe n’est pas en son milieu. Couchez-la sur son triangle, et visez avec le point jaune, pas avec le contour.

two-ramps-title = Deux pentes font un plat
two-ramps-goal = Montez jusqu’à la ligne dorée, en partant d’une pente.
two-ramps-tip = Posez la seconde rampe sur la première, le bout épais sur le bout mince. Penchez-la comme la pente, pour qu’elle se pose en douceur.

lean-back-title = Pencher, redresser
lean-back-goal = Montez jusqu’à la ligne dorée, avec deux pièces penchées.
lean-back-tip = Compensez une pièce qui penche à droite par une qui penche à gauche : le poids revient au-dessus du pied.

lower-ledge-title = Sous l’auvent
lower-ledge-goal = Touchez les deux étoiles, sous la planche.
lower-ledge-tip = Tenez un cube au-dessus d’une étoile, puis appuyez sur « Plus bas » : il passe sous ce qu’il touchait.

lintel-title = Piliers et linteau
lintel-goal = Touchez l’étoile avec le gros cube.
lintel-tip = Deux piliers de même hauteur portent une planche, et tout poids posé entre eux ne risque rien.

spirit-level-title = Le niveau
spirit-level-goal = Immobilisez la boule sur l’étoile.
spirit-level-tip = Une boule ne reste que sur un plan parfaitement horizontal. Il manque 10 mm à un pilier, et l’une de vos pièces fait 10 mm d’épaisseur.

keystone-title = La clé de voûte
keystone-goal = Touchez l’étoile avec la colonne, en restant sous le plafond rouge.
keystone-tip = Le petit côté en bas, la clé de voûte s’enfonce dans l’intervalle et s’y coince.

corbels-title = Encorbellement
corbels-goal = Touchez l’étoile avec la briquette.
corbels-tip = La planche est trop courte. Une lourde brique sur chaque pilier réduit l’écart, et peut porter une charge légère à son extrémité.

little-push-title = Un coup de pouce
little-push-goal = Amenez la briquette jusqu’à la ligne dorée.
little-push-tip = Tenez le cube sur le bout gauche du socle et appuyez sur « Pousser ». Glissez-le ensuite vers la droite : il pousse ce qu’il rencontre.

ballast-title = Le lest
ballast-goal = Atteignez les deux lignes dorées, en restant sous le plafond rouge.
ballast-tip = On ne peut pas charger les deux bouts à la fois. Une pièce lourde au milieu tient la planche pendant que vous chargez l’un, puis l’autre.

diving-board-title = Le plongeoir
diving-board-goal = Portez le cube le plus léger jusqu’à la ligne dorée.
diving-board-tip = Posez d’abord le contrepoids sur l’arrière de la planche, et seulement ensuite la charge à son extrémité.

lever-title = Lourd près, léger loin
lever-goal = Portez le cube le plus léger jusqu’à la ligne dorée, sous le plafond rouge.
lever-tip = Le gros cube pèse trois fois plus : un petit décalage compense un long bras. Ne le décalez pas au point de faire basculer la planche.

leave-room-title = Garder la place
leave-room-goal = Logez les quatre pièces sur la planche, sous le plafond rouge.
leave-room-tip = La plus lourde vient en dernier, et il lui faut le milieu. D’ici là, alternez gauche, droite, gauche : chaque pièce équilibre la précédente.

hook-title = Le crochet
hook-goal = Touchez l’étoile avec l’équerre, et portez le cube le plus léger jusqu’à la ligne.
hook-tip = Mettez l’équerre sur ses deux pointes, et penchez-la jusqu’à ce que son grand bras soit à plat : le petit pend dans le vide. Puis lestez-la.

slot-title = La fente
slot-goal = Amenez la planche jusqu’à la ligne dorée.
slot-tip = Si loin, la planche ne tient pas seule. Avec « Plus bas », glissez son extrémité sous la brique.

nest-title = Un nid
nest-goal = Immobilisez la boule sur l’étoile, au-dessus d’une pente.
nest-tip = Ce qui roule a besoin d’un creux. L’anneau accroche la pente, et la boule se loge dans l’anneau.

egg-cup-title = Le coquetier
egg-cup-goal = Faites monter l’œuf jusqu’à la ligne dorée.
egg-cup-tip = Posez le coquetier le creux en haut. Tenez l’œuf au-dessus : « Debout » apparaît parmi ses faces.

point-down-title = La pointe en bas
point-down-goal = Faites monter la briquette jusqu’à la ligne dorée.
point-down-tip = Posez l’anneau au-dessus de l’intervalle. Avec « Debout », le cône y entre par la pointe et vous offre son côté plat.

treetop-title = La cime
treetop-goal = Montez jusqu’à la ligne dorée, au sommet du sapin.
treetop-tip = On peut bâtir sur une pointe : coiffez-la d’un anneau, et vous retrouvez un dessus plat.

rocker-title = La bascule
rocker-goal = Soulevez le bout de la planche jusqu’à l’étoile.
rocker-tip = Une bascule penche jusqu’à trouver un nouvel équilibre. Un petit poids tout au bout d’un côté soulève l’autre.

two-steps-title = Deux pas dans le vide
two-steps-goal = Dépassez la ligne dorée.
two-steps-tip = La brique du haut peut dépasser de presque la moitié de sa longueur. Celle du bas porte les deux : elle ne peut dépasser que d’un quart.

corners-title = Le coin en avant
corners-goal = Dépassez la ligne dorée, avec deux pièces carrées.
corners-tip = Un carré est plus long d’un coin à l’autre. Tournez les deux pièces de 45°, la plus lourde en bas.

light-on-top-title = Le plus léger en haut
light-on-top-goal = Dépassez la ligne dorée.
light-on-top-tip = Allez du plus lourd au plus léger, avec un pas plus long à chaque fois : une pièce légère, même loin, gêne à peine une pièce lourde.

wings-title = Les ailes
wings-goal = Portez un cube jusqu’à chaque ligne dorée.
wings-tip = Prolongez la planche d’un tasseau à chaque bout. Une seule brique, à cheval sur les deux, leur sert de contrepoids.

long-overhang-title = Le grand porte-à-faux
long-overhang-goal = Dépassez la ligne dorée, loin au-dessus de la table.
long-overhang-tip = Faites un plongeoir, puis un autre à son extrémité, et encore un. Lestez chacun avant de continuer : les deux briques d’abord.
