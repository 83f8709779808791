outdated = Chiche has been updated. Reload the page to go on: your games are kept.
reload = Reload

offline-title = Chiche cannot be reached
offline-help = This device is offline, or the server is not answering. Your games are kept.
offline-again = Try again
