undone_own = { SEAT($seat) } annule sa dernière saisie.
undone = À la demande de { SEAT($seat) }, la dernière saisie de { SEAT($other) } est annulée.
undo_declined = { SEAT($seat) } maintient la dernière saisie.
