refused-name_first = Choose a name first. It will be shown with your height.
refused-try_first = A day’s results show its pieces, so they are only for those who have finished their try at it.
refused-bad_day = Write a day as year, month and day, like 2031-03-10.
refused-private_try = This is someone’s try at the tower of the day. Others can see its moves once it is finished and the day is over.
refused-day_not_over = This tower can be reviewed or played again once its day is over.
refused-day_too_old = Only the towers of the last { $limit } days can be played.
refused-finish_first = You have a try at that day’s tower. Finish it first.
