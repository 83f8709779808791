supply-groups-name = Split and choose
supply-groups-about = One player splits six pieces in two, and the other chooses. For two players.
supply-groups-clash = a player who stops would leave their group unbuilt
supply-groups-title-split = One splits
supply-groups-taking-split = Six pieces come out of the bag. One player sorts them into **two groups of three**, knowing that the other chooses first.
supply-groups-title-choose = The other chooses
supply-groups-taking-choose = The other player takes a group. The splitter gets what is left, and decides whether to build **first or second**. You then take turns until all six are built, and a new round starts.
supply-groups-detail-roles = [The first seat chooses in the first round, and the roles swap every round.]
supply-groups-clause-run_out = fewer than six pieces are left for a round
supply-groups-wood-layout = { pieces-in-the-bag }
supply-groups-notation-split = `split w02 w03 r01` names one group. `choose 1` takes that group, and `choose 2` the other.
supply-groups-notation-build = The splitter builds first with `lead`, or second with `follow`. `pick w02` takes a piece of your group.
supply-groups-tip-split-duel-split = You get the group that the other player leaves, so make two that you could live with.
supply-groups-tip-lead-duel-lead =
    { $has_one_tower ->
        [true] Whoever builds first gets the easier tower. Whoever builds second puts on the sixth piece.
       *[other] { "" }
    }
supply-groups-tip-pick-duel-pick =
    Get rid of your worst piece while there is room for it{ $has_cooperation ->
        [true] { "" }
       *[other]
            { $has_own_towers ->
                [true] { "" }
               *[other] , and where it will be in the way
            }
    }.

## The log

drawn = Six pieces are drawn: { PIECES($pieces) }.
split = { SEAT($seat) } makes one group of { PIECES($named) }, and another of { PIECES($others) }.
chose_group = { SEAT($seat) } chooses { PIECES($pieces) }.
leads = { SEAT($seat) } will build first.
follows = { SEAT($seat) } will build second.

## Prompts, labels and refusals

prompt-split = Split the six pieces into two groups of three. The other player chooses first.
prompt-choose = Choose the group that you will build.
prompt-lead = Will you build first or second?
label-split = Group { PIECES($args) }
label-choose = Take group { $arg0 }
label-lead = Build first
label-follow = Build second
cannot-split = Name three of the six pieces drawn.
cannot-choose = Choose group 1 or group 2.
