import { useState } from "preact/hooks";
import t from "texts:daily";
import { Problem } from "../../ui/Notices";
import { dayText } from "../../lib/labels";
import { navigate } from "../../lib/router";
import { preloadTable } from "../table/preload";
import { useTask } from "../../lib/useTask";
import { NameField } from "../../ui/NameField";
import { playerApi, playerName, rename } from "../../player/profile";
import type { DailyProgress, DailyTry } from "../../protocol";
import { DailyPicture } from "./DailyPicture";
import { timeZone } from "./requests";
import { nextTowerText } from "./wording";

/** Offers to start or resume today's tower, for a player who has not finished it. */
export function Start({ progress: { today, latest, streak } }: { progress: DailyProgress }) {
  const unfinished = latest?.height === null ? latest : null;
  const isStarted = unfinished?.day === today.day;
  return (
    <section class="panel daily-start">
      <header>
        <DailyPicture />
        <h2>{dayText(today.day)}</h2>
        <p>{t("pitch")}</p>
      </header>
      {today.why_off ? (
        <Problem>{today.why_off}</Problem>
      ) : isStarted ? (
        <a class="button primary" href={`t/${unfinished.table}`}>
          {t("resume")}
        </a>
      ) : (
        <StartForm />
      )}
      {unfinished && !isStarted && (
        <a class="button" href={`t/${unfinished.table}`}>
          {t("finish-earlier", { day: dayText(unfinished.day) })}
        </a>
      )}
      <ul class="facts">
        {streak > 0 && <li>{t("streak", { streak })}</li>}
        <li>{nextTowerText(today)}</li>
      </ul>
      <p class="help">
        {t("rules")} <a href="rules/climb">{t("rules-link")}</a>
      </p>
    </section>
  );
}

function StartForm() {
  const [typed, setTyped] = useState<string>();
  const name = typed ?? playerName.value;
  const { isBusy, problem, run } = useTask();
  const start = (event: Event) => {
    event.preventDefault();
    void preloadTable("towers");
    run(async () => {
      await rename(name);
      const { table } = await playerApi<DailyTry>("daily/try", timeZone());
      navigate(`t/${table}`);
    });
  };
  return (
    <form onSubmit={start}>
      <NameField label={t("name")} value={name} onInput={setTyped} />
      <p class="help">{t("name-help")}</p>
      <Problem>{problem}</Problem>
      <button class="button primary" aria-busy={isBusy}>
        {t("start")}
      </button>
    </form>
  );
}
