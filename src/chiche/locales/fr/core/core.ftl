seat = siège
and = et
or = ou
nobody = personne
no_gems = rien
waiting = La partie n’est pas finie : on attend { SEATS($seats) }.
won = { SEATS($seats) } gagne.
shared_win = { SEATS($seats) } se partagent la victoire.
no_winner = Personne ne gagne.
win_forfeited = Pour cause d’abandon, la victoire échappe à { SEATS($seats) }.
seat_left = { SEAT($seat) } s’absente, et un robot prend le relais.
seat_timed_out = { SEAT($seat) } a dépassé son temps.
took_over = { SEAT($seat) } prend la place d’un robot.
day_added = { SEAT($seat) } accorde un jour de plus à { SEAT($other) }.
seat_offline = { SEAT($seat) } est hors ligne, et un robot prend le relais.
seat_returned = { SEAT($seat) } est de retour.
seat_conceded = { SEAT($seat) } abandonne.
stand_in_plays = Un robot joue pour { SEAT($seat) }.

prompt-any = À vous de jouer.
label-any = { $move }
cannot-any = « { $move } » ne fait pas partie de vos choix.

refusal-over = La partie est terminée.
refusal-no_seat = Il n’y a pas de siège { $seat } : les sièges vont de 0 à { $last }.
refusal-not_your_turn = Ce n’est pas à vous : on attend { SEATS($seats) }.
refusal-not_now = Vous ne pouvez pas jouer « { $move } » maintenant. { $prompt }

advice-nearest = Vouliez-vous dire « { $word } » ?
advice-choices = Choisissez parmi : { $words }.
advice-none = Il n’y a aucun choix possible.

expected-number = { $value } n’est pas un nombre entier de { $low } à { $high }.
expected-numbers = { $value } n’est pas une liste de { $count } nombres.
expected-choice = { $value } n’est pas une de ses valeurs. { $advice }
expected-switch = { $value } n’est ni true ni false.
expected-per_seat = une liste doit avoir une valeur pour chacun des { $players } sièges, ce qui n’est pas le cas de { $value }.
expected-kind = { $value } n’est pas { $kind }.
expected-table = { $value } n’est pas une table de noms et de valeurs.

kind-text = un texte
kind-whole_number = un nombre entier
kind-number = un nombre de { $low } à { $high }, avec un point pour les décimales
kind-numbers = une liste de { $count } nombres, avec un point pour les décimales
kind-list = une liste
kind-limited_list = une liste de { $low } à { $high } éléments
kind-table = une table de noms et de valeurs

place-key = « { $key } »
place-inner_key = { $outer }, « { $key } »
place-item = { $outer }, élément { $number }

error-absence_after = Une absence ne peut pas venir après le coup { $value }. Donnez un nombre de 0 à { $moves }, et listez-les dans l’ordre.
error-absence_after_end = Une absence vient après la fin de la partie.
error-has_conceded = { SEAT($seat) } a abandonné, et ne peut plus ni revenir ni s’absenter.
error-unreadable = Impossible de lire { $path } : { $cause }.
error-too_large = Le fichier dépasse la limite de { $limit } octets.
error-not_text = Ce fichier n’est pas du texte en UTF-8. Enregistrez-le en UTF-8.
error-empty = Le fichier est vide.
error-syntax =
    Ce n’est pas du { $syntax } valide à la ligne { $line }, colonne { $column } : { $cause }.
    { $excerpt }
error-special_character =
    { $error }
    Cette ligne contient le caractère spécial { $name }. En dehors d’un texte, ne tapez que des guillemets droits ("), des espaces et des signes ordinaires.
error-long_number = Un nombre a trop de chiffres.
error-too_deep = Les listes et les tables sont imbriquées au-delà de la limite de { $limit }.
error-not_finite = Ce n’est pas du JSON valide : { $value } n’est pas un nombre.
error-key_twice = La clé { $key } est écrite deux fois.
error-in_place = Dans { $place } : { $cause }
error-unknown_key = Il n’y a pas de clé { $key }. { $advice }
error-missing_key = Il manque la clé « { $key } ».
error-no_format = Il manque au fichier "format": { $format }.
error-format = Le format est { $value }, et cette version de Chiche lit le format { $known }.
error-many_moves = Le nombre de coups dépasse la limite de { $limit }.
error-names = « names » doit avoir un texte par siège, d’au plus { $limit } caractères.
error-move_line = { $move } n’est pas un coup. Écrivez le siège, une espace et les mots, comme « 0 take 3 ».
error-long_move = Le coup dépasse la limite de { $limit } caractères.
error-move_shape = Impossible de lire le coup { $move }. Écrivez-le ainsi : { $shapes }.
error-unknown_move = Il n’y a pas de coup { $move } dans ce jeu. { $advice }
error-in_move = Coup { $number } : { $cause }
error-on_line = Ligne { $line } : { $cause }
error-unknown_game = Il n’y a pas de jeu { $game }. { $advice }
error-broken_game = Le jeu { $game } est installé mais ne se charge pas : { $cause }
error-no_position = Le jeu { $game } ne peut pas être confié à un robot d’un autre processus. Un tel robot peut y jouer d’après sa vue.
error-broken_part = L’élément { $kind } est installé mais ne se charge pas : { $cause }
error-players = { $game } se joue à { OR($counts) }, pas à { $players }.
error-option = Option « { $name } » : { $cause }
error-unknown_option = Il n’y a pas d’option { $name } dans ce jeu. { $advice }
error-unknown_referee = Il n’y a pas d’arbitre { $referee }. { $advice }
error-deal = Dans « { $name } » de la donne : { $cause }
error-deal_list = « { $name } » de la donne doit être une liste d’au plus { $limit } éléments.
error-die = La donne contient un jet de { $number }, mais ce dé a { $sides } faces.
error-many_values = Le nombre de valeurs dépasse la limite de { $limit }.
error-long_text = « { $key } » dépasse la limite de { $limit } caractères.
error-many_keys = Le nombre de clés dépasse la limite de { $limit }.
error-decimal_comma = { $value } semble avoir une virgule décimale. Écrivez { $point } avec un point ou, pour deux nombres, mettez une espace après la virgule.
error-many_lists = Le nombre de listes et de tables dépasse la limite de { $limit }.
error-no_physics = Les tours à l’écran sont désactivées : leur moteur physique, rapier3d, n’est pas installé ou n’existe pas pour ce type d’ordinateur. Basari et le vrai bois fonctionnent.
