teams-none-name = No teams
teams-none-about = Everyone plays for themselves.

teams-alternate-name = Teams
teams-alternate-about = Players sit in alternating teams, which win or lose together.
teams-alternate-clash = everyone is on the same side
teams-alternate-option-size-label = Players in a team
teams-alternate-option-size-help = The table must divide into two teams or more.
teams-alternate-title-teams = Play in teams of { $size }
teams-alternate-setup-teams =
    The teams take the seats in turn, so partners never sit side by side. { $has_own_towers ->
        [true]
            { $bank ->
                [none] Each keeps their own tower.
               *[other] Each keeps their own tower and beans.
            }
       *[other]
            { $bank ->
                [none] { "" }
               *[other] Each keeps their own beans.
            }
    } A team’s score is **the sum of its members’ scores**, and they all win together.
teams-alternate-detail-end =
    { $collapse ->
        [restart] { "" }
        [loses] { "" }
       *[other] The game ends as soon as all the players still in are of one team. A partner who is out wins with the team.
    }
