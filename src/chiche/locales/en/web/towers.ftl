### The tower table: the players, and the pieces on offer.

tower = Tower { $number }
beans =
    { $beans ->
        [one] { $beans } bean
       *[other] { $beans } beans
    }
pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
slot = Slot { $number }
colours-white = White
colours-red = Red
colours-green = Green

board-loading = Setting the table…
board-failed = The 3D table could not be loaded.
board-reload = Reload

board-no-webgl = The towers cannot be shown in 3D, because WebGL 2 is missing or turned off in this browser. You can still build from the view from above. Basari and real-wood games need no WebGL.

bank = Bank
pot = Pot

player-team = Team { $number }
goal-height = Goal: { $height }
present-height = Height
player-players = Players
player-you = you
player-out = Out
player-to-move = to move
player-winner = winner
player-locked = Stopped
player-income = The tower pays { beans } a round
player-points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
round = Round { $round } of { $rounds }
on-piece = On the piece: { beans }
player-score = Score: { $score } of { $goal }

auction-have = For sale by
auction-refuse = Sent round by
auction-hidden = Hidden piece
auction-colour-unknown = Its colour shows once all have bid or passed.
auction-only-you = Only you can see it.
auction-leads = Highest bid:
auction-amount = Beans
auction-bid = Bid { beans }
auction-up-to-have = Bid for me up to { $beans }
auction-up-to-refuse = Refuse for me up to { $beans }
auction-standing-secret = Chiche answers for you, up to your limit.
auction-standing-refuse = Chiche refuses for you up to { beans }.
auction-standing-have = Chiche bids for you up to { beans }.
auction-cancel = Cancel
auction-passed = Passed
auction-bids = Bid: { beans }

bag-in-bag = { pieces } in the bag

bets-cards = Your bet cards
bets-collapse = Collapse
bets-stake = Stake
bets-choose = Choose a card. Nobody else sees it.
bets-bet =
    { $on ->
        [fall] Bet { beans } on a collapse
       *[other]
            Bet { beans } on { $place ->
                [slot] slot
                [row] row
               *[line] line
            } { $on }
    }
bets-thinking = Has not bet yet
bets-secret = Secret bet
bets-builder = Builds

groups-drawn = The six pieces drawn
groups-group = Group { $number }
groups-count = Mark the pieces of one group: { $marked } of { $size }.
groups-split = Split this way

hands-of = { $name }’s hand: { pieces }
hands-own = Your hand
hands-count = Marked: { $marked } of { $size }.
hands-offer = Offer these

passing-held-by = Held by

lines = The lines
lines-line = Line { $number }
lines-row = { $name }’s row
lines-behind = { $line }: { pieces } behind the first
lines-choose = Choose the piece at the head of a line.

ring = The ring, clockwise from the pawn
ring-steps = Steps
ring-pay = Pay { beans }
ring-reaches = Paying gets you: { $piece }

row = The row
row-free = Free
row-costs = costs { beans }
row-holds = comes with { beans }

tray-pieces = Pieces to choose from
tray-on-table = Pieces on the table: { $count }
tray-choose = Choose a piece.

stop-title = Stop at { $height }?
stop-ends =
    { $players ->
        [one] The climb ends, and this height is your score.
       *[other] The climb ends for everyone, and this height is your score.
    }
stop-locks = You keep this height, and take no more turns.
stop-yes = Stop here
stop-no = Keep building
