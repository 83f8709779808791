### Calls: those who are out or watching predict whether a piece will stand or fall.

label = Your call
stands = Stands
falls = Falls
who = Who is calling
ask = Will it stand?
ask-within = Will it stand? { $seconds } s
called = Called. Now watch!
closed = Call the next piece.
right = Well called! +{ $points }
wrong = Missed!
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
you-lead = You are the oracle: { points }
other-leads = You: { $points } · Oracle: { $names }, { $most }
pitch = The best caller is the oracle.
oracle = Oracle: { $names }, with { points } for calls
evening-oracle = Oracle of the evening: { $names }, with { points } for calls
name-title = Call under what name?
name = Your name
name-done = Call
