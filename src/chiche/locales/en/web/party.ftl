### A party: what both its phones and its big screen show.

invite-scan = Scan this, or go to
invite-type = and type
invite-scan-only = Scan this to join.
door-is-closed = The door is closed: nobody new can join.
far-away = A friend far away?
far-away-help = A tunnel gives the computer that runs Chiche a public address. Run these there, the second with the address that the first prints.
far-away-more = The whole recipe is in

score-rule = A game is worth 10 points a player, shared by its winners. No seat for you? You get 10.
score-wins = won { $wins } of { $games }
score-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

podium-winners =
    { $count ->
        [one] { $names } wins the evening!
       *[other] { $names } share the evening!
    }
podium-nobody = Nobody scored this evening

tower = The evening’s best tower
tower-by = Built by { $names }
