### The tower of the day on the home page. The rest is in daily.ftl, which is fetched later.

title = Tower of the day
pitch = The same pieces for everyone, and one try.
keep-streak = Today’s is waiting. Keep your { $streak }-day streak.
unfinished = Your try is under way. Finish it.
done = Today: { $height } mm. See the results.
