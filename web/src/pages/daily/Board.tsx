import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import t from "texts:daily";
import type { BotTry, DailyResults } from "../../protocol";
import { Icon, IconButton } from "../../ui/Icon";
import { lengthText } from "../../lib/lengths";
import { TowerDialog, type ShownTower } from "./TowerDialog";

/** Lists the best heights, the player's own if it is not among them, and the hard bot's. */
export function Board({ results, isToday }: { results: DailyResults; isToday: boolean }) {
  const { day, best, yours, bot } = results;
  const ranked = best.some(({ is_yours }) => is_yours) ? best : [...best, yours];
  const [shown, setShown] = useState<ShownTower>();

  /** Until the day ends, the server shows other people's towers but not their replays. */
  const viewButton = (name: string, result: BotTry | null, isYours: boolean) => {
    if (!result?.table) return null;
    const { table, height } = result;
    if (isToday && !isYours) {
      const show = () => setShown({ day, table, name, height });
      return <IconButton icon="eye" label={t("see-tower", { name })} onClick={show} />;
    }
    const label = t("replay", { name });
    return (
      <a class="button square quiet" href={`replay/${table}`} aria-label={label} title={label}>
        <Icon name="play" />
      </a>
    );
  };
  return (
    <section class="panel daily-board">
      <h2>{t(isToday ? "best-today" : "best-then")}</h2>
      <ol>
        {ranked.map((each) => (
          <Line
            look={each.is_yours ? "is-yours" : ""}
            mark={each.rank}
            name={each.name || t("nameless")}
            result={each}
          >
            {viewButton(each.name || t("nameless"), each, each.is_yours)}
          </Line>
        ))}
        <Line look="is-bot" mark={<Icon name="bot" />} name={t("bot")} result={bot}>
          {viewButton(t("bot"), bot, false)}
        </Line>
      </ol>
      {shown && <TowerDialog tower={shown} onClose={() => setShown(undefined)} />}
    </section>
  );
}

interface LineProps {
  look: string;
  mark: ComponentChildren;
  name: string;
  result: BotTry | null;
  children: ComponentChildren;
}

function Line({ look, mark, name, result, children }: LineProps) {
  return (
    <li class={look}>
      <span class="daily-rank">{mark}</span>
      <span class="daily-name">
        <bdi>{name}</bdi>
      </span>
      {result ? <b>{lengthText(result.height)}</b> : <i class="soft">{t("bot-building")}</i>}
      {children}
    </li>
  );
}
