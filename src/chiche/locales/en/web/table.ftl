### What surrounds the board during a game.

page-gone = There is no table here
page-private = This try is private
page-why = The link may be cut short, or the table was left for so long that it has been cleared away.

open-seats =
    { $count ->
        [one] At the table: { $names }. Waiting for { $count } more player.
       *[other] At the table: { $names }. Waiting for { $count } more players.
    }
open-seats-sit = Sit down
open-seats-another = Another player on this device
open-seats-bots = Start with bots

layout-rules = Rules
layout-mute = Turn the sound off
layout-unmute = Turn the sound on
layout-log = Log
layout-log-and-chat = Log and chat
layout-unread = { $count } unread

prompt-waiting = Waiting for { $names }.
prompt-offline = { $name } is offline.
prompt-paused = The game is paused, and waits for { $names }.
prompt-stand-in = A bot is playing for { $name }.
prompt-played-for = The others are playing for { $name }.
prompt-play-for = Play for them
prompt-conceded = You have conceded.
prompt-is-back = { $name } is back
prompt-back = I’m back
prompt-call-bot = Let a bot play
prompt-watching = Watching
prompt-hint = Hint
prompt-clock = Time left
prompt-moment = Let’s see what happens…

advice-thinking = Thinking…
advice-play = Play it
advice-close = Hide the hint
advice-tip = Tip
advice-read = Got it

device-pass = Pass the device to { $name }
device-secret = Everyone else, look away: there are secrets to keep.
device-ready = I am { $name }

menu = Menu
menu-party = The party: people, score, invitation
menu-invite = Invite someone to watch
menu-invite-help = Spectators see no secrets.
menu-move = Move to another device
menu-add-day = Give { $name } one more day
menu-tips-on = Show tips
menu-tips-off = Stop showing tips
menu-leave-wood = Leave: the others play for { $name }
menu-leave = Leave: a bot plays until I return
menu-leave-paused = Leave: the game waits until I return
menu-concede = Concede
menu-who = Who concedes?
menu-put-out = Put { $name } out
menu-concede-wood-help = { $name } is out at once, and cannot win or come back. Their tower is put away.
menu-concede-daily-help = Your try ends now and scores 0. You have only one try at this tower.
menu-concede-help = { $name } will no longer be able to win or come back. A bot plays on for the others’ sake.
menu-stay = Keep playing

hand-over-own = For a device of your own, open your private link there. It brings all your games.
hand-over-private-link = Get my private link
hand-over-guest = A guest who plays on this device can take their seat to their own.
hand-over = Hand over the seat of { $name }
hand-over-link = Whoever opens this link first takes the seat of { $name }, and this device loses it. The link works once.

toast-offline = Connection lost. Reconnecting…
toast-kept = Your move will be sent.
toast-handed-over = The seat of { $name } is now played from another device.
toast-dismiss = Dismiss

missed = While you were away
missed-close = To the table

alert-your-turn = Your turn

generic-yes = yes
generic-no = no
generic-to-move = to move
generic-position = The game
