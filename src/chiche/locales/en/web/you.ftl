### The page of a player's profile, and the opening of a private link.

title = You
name = Your name
save = Save
cancel = Cancel
finished =
    { $count ->
        [one] { $count } game finished
       *[other] { $count } games finished
    }
won = { $count } won
puzzles =
    { $count ->
        [one] { $count } puzzle solved
       *[other] { $count } puzzles solved
    }
best = Best in { $game }: { $height } mm
best-streak =
    { $count ->
        [one] Best streak: { $count } day
       *[other] Best streak: { $count } days
    }

record = Your record
record-help = A game against several bots counts under the strongest of them. Practice games are left out.
won-of = { $won } won of { $played }
played = { $played } played
rivals-people = People
rivals-shared = On one device
rivals-nobody = No rival
rivals-unknown = Earlier games

link = Your private link
link-help = There is no account. Open this link on another device to have your name, seats, variants and results there. Keep a copy, in case you lose this device or clear its cookies.
show-link = Show my private link
link-warning = Keep it to yourself: whoever has it can play as you.

devices = Your devices
device = A browser
device-this = This device
device-seen = Last used on { $date }
sign-out = Sign out
sign-out-this = Sign this device out
sign-out-this-help = Everything stays on the server, and only your private link or another of your devices opens it again. Make sure that you have one.
sign-out-this-done = This device has been signed out.
sign-out-other = Sign that device out
sign-out-other-help = That device loses your seats and everything else at once. Your private link stays the same, so whoever has it can sign in again.
sign-out-other-done = That device has been signed out.
revoke = Sign out all others and change my link
revoke-help = Every other device is signed out at once. Your private link and your unused seat links stop working, and you get a new private link.
revoke-done = The other devices are signed out, and the old link no longer works. Keep the new one.

data = What is kept
data-help = This server keeps your name, seats, variants, puzzles and results, and the moves and chat of your games.
download = Download it all
delete = Delete it all
delete-help = Your variants, best scores, streak, solo games and games against bots are deleted for good. In games with other people, your name and chat are erased, and you concede those still going on.
delete-done = All that was kept about you has been deleted.

open-as = Continue as { $name }?
open-unnamed = Continue with this link?
open-help =
    { $count ->
        [0] This device will have all that the link carries.
        [one] This device will have the link’s game, variants and best scores.
       *[other] This device will have the link’s { $count } games, variants and best scores.
    } Only open a link that is your own.
open-own =
    { $count ->
        [0] This device has variants or best scores of its own.
        [one] This device has a game of its own.
       *[other] This device has { $count } games of its own.
    } If they are someone else’s, keep them apart: they come back when you sign out here.
open = Continue
open-merge = Continue, and add them to mine
open-merge-help = The two players become one, with the first finished tower of each day. Both private links will open that player.
open-apart = Continue, and keep them apart
open-not-mine = This is not my link
