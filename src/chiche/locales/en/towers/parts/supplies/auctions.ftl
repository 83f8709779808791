## Any auction

bids-written = Then each player raises with `bid 3`, up to the beans that they have, or plays `pass`.
passing-is-final = [Bidding goes round in seat order, and a pass is final.]
rules-tip-bid-bid-up-to = Know your price? Set a limit and Chiche bids for you, a bean at a time.

## To have

supply-auction-name = Auction
supply-auction-about = Pick any piece, and the highest bidder builds it.
supply-auction-title-auction = Auction a piece
supply-auction-taking-auction = On your turn pick any piece, [and open at 0 or more. The highest bidder pays { $payee }], and gets the piece.
supply-auction-detail-pass = { passing-is-final }
supply-auction-wood-layout = { pieces-on-the-table }
supply-auction-notation-auction = `auction w07` puts a piece up. { bids-written }
supply-auction-tip-auction-high-stacker-pick =
    If nobody outbids you, you build what you picked. { $has_rising ->
        [true] Choose tall pieces with two flat ends.
       *[other] Choose a piece that you can place.
    }

## To have or to refuse

supply-have-or-refuse-name = Auction to have or refuse
supply-have-or-refuse-about = Pick any piece: players bid to get it, or pay to refuse it.
supply-have-or-refuse-goal = On your turn, pick any piece and one of two auctions.
supply-have-or-refuse-title-have = A piece to have…
supply-have-or-refuse-taking-have = Open the bidding at 0 or more. Each in turn raises or passes. The **highest bidder** pays { $payee } and gets the piece.
supply-have-or-refuse-title-refuse = …or a piece to refuse
supply-have-or-refuse-taking-refuse =
    { $refusal ->
        [flat] It goes round, and each refusal costs **1 bean**, [paid at once and never given back]. The first who **will not or cannot** pay gets the piece.
       *[rising] It goes round, and each refusal bids one more: 1, 2, 3… The first who **will not or cannot** bid gets the piece and pays nothing. The others each pay their last bid.
    }
supply-have-or-refuse-detail-round = [A piece to refuse goes first to the next player], and can come back to whoever chose it.
supply-have-or-refuse-detail-pass = { passing-is-final }
supply-have-or-refuse-wood-layout = { pieces-on-the-table }
supply-have-or-refuse-notation-have = `auction w07` puts a piece up for auction. { bids-written }
supply-have-or-refuse-notation-refuse = `impose r01` sends a piece round. Each in turn plays `refuse` or `accept`.
supply-have-or-refuse-tip-impose-knock-out-pick =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $has_own_towers ->
                [true] Get a steady base first. Later, send
               *[other] Send
            } a nasty piece round when you have more beans than the others.
    }
supply-have-or-refuse-tip-refuse-knock-out-refuse =
    { $has_cooperation ->
        [true] { "" }
       *[other]
            { $payments ->
                [none] Beans spent on refusing are gone. Take a bad piece while there is room for it, and let the others pay.
               *[other] { "" }
            }
    }

## To build or to give

supply-build-or-give-name = Auction to build or give
supply-build-or-give-about = The highest bidder builds the piece, or makes the next player build it.
supply-build-or-give-title-auction = Auction a piece
supply-build-or-give-taking-auction = [Take turns to pick any piece and open at 0 or more. The highest bidder pays { $payee }], and **keeps it, or gives it** to { $players ->
        [2] the other player
       *[other] the next player still building
    }.
supply-build-or-give-detail-pass = { passing-is-final }
supply-build-or-give-wood-layout = { pieces-on-the-table }
supply-build-or-give-notation-auction = `auction r01` puts a piece up. { bids-written } The winner plays `build` or `give`.
supply-build-or-give-tip-give-three-reds-give =
    { $winner ->
        [reds] A red that you give away counts for its builder if it stays on. Give only pieces that will fall.
       *[other] { "" }
    }

## Settings

option-refusal-label = Refusing a piece
option-refusal-help = What it costs to pass an unwanted piece on.
option-refusal-rising = One more than the last bid
option-refusal-flat = One bean each time

## The log

auctions = { SEAT($seat) } puts { PIECE($piece) } up for auction.
bid = { SEAT($seat) } bids { COUNT($amount, "beans") }.
passed = { SEAT($seat) } passes.
sold = { SEAT($seat) } wins { PIECE($piece) } for { COUNT($price, "beans") }.
imposes = { SEAT($seat) } sends { PIECE($piece) } round: whoever does not refuse it builds it.
refuses = { SEAT($seat) } bids { COUNT($amount, "beans") } to refuse it.
accepts = { SEAT($seat) } must build { PIECE($piece) }.
gives = { SEAT($seat) } makes { SEAT($other) } build { PIECE($piece) }.
why-piece = for the piece
why-refusal = for refusing

## Prompts, labels and refusals

prompt-bid = Bid { COUNT($least, "beans") } or more to get the piece.
prompt-auction = Pick a piece to auction.
prompt-refuse = Bid { COUNT($least, "beans") } to refuse { PIECE($lot) }, or build it.
prompt-build = Build { PIECE($lot) } yourself, or make { SEAT($other) } build it.
label-bid = Bid { COUNT($arg0, "beans") }
label-pass = Pass
label-auction = Auction { PIECE($arg0) }
label-impose = Send { PIECE($arg0) } round to be refused
label-refuse = Refuse ({ COUNT($least, "beans") })
label-accept = Build it
label-build = Build it myself
label-give = Make { SEAT($other) } build it
cannot-bid = A bid must be at least { COUNT($low, "beans") }, and you have { $beans }.
cannot-auction = Someone has already used { PIECE($arg0) }.
cannot-impose = Someone has already used { PIECE($arg0) }.
refusal-cannot_refuse = Refusing costs { COUNT($least, "beans") }, and you have { $beans }.
supply-have-or-refuse-prompt-auction = Pick a piece: players bid to get it, or pay to refuse it.
