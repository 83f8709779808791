import type { ComponentChildren } from "preact";
import t from "texts:daily";
import type { BotTry, DailyResults } from "../protocol";
import { Icon } from "../shared/Icon";
import { lengthText } from "../shared/lengths";

/** The best heights, then the player's own if it is not among them, and that of `hard`. */
export function Board({ results, isToday }: { results: DailyResults; isToday: boolean }) {
  const { best, yours, bot } = results;
  const ranked = best.some(({ is_yours }) => is_yours) ? best : [...best, yours];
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
          />
        ))}
        <Line look="is-bot" mark={<Icon name="bot" />} name={t("bot")} result={bot} />
      </ol>
    </section>
  );
}

interface LineProps {
  look: string;
  mark: ComponentChildren;
  name: string;
  result: BotTry | null;
}

function Line({ look, mark, name, result }: LineProps) {
  return (
    <li class={look}>
      <span class="daily-rank">{mark}</span>
      <span class="daily-name">
        <bdi>{name}</bdi>
      </span>
      {result ? <b>{lengthText(result.height)}</b> : <i class="soft">{t("bot-building")}</i>}
      {result?.table && (
        <a
          class="button square quiet"
          href={`replay/${result.table}`}
          aria-label={t("replay", { name })}
          title={t("replay", { name })}
        >
          <Icon name="play" />
        </a>
      )}
    </li>
  );
}
