### The workshop's names for the roles of parts, and why a variant cannot be played yet.

role-supply = Getting pieces
role-bets = Bets
role-winner = Who wins
role-towers = Towers
role-collapse = When a tower falls
role-teams = Teams
role-bank = Money
role-income = Income
role-bases = Bases
role-relief = Help for broke players
role-prize = Prize
role-passing = Passing
role-payments = Where payments go
role-length = Length
role-empty = None

misfit-needs = “{ $part }” needs { $need }, which “{ $other }” does not give.
misfit-clashes = “{ $part }” cannot go with “{ $other }”, as { $why }.
misfit-players = No number of players suits both “{ $part }” and “{ $other }”.
mistake = { $label }: { $cause }

refused-broken_link = This link is damaged, or was cut short. Ask for it again, or for the variant’s file.
refused-too_many_studies = Your address has reached its limit of reviews and fairness tests at once ({ $limit }). Stop one, or wait for it.
refused-too_many_studies_an_hour = Your address has reached its limit of reviews and fairness tests for an hour ({ $limit }). Try again in a few minutes.
refused-lab_full = The server has reached its limit of reviews and fairness tests at once ({ $limit }). Try again in a minute.
