import { useEffect, useState } from "preact/hooks";
import t from "texts:lobby";
import siteText from "texts:site";
import { GamePicture } from "../../ui/art/GamePicture";
import { serverTime } from "../../player/profile";
import type { GameInfo, TableSummary } from "../../protocol";
import { language } from "../../lib/language";
import { isolated } from "../../lib/texts";
import { dayText, timeLeft } from "../../lib/labels";

const FEW = 3;
const MINUTE_MS = 60_000;

/** Sorts the player's tables into the lists of the home page, each with the most urgent first. */
export function groupTables(tables: TableSummary[]) {
  const deadlineOf = ({ deadline }: TableSummary) => deadline ?? Number.MAX_VALUE;
  const sorted = [...tables].sort(
    (one, other) =>
      urgencyOf(one) - urgencyOf(other) ||
      (one.your_turn ? deadlineOf(one) - deadlineOf(other) : 0),
  );
  const isDue = ({ status, stand_in, your_turn, deadline }: TableSummary) =>
    status === "playing" && (stand_in || (your_turn && deadline));
  return {
    due: sorted.filter(isDue),
    unfinished: sorted.filter((table) => table.status !== "over" && !isDue(table)),
    finished: sorted.filter(({ status }) => status === "over"),
  };
}

function urgencyOf({ status, stand_in, your_turn, unread }: TableSummary): number {
  return [stand_in && status === "playing", your_turn, unread, true].findIndex(Boolean);
}

interface TableListProps {
  title: string;
  tables: TableSummary[];
  games: GameInfo[];
  few?: number;
}

export function TableList({ title, tables, games, few = FEW }: TableListProps) {
  const [showsAll, setShowsAll] = useState(false);
  const [, redraw] = useState({});
  useEffect(() => {
    // The time that is left must count down while the page stays open.
    const timer = setInterval(() => redraw({}), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  if (!tables.length) return null;
  return (
    <section class="my-tables" translate={false}>
      <h2>{title}</h2>
      {!showsAll && tables.length > few && (
        <button class="button quiet" onClick={() => setShowsAll(true)}>
          {t("my-tables-all", { count: tables.length })}
        </button>
      )}
      <ul>
        {tables.slice(0, showsAll ? undefined : few).map((table) => (
          <li key={table.id}>
            <a class="panel" href={table.is_gone ? undefined : `t/${table.id}`}>
              <GamePicture game={table.game} />
              <strong>{isolated(titleOf(table, games))}</strong>
              <span class="soft">{table.names.map(isolated).join(", ")}</span>
              <span>
                <b class={table.won ? "won" : table.status}>{statusText(table)}</b>
                {" · "}
                {table.deadline
                  ? t("my-tables-left", { time: timeLeft(table.deadline - serverTime()) })
                  : new Date(table.at * 1000).toLocaleDateString(language.value, {
                      day: "numeric",
                      month: "short",
                    })}
                {Boolean(table.unread) && (
                  <b class="unread">{t("my-tables-unread", { count: table.unread! })}</b>
                )}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function titleOf({ day, variant, game, is_practice }: TableSummary, games: GameInfo[]): string {
  if (day) return siteText("page-daily", { day: dayText(day) });
  const name = variant ?? games.find(({ id }) => id === game)?.name ?? game;
  return is_practice ? siteText("page-practice", { game: name }) : name;
}

function statusText({ score, won, your_turn, stand_in, status }: TableSummary): string {
  if (stand_in && status === "playing") return t("my-tables-stand-in");
  if (score) return t("my-tables-height", { height: score });
  if (won) return t("my-tables-won");
  return your_turn ? t("my-tables-your-turn") : t(`my-tables-${status}`);
}
