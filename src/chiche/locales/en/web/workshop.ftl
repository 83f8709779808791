### The workshop, where variants are invented, tried and shared.

workshop = The workshop
pitch = Take a game, swap its parts and change its numbers. Ask whether it is fair, then send the link.
mine = My variants
start-game = Start from a game
start-example = Or try one of ours
load = Load a variant’s file
delete = Delete
delete-named = Delete { $name }
delete-title = Delete this variant?
delete-help = “{ $name }” will leave My variants, on all your devices. Its links and its tables will still work.
only-here = A variant is in this browser only, as the server would not keep it. { $why }
missing = This variant is not one of yours
missing-why = Ask its author for the link that Share gives.

## Editing

first-name = { $name }, my way
remix-name = { $name } (remix)
name = Name
author = Author
about = A line about it
starts-from = Starts from: { $game }
keeping-kept = Saved in My variants
keeping-full = Not saved: My variants is full, at { $limit } variants or 2 MB. Delete one, or keep this one’s link.
keeping-forbidden = Not saved: this browser has no room, or forbids it. Keep the link or the file.
view = Show
view-edit = Change it
view-rules = Its rules
no-rules = The rules will be written as soon as everything fits.
kind-usual = as usual
kind-misfits = You can choose a part that does not fit yet, and change the other one next.
seat = Seat { $number }
by-seat = Different for each seat
edit = Edit
edit-named = Edit: { $name }
reset-named = Back to the usual: { $name }
colour-R = Red
colour-Y = Yellow
colour-G = Green
colour-B = Blue
colour-all = All
deck-size =
    { $count ->
        [one] { $count } card in the deck
       *[other] { $count } cards in the deck
    }
deck-money = { $count } M
deck-new = A new card
deck-kind = Event
deck-millions = Millions
deck-colour = Colour
deck-add = Add it to the deck

## Playing and sharing

try = Try it
share = Share
share-help = Anyone can play or remix it from this link. It holds the variant as it is now: after a change, send a new one.
share-long = This link is long, and some chat programs will cut it. The file is safer.
open-table = Open a table for friends
download = Download its file
remix = Remix
keep = Keep
is-kept = Kept

## Is it fair?

fair = Is it fair?
fair-title = Is it fair?
lab-waiting = Waiting for the bots…
lab-running = Games played: { $games }
lab-stopped = Stopped. Games played: { $games }
lab-done = Finished. Games played: { $games }
lab-progress = Progress
lab-stop = Stop
lab-again = Start again
lab-cut = The connection was lost before the end.
lab-how = Bots play it, and people may play otherwise. A range in brackets is where the true figure most likely lies. Seat 1 is the first in playing order.
verdict-good = Fair
verdict-bad = Not fair
verdict-unsettled = Unsettled
verdict-dumb = A dumb strategy wins
verdict-so-far = so far
