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
delete-conflict = The variant was not deleted, because another tab or device has just changed it.
missing = This variant is not one of yours
missing-why = Ask its author for the link that Share gives.

## Editing

first-name = { $name }, my way
remix-name = { $name } (remix)
name = Name
author = Author
about = A line about it
starts-from = Starts from: { $game }
save-saving = Saving…
save-saved = Saved in My variants
save-offline = Kept on this device, and saved as soon as the server answers.
save-unkept = Not saved yet: the server does not answer. Keep this page open.
save-refused = Not saved. { $why }
news-followed = Updated with changes from another tab or device.
news-deleted = Deleted in another tab or device. Change it to save it again.
news-conflict = Another tab or device changed this variant too. Both are kept in My variants, and this one is now a copy.
view = Show
view-edit = Change it
view-rules = Its rules
no-rules = The rules will be written as soon as the parts fit together.
add-rule = Add a rule
fewest-players = Fewest players
most-players = Most players
kind-usual = as usual
kind-misfits = You can choose a part that does not fit yet, and change the other one next.
seat = Seat { $number }
by-seat = Different for each seat
undo = Undo
redo = Redo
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
deck-empty = Empty it
deck-is-empty = Add your own cards below. The game needs at least one.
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
share-waiting = Making the link to your latest changes…
share-long = This link is long, and some chat programs will cut it. The file is safer.
open-table = Play it with friends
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
lab-how = Bots play it, at casual tables and at strong ones, each with a skill and a temperament of its own. People may play otherwise. A range in brackets is where the true figure most likely lies. Seat 1 is the first in playing order.
verdict-so-far = so far
verdict-stopped = unfinished, and may change
mend = Make it fair
mend-apply = Use this handicap
mend-how = Bots try several starts, and then check the best on fresh games. It takes about a minute. A handicap suits one number of players, and Undo takes it back.
