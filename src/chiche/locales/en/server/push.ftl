notice-title = Your turn · { $game }
notice-others = With { SEATS($seats) }.
notice-days =
    { $days ->
        [one] You have a day to play.
       *[other] You have { $days } days to play.
    }

refused-no_push = This server does not send notices.
refused-push_service = This server does not send notices through this browser’s push service. Its host can add it to the list.
refused-push_keys = The keys of this subscription cannot encrypt a notice.
