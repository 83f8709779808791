### Pourquoi une tour est tombée, dans les analyses et les casse-tête : le joint, la cause, le remède.

fall-joint-outside = La tour a cédé { $place } : { $weight } dépassait son appui de { LENGTH($overhang) }.
fall-joint-edge = La tour a cédé { $place } : { $weight } était tout au bord de son appui.
fall-joint-inside = La tour a cédé { $place } : { $weight } était au-dessus de son appui, mais le bois a glissé, a roulé ou a été poussé.
fall-between = là où { PIECE($piece) } reposait sur { PIECES($under) }
fall-on_table = là où { PIECE($piece) } reposait sur la table
fall-weight =
    { $count ->
        [one] le centre de gravité de cette pièce
       *[other] le centre de gravité des { $count } pièces à partir de là ({ $mass } g)
    }

fall-cause-spot = L’endroit était mal choisi.
fall-cause-shaky_spot = L’endroit était mal choisi : la pièce y tombe même sans tremblement.
fall-cause-tremor =
    C’est la faute du tremblement : la pièce tient à l’endroit exact qui était visé, et { $falls ->
        [0] elle a tenu dans les { $tries } autres essais avec tremblement.
       *[other] elle est tombée { $falls } fois sur { $tries } autres essais avec tremblement.
    }
fall-cause-doomed = Aucune façon de faire tenir { PIECE($piece) } n’a été trouvée : la tour était sans doute déjà condamnée.
fall-cause-doomed_to_stay_low = Aucune façon de faire tenir { PIECE($piece) } en gagnant de la hauteur n’a été trouvée : la tour était sans doute déjà condamnée.

fall-shifted = Décalée de { LENGTH($distance) }
fall-replaced = Posée autrement
fall-no_steadier = Aucune pose plus sûre n’a été trouvée.
fall-rescue = { $how }, la pièce tient.
fall-rescue_with_tremor =
    { $stands ->
        [0] { $how }, elle tient, mais seulement sans tremblement.
       *[other] { $how }, elle a tenu { $stands } fois sur { $tries }.
    }
