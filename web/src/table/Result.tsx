import { useEffect, useState } from "preact/hooks";
import t from "texts:result";
import { navigate } from "../app/router";
import { remember } from "../lobby/memory";
import type { Frame, TableInfo, TowerView } from "../protocol";
import { Gem, GEM_COLOURS } from "../shared/Gem";
import { Icon } from "../shared/Icon";
import { lengthText, unitAt } from "../shared/lengths";
import { reducedMotion } from "../shared/media";
import { Avatar, seatName } from "../shared/seats";
import { playSound } from "../shared/sound";
import { listed } from "../shared/texts";
import { seatViewOf } from "./seatViews";
import type { AtTable } from "./session";
import "./result.css";

/** `yours` are the reader's seats. */
export function outcome(table: TableInfo, frame: Frame, yours: number[] = []): string {
  const { winners } = frame;
  const { teams, target, score, towers }: Partial<TowerView> =
    table.family === "towers" ? seatViewOf(frame, null).view : {};
  if (score) return t("height", { height: lengthText(score, unitAt(table)) });
  if (score === 0) return t(towers?.length ? "given-up" : "fell");
  const names = listed(winners.map((seat) => seatName(table, seat)));
  if (!winners.length) return t(target === undefined ? "nobody" : "lost");
  const isYours = yours.length === 1 && yours[0] === winners[0];
  if (winners.length === 1) return isYours ? t("you-win") : t("wins", { names });
  const isOneTeam = teams?.some((team) => winners.every((seat) => team.includes(seat)));
  return t(isOneTeam || target !== undefined ? "together" : "share", { names });
}

export function RecordLink({ table, look = "" }: { table: TableInfo; look?: string }) {
  return (
    <a
      class={`button record-link ${look}`}
      href={`api/tables/${table.id}/record`}
      download={`${table.game}-${table.id}.json`}
      title={t("record")}
    >
      <Icon name="download" />
      <span>{t("record")}</span>
    </a>
  );
}

export function Result({ session, table }: AtTable) {
  const frame = session.frames.shown.value!;
  const { winners, events } = frame;
  const yours = session.yours.value;
  const hasWon = yours.some((seat) => winners.includes(seat));
  // A game that was already over when the page opened is not celebrated again.
  const [isNews] = useState(events.length > 0);
  useEffect(() => {
    if (isNews) playSound(hasWon ? "win" : "end");
  }, []);

  const [wantsRematch, setWantsRematch] = useState(false);
  useEffect(() => {
    if (!wantsRematch || !table.rematch) return;
    if (yours.length) remember(table.rematch, session.tokens);
    navigate(`t/${table.rematch}`);
  }, [wantsRematch, table.rematch]);
  const rematch = () => setWantsRematch(table.rematch !== null || session.ask({ type: "rematch" }));

  return (
    <div class="result">
      <span class="result-winners">
        {winners.map((seat) => (
          <Avatar key={seat} seat={seat} size={40} />
        ))}
        {winners.length > 0 && <Icon name="crown" />}
      </span>
      <h2>
        <span role="alert">{outcome(table, frame, yours)}</span>
      </h2>
      <div class="button-row">
        {table.day && (
          <a class="button primary" href="daily">
            {t("daily")}
          </a>
        )}
        {!table.day && (yours.length > 0 || table.rematch) && (
          <button class="button primary" onClick={rematch}>
            {!table.rematch || wantsRematch ? t("rematch") : yours.length ? t("join") : t("watch")}
          </button>
        )}
        <a class="button" href={`replay/${table.id}`}>
          <Icon name="play" />
          {t("replay")}
        </a>
        <RecordLink table={table} />
      </div>
      {isNews && hasWon && !reducedMotion.value && <GemShower />}
    </div>
  );
}

function GemShower() {
  return (
    <div class="gem-shower">
      {Array.from({ length: 36 }, (_, index) => (
        <span
          key={index}
          style={{ left: `${(index * 37) % 97}%`, animationDelay: `${(index * 211) % 1300}ms` }}
        >
          <Gem colour={GEM_COLOURS[index % 4]!} size={18 + ((index * 7) % 16)} />
        </span>
      ))}
    </div>
  );
}
