import { useEffect, useState } from "preact/hooks";
import t from "texts:daily";
import { Pending } from "../app/Notices";
import { useLoaded } from "../app/useLoaded";
import { profileToken } from "../profile/profile";
import type { DailyProgress, DailyResults } from "../protocol";
import { api } from "../shared/api";
import { Board } from "./Board";
import { ShareButtons, usePoster } from "./Share";
import { dayText, facts, headline, nextTowerText, sharedText } from "./wording";

const ASK_AGAIN_MS = 3000;

/** Asked for again until `hard` has finished too. */
function useResults(day: string, progress: DailyProgress) {
  const [round, setRound] = useState(0);
  const loaded = useLoaded(
    () => api<DailyResults>(`daily/${day}/results`, undefined, { token: profileToken()! }),
    [round, progress],
  );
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
  const address = new URL("daily", document.baseURI).href;
  const [day, title, lines] = [dayText(results.day), headline(results), facts(results, streak)];
  const caption = { heading: `${t("title")} · ${day}`, title, lines, address };
  const { value: poster, error } = usePoster(results, caption);
  return (
    <section class="panel daily-result">
      <div class="daily-poster">
        {poster ? <img src={poster.url} alt={t("picture")} /> : error && <p>{t("no-picture")}</p>}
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
      <ShareButtons text={sharedText(results, streak, address)} poster={poster} />
      {isToday && <p class="daily-next">{nextTowerText(progress.today)}</p>}
    </section>
  );
}
