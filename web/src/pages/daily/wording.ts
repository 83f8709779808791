import t from "texts:daily";
import type { DailyResults, Today } from "../../protocol";
import { dayText } from "../../lib/labels";
import { languageInfo } from "../../lib/language";
import { lengthText } from "../../lib/lengths";

const BARS = "▁▂▃▄▅▆▇█";

/** Says when the next tower comes, in the player's time zone. */
export function nextTowerText({ now, ends }: Today): string {
  const next = new Date(1000 * ends);
  const time = next.toLocaleTimeString(languageInfo.value.locale, { timeStyle: "short" });
  const isToday = next.getDate() === new Date(1000 * now).getDate();
  return t(isToday ? "next-today" : "next-tomorrow", { time });
}

export function headline({ yours, tower }: DailyResults): string {
  if (yours.height) return lengthText(yours.height);
  if (!tower?.has_fallen) return t("given-up");
  const height = tower.heights.at(-1);
  return height ? t("fell-at", { height }) : t("fell");
}

/** Returns the lines under the headline. They name no player. */
export function facts({ yours, players, bot }: DailyResults, streak: number): string[] {
  return [
    t("rank", { rank: yours.rank, players }),
    ...(bot ? [bot.height ? t("bot-reached", { height: bot.height }) : t("bot-fell")] : []),
    ...(streak ? [t("streak", { streak })] : []),
  ];
}

/** Returns the text to share. It shows how the tower grew, but gives away no piece or move. */
export function sharedText(results: DailyResults, streak: number, address: string): string {
  const { heights = [], has_fallen = false } = results.tower ?? {};
  const top = Math.max(1, ...heights);
  const bars = heights.map((height) => BARS[Math.floor(((BARS.length - 1) * height) / top)]);
  const ending = has_fallen ? "💥" : results.yours.height ? "🚩" : "";
  return [
    `Chiche · ${t("title")} · ${dayText(results.day)}`,
    `${bars.join("")}${ending} ${headline(results)}`.trim(),
    facts(results, streak).join(" · "),
    address,
  ].join("\n");
}
