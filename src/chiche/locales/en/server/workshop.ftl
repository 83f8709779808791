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
role-relief = Relief
role-prize = Prize
role-empty = None

misfit-needs = “{ $part }” needs { $need }, which “{ $other }” does not give.
misfit-clashes = “{ $part }” cannot go with “{ $other }”, as { $why }.
misfit-players = No number of players suits both “{ $part }” and “{ $other }”.
mistake = { $label }: { $cause }

refused-broken_link = This link is damaged, or was cut short. Ask for it again, or for the variant's file.
refused-too_many_studies = Your address already has { $limit } variants in the lab, which is the limit. Stop one, or wait for it.
refused-too_many_studies_an_hour = Your address has used the lab { $limit } times in an hour, which is the limit. Try again in a few minutes.
refused-lab_full = The lab already has { $limit } variants to study, which is the limit. Try again in a minute.
