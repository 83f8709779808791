import { useState } from "preact/hooks";
import t from "texts:lobby";
import siteText from "texts:site";
import { GamePicture } from "../art/GamePicture";
import { profile } from "../profile/profile";
import type { GameInfo, TableSummary } from "../protocol";
import { language } from "../shared/language";
import { isolated } from "../shared/texts";
import { timeLeft } from "./labels";
import { myTables } from "./memory";

const FEW = 3;

/** The profile's, and those that only this browser knows yet. Where one is awaited comes first. */
export function listedTables(): TableSummary[] {
  const kept = profile.value?.tables;
  const local = myTables().flatMap(({ id, at, summary }) =>
    summary && !kept?.some((table) => table.id === id) ? { ...summary, id, at: at / 1000 } : [],
  );
  const urgency = ({ your_turn, deadline }: TableSummary) =>
    your_turn ? (deadline ?? 1e11) : 1e12;
  return [...local, ...(kept ?? [])].sort((one, other) => urgency(one) - urgency(other));
}

interface TableListProps {
  title: string;
  tables: TableSummary[];
  games: GameInfo[];
  few?: number;
}

export function TableList({ title, tables, games, few = FEW }: TableListProps) {
  const [showsAll, setShowsAll] = useState(false);
  if (!tables.length) return null;
  return (
    <section class="my-tables">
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
                <b class={table.won ? "won" : table.status}>{standing(table)}</b>
                {" · "}
                {table.deadline
                  ? t("my-tables-left", { time: timeLeft(table.deadline - Date.now() / 1000) })
                  : new Date(table.at * 1000).toLocaleDateString(language.value, {
                      day: "numeric",
                      month: "short",
                    })}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function titleOf({ day, variant, game }: TableSummary, games: GameInfo[]): string {
  if (day) return siteText("page-daily");
  return variant ?? games.find(({ id }) => id === game)?.name ?? game;
}

function standing({ score, won, your_turn, status }: TableSummary): string {
  if (score) return t("my-tables-height", { height: score });
  if (won) return t("my-tables-won");
  return your_turn ? t("my-tables-your-turn") : t(`my-tables-${status}`);
}
