undone_own = { SEAT($seat) } takes back their last entry.
undone = At the request of { SEAT($seat) }, the last entry of { SEAT($other) } is taken back.
undo_declined = { SEAT($seat) } lets the last entry stand.
