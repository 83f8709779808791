import { useState } from "preact/hooks";
import t from "texts:daily";
import lobbyText from "texts:lobby";
import { dayText } from "../../lib/labels";
import { lengthText } from "../../lib/lengths";
import { navigate } from "../../lib/router";
import { useTask } from "../../lib/useTask";
import { ensurePlayer, playerApi, playerName } from "../../player/profile";
import type { Created, DailyProgress } from "../../protocol";
import { Problem } from "../../ui/Notices";

const DAY_MS = 86_400_000;
const [FEW_DAYS, MANY_DAYS] = [5, 30];

/** Lists the last days with the player's heights, and offers each day's tower as practice. */
export function PastDays({ progress: { today, recent } }: { progress: DailyProgress }) {
  const [count, setCount] = useState(FEW_DAYS);
  const { problem, run } = useTask();
  const days = Array.from({ length: count }, (_, index) =>
    new Date(Date.parse(today.day) - (index + 1) * DAY_MS).toISOString().slice(0, 10),
  );
  const play = async (day: string) => {
    const name = playerName.peek() || lobbyText("guest");
    await ensurePlayer();
    navigate(`t/${(await playerApi<Created>(`daily/${day}/practice`, { name })).table}`);
  };
  return (
    <section class="panel daily-past">
      <h2>{t("past")}</h2>
      <p class="help">{t("past-help")}</p>
      <Problem>{problem}</Problem>
      <ul>
        {days.map((day) => {
          const own = recent.find((each) => each.day === day);
          return (
            <li key={day}>
              {dayText(day)}
              {typeof own?.height === "number" && (
                <a href={`daily/${day}`}>{lengthText(own.height)}</a>
              )}
              {own?.height === null ? (
                <a class="button" href={`t/${own.table}`}>
                  {t("past-finish")}
                </a>
              ) : (
                <button
                  class="button"
                  aria-label={t("past-play-day", { day: dayText(day) })}
                  onClick={() => run(() => play(day))}
                >
                  {t("past-play")}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {count < MANY_DAYS && (
        <button class="button quiet" onClick={() => setCount(MANY_DAYS)}>
          {t("past-more")}
        </button>
      )}
    </section>
  );
}
