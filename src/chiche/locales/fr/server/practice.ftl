refused-no_retry_with_wood = Les tours de cette partie n’ont pas été bâties à l’écran : elles ne peuvent pas être remises en place.
refused-no_such_seat = Les places de cette partie sont numérotées de 0 à { $last }.
refused-no_such_move = Cette partie peut être rejouée depuis le début, ou depuis n’importe quel coup jusqu’au numéro { $last }.
