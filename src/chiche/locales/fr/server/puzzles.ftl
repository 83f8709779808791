refused-puzzles_off = Les casse-tête sont désactivés ici : leur moteur physique, rapier3d, n’est pas installé ou n’existe pas pour ce type d’ordinateur.
refused-no_puzzle = Ce casse-tête n’existe pas.
refused-no_stage = Cette étape n’existe pas : le nombre de pièces posées est de { $steps }.
refused-not_offered = Cette pièce ne peut pas être prise maintenant.
refused-not_solved = Le casse-tête n’est pas encore résolu.
refused-no_fall = Ce n’est pas le numéro de la dernière pose qui est tombée.
