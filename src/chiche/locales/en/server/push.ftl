notice-title = Your turn · { $game }
notice-reminder = Your time is running out · { $game }
notice-stand_in = A bot is playing for you · { $game }
notice-paused = Your time ran out · { $game }
notice-come_back = Open the table to take your seat back.
notice-hours =
    { $hours ->
        [one] You have less than an hour left to play.
       *[other] You have less than { $hours } hours left to play.
    }
notice-others = With { SEATS($seats) }.
notice-days =
    { $days ->
        [one] You have a day to play.
       *[other] You have { $days } days to play.
    }

refused-no_push = This server does not send notifications.
refused-push_service = This server does not send notifications through this browser’s push service. Its host can add it to the list.
refused-push_keys = The keys of this subscription cannot encrypt a notification.
