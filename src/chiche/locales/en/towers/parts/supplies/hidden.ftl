supply-open-or-hidden-name = Open or hidden auction
supply-open-or-hidden-about = Auction a piece from the table, or one from the bag that only you have seen.
supply-open-or-hidden-goal = Every piece is sold at auction.
supply-open-or-hidden-title-sell = Sell a piece
supply-open-or-hidden-taking-sell = On your turn, offer a white piece from the table, **open**, or one from the bag, **hidden**, which only you see. The bag is mostly awkward pieces.
supply-open-or-hidden-title-bid = Bid or pass
supply-open-or-hidden-taking-bid = The seller must open, at 1 or more. Then each raises, or passes for good. The last bidder gets the piece, and pays half to the seller, half { $to_payee }.
supply-open-or-hidden-detail-lots = The table has 29 whites. The bag has up to 10 more, and all the reds and greens.
supply-open-or-hidden-detail-showing = A hidden piece shows its colour when everyone has bid or passed once, and its shape when it is won.
supply-open-or-hidden-detail-half = The seller’s half is rounded down. A seller who wins their own piece pays it all { $to_payee }. [A seller with no beans opens at 0.]
supply-open-or-hidden-detail-players = { ruled-player-counts }
supply-open-or-hidden-clause-run_out = the last piece of the table or of the bag has been built
supply-open-or-hidden-clause-round = When everyone has sold once
supply-open-or-hidden-clause-fewer = **With fewer pieces**, make two piles of the same size: the easier on the table, the harder in the bag.
supply-open-or-hidden-clause-colours = { sort-by-shape }
supply-open-or-hidden-wood-layout = Keep a hidden piece in your fist or under the table until it is won.
supply-open-or-hidden-notation-sell = `open w07` sells a piece from the table, and `hidden` one from the bag. { bids-written }
supply-open-or-hidden-tip-hidden-auction-sell = You must open the bidding, so you may be left with what you sell. A hidden piece is a bluff.

## The log

auctions_hidden = { SEAT($seat) } puts a hidden piece from the bag up for auction.
colour_shows = Everyone has bid or passed: the hidden piece is { WORD($colour, "colour") }.
why-sellers_half = as the seller’s half

## Prompts, labels and refusals

prompt-open = Auction a piece from the table, or a hidden one from the bag.
label-open = Auction { PIECE($arg0) }
label-hidden = Auction a hidden piece
cannot-open = You cannot sell { PIECE($arg0) }: that piece is not on the table.
