towers-own-name = A tower each
towers-own-about = Each player builds a tower of their own.
towers-own-title-build =
    { $bets ->
        [dare] The builder builds
       *[other]
            { $passing ->
                [none] Build it at once
               *[other] Build it
            }
    }
towers-own-building-build = Put the piece on your own tower, any way up. { only-the-base }

towers-rising-name = Towers that must rise
towers-rising-about = Each piece must make your own tower taller, and you may stop to keep your height.
towers-rising-option-no_taller-label = A piece that adds no height
towers-rising-option-no_taller-help = What happens when a piece stands, but the tower is no taller.
towers-rising-option-no_taller-stops = Locks your height
towers-rising-option-no_taller-falls = Counts as a collapse
towers-rising-option-may_stop-label = You may stop
towers-rising-option-may_stop-help = Instead of playing a turn, a player may stop for good and keep their tower.
towers-rising-goal =
    { $may_stop ->
        [false] Every piece must take you higher.
       *[other]
            Every piece must take you higher{ $has_cooperation ->
                [true] .
               *[other] , so know when to stop.
            }
    }
towers-rising-title-build = Build higher
towers-rising-building-build = The piece must make your own tower **taller**. { if-no-taller } { only-the-base }
if-no-taller =
    { $no_taller ->
        [falls] If it is no taller, that **counts as a collapse**.
       *[stops] [If it is no taller, its height is locked.]
    }
towers-rising-title-stop = Stop in time
towers-rising-building-stop =
    { $may_stop ->
        [false] { "" }
       *[other]
            Instead of playing your turn you may **stop**, and lock your height. { $winner ->
                [tallest] The others must then beat it, or fall trying.
               *[other] Your tower can then no longer fall.
            }
    }
towers-rising-detail-locked =
    { $has_stopping ->
        [none] { "" }
       *[other] [{ tower-to-stop }Once your height is locked you are still in, but take no more turns and get no more pieces.]
    }
tower-to-stop =
    { $may_stop ->
        [true] You need a tower to stop.{ " " }
       *[false] { "" }
    }
towers-rising-detail-end =
    { $has_stopping ->
        [none] { "" }
       *[other]
            { $winner ->
                [tallest] [The game also ends when nobody is building, or when the last builder is already ahead.]
               *[other] [The game also ends when nobody is building.]
            }
    }
towers-rising-clause-ruler = { keep-a-ruler }
towers-rising-notation-stop =
    { $may_stop ->
        [false] { "" }
       *[other] `stop` locks your height.
    }
towers-rising-tip-stop-high-stacker-stop =
    { $winner ->
        [tallest] A fallen tower counts for nothing. When you are ahead and wobbling, stop.
       *[other] { "" }
    }

towers-shared-name = One tower for all
towers-shared-about = Everyone builds the same tower.
towers-shared-goal =
    { $players ->
        [1] { "" }
        [2] You both build the same tower.
       *[other] Everyone builds the same tower.
    }
towers-shared-title-build =
    { $supply ->
        [groups] Build in turn
       *[other] Add it to the tower
    }
towers-shared-building-build =
    Put { $supply ->
        [groups] a piece of your group
       *[other] it
    } anywhere on the tower, any way up. { taller-or-fallen } { only-the-base }
towers-shared-option-must_rise-label = The tower must rise
towers-shared-option-must_rise-help = A piece that does not make its tower taller counts as a collapse.
taller-or-fallen =
    { $must_rise ->
        [true] It must make the tower **taller**, or it counts as a collapse.
       *[false] { "" }
    }

towers-several-name = Several shared towers
towers-several-about = Build on any tower, or pay a bean to start a new one.
towers-several-goal = The towers belong to nobody.
towers-several-title-build = Build, or start a new tower
towers-several-building-build = Add the piece to **any tower** for free, or pay **1 bean** to make it the base of a new one. { taller-or-fallen } { only-the-base }
towers-several-option-must_rise-label = { towers-shared-option-must_rise-label }
towers-several-option-must_rise-help = { towers-shared-option-must_rise-help }
towers-several-detail-founding = [When no tower stands, you must start one, and it is free.]
towers-several-wood-numbers = Towers are numbered as they are started: put a slip of paper by each.
towers-several-notation-tower =
    { $is_tower_picked ->
        [true] { "" }
       *[other] `on 1` puts the piece in hand on tower 1, and `new` starts a tower with it.
    } `falls 1 3` names the towers that fell. A tower’s number is never used again.
towers-several-tip-take_on-last-one-new = { founding-or-trying }
towers-several-tip-on-last-one-new = { founding-or-trying }
founding-or-trying =
    { $has_cooperation ->
        [true] Keep a low tower for the awkward pieces, and save the steady ones for the tallest.
       *[other]
            { $collapse ->
                [fine] A new tower costs a bean for sure, and helps the others. Trying costs one only if you fail.
               *[other] A base cannot fall. Keep a bean for the piece that no tower will take.
            }
    }

## The log

stopped = { SEAT($seat) } stops at { LENGTH($height) }.
no_taller = The tower is no taller, so { SEAT($seat) } stops at { LENGTH($height) }.
too_low = { SEAT($seat) } builds { PIECE($piece) }, but the tower is no taller: that counts as a collapse!
why-new_tower = for a new tower

## Prompts, labels and refusals

prompt-on = Put { PIECE($in_hand) } on a tower, or pay a bean to start a new one.
prompt-new = No tower stands: start one with { PIECE($in_hand) }, for free.
label-on = On tower { $arg0 }
label-new = New tower ({ COUNT($founding_price, "beans") })
cannot-on = Name a tower that stands.
prompt-place_higher = Place { PIECE($piece) } so that the tower grows.
prompt-report_higher = Build { PIECE($piece) } so that the tower grows, then say whether it stands.
label-stop = Stop at this height
refusal-no_bean = A new tower costs one bean, and you have none.
refusal-no_tower = You need a tower before you can stop.
towers-several-prompt-place_base = Set { PIECE($piece) } down on a clear spot, as the base of tower { $tower }.
towers-several-prompt-place_piece = Place { PIECE($piece) } on tower { $tower }.
towers-several-prompt-report_piece = Build { PIECE($piece) } on tower { $tower }, then say whether it stands.
towers-rising-prompt-auction =
    Pick a piece to auction{ $has_stop ->
        [true] , or stop and keep your height
       *[false] { "" }
    }.
