error-needless_key = La forme « { $shape } » ne prend pas de clé « { $key } ».
error-needed_key = La forme « { $shape } » a besoin de la clé « { $key } ».
error-short_size = La taille de la forme « { $shape } » doit s’écrire [{ $names }], et non { $value }.
error-long_size = { error-short_size } Une virgule décimale fait deux nombres d’un seul : écrivez 12.5, avec un point.
error-total_curve = Un contour peut se courber de { $limit } degrés en tout.
error-crossed_outline = Le contour se recoupe.
error-thin_outline = Le contour est trop mince pour être en bois.
error-crossed_axis = Le contour d’une pièce tournée ne peut pas traverser son axe, où x vaut 0.
error-side_curve = Un côté peut se courber de 1 à 340 degrés, dans un sens ou dans l’autre.
error-intricate_outline = Le contour est trop compliqué : plus de { $limit } parties convexes.

error-intricate_set = Le jeu de pièces est trop compliqué : plus de { NUMBER($limit) } points dès la pièce { $piece }. Mettez moins de courbes et de creux tournés.
error-piece_values = Les pièces s’écrivent avec des nombres, du texte, des listes et des tables.
error-piece_size = Une pièce mesure de { $low } à { $high } mm dans chaque sens.
error-in_piece = Pièce { $piece } : { $cause }
error-unknown_piece = Il n’y a pas de pièce { $piece }. { $advice }
error-piece_name = Un nom est une ligne de 1 à { $limit } lettres, et non { $value }.

error-no_piece = Il faut à une pose une "piece" du jeu, ou bien "shape" et "size".
error-piece_and_shape = Donnez "piece" ou "{ $key }", mais pas les deux.
error-unknown_tremor = Il n’y a pas de tremblement { $tremor }. { $advice }

placement-misses-tower = La pièce manquerait la tour.
placement-base-not-clear = Une base doit rester à l’écart des autres tours.
placement-no-room = La pièce n’a pas la place d’aller là.
placement-out-of-reach = C’est en dehors de la table.
placement-off-mat = Une base doit rester sur son tapis.
