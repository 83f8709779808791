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

devices = On any device
devices-help = There is no account. One private link carries your name, seats, variants, bests and history. Keep it somewhere safe: some browsers forget a site after a week.
show-link = Show my private link
link-warning = Keep it to yourself: whoever has it can play as you.
paste = Have a link already? Paste it
paste-open = Open
was-revoked = The link that this device had was revoked. Open the new one to get your games back.

revoke = Revoke the link
revoke-help = You get a new link. Every other device loses your seats and all the rest, until it opens the new one.
revoke-done = The old link no longer works. Keep the new one.

data = What is kept
data-help = This server keeps all that your link carries, and the moves and chat of your games.
download = Download it all
sign-out = Forget me on this device
sign-out-help = Everything stays on the server, and only your private link opens it again. Make sure that you have it.
sign-out-done = This device has forgotten you.
delete = Delete it all
delete-help = Your variants, bests, streak and games alone or against bots are deleted for good. In games with other people, your name and chat are erased, and you concede those still going on.
delete-done = All that was kept about you has been deleted.

open-as = Continue as { $name }?
open-unnamed = Continue with this link?
open-help =
    { $count ->
        [0] This device will have all that the link carries.
        [one] This device will have the link’s game, variants and bests.
       *[other] This device will have the link’s { $count } games, variants and bests.
    } Only open a link that is your own.
open-own =
    { $count ->
        [0] This device has variants or bests of its own.
        [one] This device has a game of its own.
       *[other] This device has { $count } games of its own.
    } If they are someone else’s, keep them apart: they come back when it forgets you.
open = Continue
open-merge = Continue, and add them to mine
open-apart = Continue, and keep them apart
open-not-mine = This is not my link
