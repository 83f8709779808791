### Basari’s rules page: **bold**, <RRB> for gems, and [square brackets] around a ruling of ours.

goal =
    Be the richest gem trader after { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }. Most of the money comes from holding the most gems of a colour.

choose = Choose in secret
choose-text = Each turn you get a face-up card showing money and gems. Everyone picks one action: the **money** on their card, an **event** card, or the **gems** on their card.

alone = Hope to be alone
alone-text = **Alone** on an action, you do it. If there are **two** of you, you haggle for it. With **three or more**, nobody gets it.

haggle = Haggle with gems
haggle-text =
    Offer gems until one of you accepts: they get the gems, the other gets the action. Each offer must have **more gems**, or as many { $order ->
        [value] but worth more: <R> counts 4, <Y> 3, <G> 2 and <B> 1.
       *[best-gem] but better: <R> over <Y> over <G> over <B>.
    }

lead = Lead a colour
lead-text = When a round ends, whoever has the most of a colour earns **{ $red }, { $yellow }, { $green } or { $blue } million**, and hands half of those gems back.

turns = Turns and actions
turns-start = { $start } { $length } [Gems, money and kept cards are public.]
start-usual = You start with three gems of each colour.
start-same = You start with { $gems }.
start-by-seat = From the first seat on, players start with { $gems }.
start-none = no gem
length-usual = A round has 10, 8, 7 or 6 turns with 2, 3, 4 or 5 players.
length-set =
    A round has { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }.
turns-order =
    { "[" }Actions are settled in order: money, event, gems. If the reserve runs short, { $shortage ->
        [nothing] you get no gems.
       *[partial] you take what is there.
    }]
turns-five = **Five players** have a fourth action, the free one, which is never cancelled. Alone, you give back one gem and take any two. Otherwise each takes one, poorest first.
turns-two = **Two players** take turns being active. The other guesses two actions in order: a right first guess cancels the action, and a right second guess starts a haggle for it. [Both decide at the same time, and the first seat starts every round.]

haggling = Haggling
haggling-opener = The poorer player opens: the one with fewer reds, [then yellows, greens, blues, money, then the earlier seat. If the opener has no gems, the other gets the action for free.]
haggling-ranking =
    { $order ->
        [value] Number comes first, then worth: <BBB> beats <RR>, and <YYY> beats <RBB>.
       *[best-gem] Number comes first, then the best colour: <BBB> beats <RR>, and <RBB> beats <YYY>.
    }
haggling-replaces = A new offer replaces your last one entirely. Only the accepted offer changes hands.

events = Event cards
events-choice = Take the face-up card, or draw the top of the pile unseen. The number of cards of each kind is in brackets. [The effects and the mix are ours.]
events-certificate = **Certificate** ({ $certificate }): kept for the scoring, where the player with the most earns { $first } million, and the runner-up { $second }.
events-bonus = **Bonus** ({ $money }): the millions shown. **Gift** ({ $gems }): the gems shown.
events-scoring = **Scoring** ({ $score }): one colour, or all four, is scored at once for everyone, gems handed back included.
events-dividend = **Dividend** ({ $dividend }): when the round ends, 1 million for each gem of that colour that you hold.
events-swap = **Swap** ({ $swap }): you may give a player one gem and take one of another colour.
events-empty = [An empty pile is rebuilt from the discards.]

scoring = Scoring
scoring-order = Dividends are paid first, then the colours, then certificates. You need at least one gem or certificate to be paid.
scoring-ties = Tied leaders share the sum, and each hands back half. [Shares round down; gems handed back round up.]
scoring-certificates =
    { "[" }Players tied for the most certificates share both sums, and nobody is second. { $keeps ->
        [true] Dividends are then discarded, and certificates kept.
       *[false] Certificates and dividends are then discarded.
    }]
scoring-winner = [A tie for the most money goes to the most gems], and is otherwise shared.
