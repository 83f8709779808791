refused-name_first = Choose a name first. It will be shown with your height.
refused-try_first = A day’s results show its pieces, so they are only for those who have finished their try at it.
refused-bad_day = Write a day as year, month and day, like 2031-03-10.
