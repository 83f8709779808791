### What any page may have to say about the player and this browser.

no-cookies-title = This browser keeps nothing
no-cookies = This browser refuses cookies, so Chiche cannot remember you. Allow them for this site, then try again.
no-cookies-game = You can play without, but reloading or closing the page will lose your seat and your progress.
play-anyway = Play anyway

signed-out-title = Signed out
signed-out = This device has been signed out. Open your private link to get your games back.
paste-link = Paste my link

paste = Paste an invitation or a private link
paste-open = Open
paste-refused = This is not a link to this site. Its links start with { $site }

other-attempt =
    { $count ->
        [one] Switch to your other attempt ({ $count } piece)
       *[other] Switch to your other attempt ({ $count } pieces)
    }
