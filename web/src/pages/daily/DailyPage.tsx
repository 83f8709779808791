import { useEffect, useState } from "preact/hooks";
import t from "texts:daily";
import { Pending } from "../../ui/Notices";
import { useLoaded } from "../../lib/useLoaded";
import { useTitle } from "../../lib/useTitle";
import { refreshProfile } from "../../player/profile";
import type { DailyProgress, Today } from "../../protocol";
import { api } from "../../lib/api";
import { language } from "../../lib/language";
import { PastDays } from "./PastDays";
import { loadProgress } from "./requests";
import { Results } from "./Results";
import { Start } from "./Start";
import "../../ui/lobby.css";
import "./daily.css";

async function load(): Promise<DailyProgress> {
  await refreshProfile();
  return (
    (await loadProgress()) ?? {
      today: await api<Today>("daily"),
      streak: 0,
      latest: null,
      recent: [],
    }
  );
}

/** Loads the player's progress, and again at the server's midnight or when the page is shown. */
function useProgress() {
  const [round, setRound] = useState(0);
  const loaded = useLoaded(load, [round, language.value]);
  const today = loaded.value?.today;
  useEffect(() => {
    const again = () => void (document.hidden || setRound((count) => count + 1));
    const midnight = today && setTimeout(again, 1000 * (today.ends - today.now + 1));
    document.addEventListener("visibilitychange", again);
    addEventListener("online", again);
    return () => {
      clearTimeout(midnight);
      document.removeEventListener("visibilitychange", again);
      removeEventListener("online", again);
    };
  }, [today]);
  return loaded;
}

/** Shows today's tower. Given an earlier `day`, it shows the results of that day first. */
export function DailyPage({ day }: { day: string | undefined }) {
  const { value: progress, error } = useProgress();
  useTitle(t("title"));
  if (!progress) return <Pending error={error} />;
  const { today, latest } = progress;
  const finished = latest?.height === null ? null : latest;
  const earlier = day === today.day ? undefined : day;
  return (
    <div class="daily">
      <h1>{t("title")}</h1>
      {earlier && <Results day={earlier} progress={progress} />}
      {finished?.day !== today.day && <Start progress={progress} />}
      {finished && finished.day !== earlier && (
        <Results key={finished.table} day={finished.day} progress={progress} />
      )}
      {!today.why_off && <PastDays progress={progress} />}
    </div>
  );
}
