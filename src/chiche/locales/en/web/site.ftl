### The header, the footer and the controls that every page has.

site-home = Chiche: all the games
site-language = Language
site-you = You
site-screen = Open a party on a big screen
site-open = Open a game record
site-print = Print boards and cards
site-notice = Basari and Bausack belong to their authors and publishers. Chiche is an unofficial project with its own art.

page-missing = There is no such page
page-rules = Rules of { $game }
page-daily = Tower of { $day }
page-practice = Practice: { $game }
page-print = Print

notice-loading = Loading…
notice-failed = This part of the page could not be loaded.
notice-again = Try again
notice-home = See the games

api-unreachable = The server cannot be reached. Check your connection, then try again.
api-status = The server answered with error { $status }. Try again in a moment.

dialog-close = Close

stepper-less = Less
stepper-more = More

choices-moves = Your moves
choices-amount = Amount
