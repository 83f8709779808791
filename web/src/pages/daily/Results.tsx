import { useEffect, useState } from "preact/hooks";
import t from "texts:daily";
import shareText from "texts:share";
import { Pending } from "../../ui/Notices";
import { useLoaded } from "../../lib/useLoaded";
import type { DailyProgress, DailyResults } from "../../protocol";
import { api } from "../../lib/api";
import { dayText } from "../../lib/labels";
import { Board } from "./Board";
import { DAILY_ADDRESS, ShareButtons, useDailyPoster } from "./Share";
import { facts, headline, nextTowerText, sharedText } from "./wording";

const ASK_AGAIN_MS = 3000;

/** Loads a day's results, and keeps reloading them until the hard bot has finished its tower. */
function useResults(day: string, progress: DailyProgress) {
  const [round, setRound] = useState(0);
  const loaded = useLoaded(() => api<DailyResults>(`daily/${day}/results`), [round, progress]);
  useEffect(() => {
    if (loaded.value?.bot || progress.today.why_off || document.hidden) return;
    const isAnswered = loaded.value ?? loaded.error;
    const timer = isAnswered && setTimeout(() => setRound(round + 1), ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [loaded]);
  return loaded;
}

export function Results({ day, progress }: { day: string; progress: DailyProgress }) {
  const { value: results, error } = useResults(day, progress);
  if (!results) return <Pending error={error} />;
  return (
    <>
      <YourResult results={results} progress={progress} />
      <Board results={results} isToday={day === progress.today.day} />
    </>
  );
}

function YourResult({ results, progress }: { results: DailyResults; progress: DailyProgress }) {
  const isToday = results.day === progress.today.day;
  const streak = isToday ? progress.streak : 0;
  const [day, title, lines] = [dayText(results.day), headline(results), facts(results, streak)];
  const { value: poster, error } = useDailyPoster(
    results.day,
    results.tower?.bodies ?? [],
    title,
    lines,
  );
  return (
    <section class="panel daily-result">
      <div class="daily-poster">
        {poster ? (
          <img src={poster.url} alt={t("picture")} />
        ) : (
          error && <p>{shareText("no-picture")}</p>
        )}
      </div>
      <div class="daily-facts">
        <p class="soft">{isToday ? day : t("last-tower", { day })}</p>
        <h2>{title}</h2>
        <ul class="facts">
          {lines.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </div>
      <ShareButtons text={sharedText(results, streak, DAILY_ADDRESS)} poster={poster} />
      {isToday && <p class="daily-next">{nextTowerText(progress.today)}</p>}
    </section>
  );
}
