import { useState } from "preact/hooks";
import t from "texts:daily";
import { Problem } from "../app/Notices";
import { navigate } from "../app/router";
import { useTask } from "../app/useTask";
import { playerName } from "../lobby/memory";
import { NameField } from "../lobby/NameField";
import { profileApi, refreshProfile } from "../profile/profile";
import type { DailyProgress, DailyTry } from "../protocol";
import { DailyPicture } from "./DailyPicture";
import { timeZone } from "./requests";
import { dayText, nextTowerText } from "./wording";

/** The way to today's tower, for someone who has yet to finish it. */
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
        <FirstStep />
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

function FirstStep() {
  const [typed, setTyped] = useState<string>();
  const name = typed ?? playerName.value;
  const { isBusy, problem, run } = useTask();
  const start = (event: Event) => {
    event.preventDefault();
    // The table's code travels meanwhile. Its own page reports it if it does not arrive.
    import("../table/TablePage").catch(() => {});
    run(async () => {
      await profileApi("profile", { name });
      await refreshProfile();
      const { table } = await profileApi<DailyTry>("daily/try", timeZone());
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
