import { useEffect, useState } from "preact/hooks";
import t from "texts:daily";
import { Pending } from "../app/Notices";
import { useLoaded } from "../app/useLoaded";
import { useTitle } from "../app/useTitle";
import { refreshProfile } from "../profile/profile";
import type { DailyProgress, Today } from "../protocol";
import { api } from "../shared/api";
import { language } from "../shared/language";
import { loadProgress } from "./requests";
import { Results } from "./Results";
import { Start } from "./Start";
import "../lobby/lobby.css";
import "./daily.css";

async function load(): Promise<DailyProgress> {
  await refreshProfile();
  return (await loadProgress()) ?? { today: await api<Today>("daily"), streak: 0, latest: null };
}

/** Loaded again at the server's midnight, and on coming back to a page that was left open. */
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

export function DailyPage() {
  const { value: progress, error } = useProgress();
  useTitle(t("title"));
  if (!progress) return <Pending error={error} />;
  const { today, latest } = progress;
  const finished = latest?.height === null ? null : latest;
  return (
    <div class="daily">
      <h1>{t("title")}</h1>
      {finished?.day !== today.day && <Start progress={progress} />}
      {finished && <Results key={finished.table} day={finished.day} progress={progress} />}
    </div>
  );
}
