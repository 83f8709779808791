### What surrounds every game’s rules.

players = { $range } players
rulings = Our own rulings, on points that the published rules leave open, look like this.
house-rules = Numbers are the usual ones. A table’s house rules may change them.
no-page = This game has no rules page. At the table, the line at the top says what you can do.
missing = There is no such game
others = All the games

ruling = Our ruling:
