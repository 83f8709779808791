payments-none-name = Paid to the bank
payments-none-about = What a piece or a refusal costs goes to the bank.

payments-others-name = Shared among the others
payments-others-about = What a piece or a refusal costs is shared among the other players.
payments-others-goal = Whatever you pay goes to the other players.
payments-others-clause-payee = the other players
payments-others-clause-to_payee = to the other players
payments-others-detail-shares = Each price that you pay goes in equal shares to the other players still in. What cannot be shared goes to the bank. { only-prices }
payments-others-detail-held = { held-on-the-piece }

payments-next-name = Paid to the next player
payments-next-about = What a piece or a refusal costs goes to the player on your left.
payments-next-goal = Whatever you pay goes to the player on your left.
payments-next-clause-payee = the player on their left
payments-next-clause-to_payee = to the player on their left
payments-next-detail-next = Each price that you pay goes to the next player still in. { only-prices }
payments-next-detail-held = { held-on-the-piece }

only-prices = [That is what you pay to get a piece, to refuse one or to start a tower, and nothing else.]
held-on-the-piece =
    { $has_refusals ->
        [true] [What is paid to refuse a piece changes hands only once someone accepts that piece.]
       *[other] { "" }
    }

payments-piece-name = Beans on the piece
payments-piece-about = What is paid to refuse a piece lies on it, for whoever builds it.
payments-piece-title-take = The builder takes the beans
payments-piece-taking-take = What you pay to refuse a piece goes **on that piece**. Whoever builds it takes all the beans on it, [before building it].

## The log

put_on_piece = { SEAT($seat) } puts { COUNT($amount, "beans") } on the piece.
rest_to_bank = The bank gets the rest: { COUNT($amount, "beans") }.
why-from_piece = from the piece
why-refund = back from the piece
