import { useEffect, useState } from "preact/hooks";
import t from "texts:lobby";
import { GamePicture } from "../art/GamePicture";
import type { GameInfo, TableInfo } from "../protocol";
import { api, ApiError } from "../shared/api";
import { language } from "../shared/language";
import { isolated } from "../shared/texts";
import { myTables, setSummary, summarise, type MyTable, type Summary } from "./memory";

const FEW = 3;
const MOST_REFRESHED = 8;

type Listed = MyTable & { summary: Summary };

function listedTables(): Listed[] {
  return myTables().filter((table): table is Listed => table.summary !== undefined);
}

/** A game may have started, ended or expired since this browser last saw it. */
async function refresh({ id, summary }: Listed): Promise<void> {
  try {
    const table = await api<TableInfo>(`tables/${id}`);
    // Seats are drawn by lot at the start, but names stay.
    const yours = table.seats.flatMap(({ name }, seat) =>
      summary.yours.includes(name ?? "") ? seat : [],
    );
    setSummary(id, summarise(table, yours));
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) setSummary(id, undefined);
  }
}

export function MyTables({ games }: { games: GameInfo[] }) {
  const [tables, setTables] = useState(listedTables);
  const unfinished = tables.filter(({ summary }) => summary.status !== "over");
  const finished = tables.filter(({ summary }) => summary.status === "over");
  useEffect(() => {
    void Promise.all(unfinished.slice(0, MOST_REFRESHED).map(refresh)).then(() =>
      setTables(listedTables()),
    );
  }, []);
  return (
    <>
      <TableList title={t("my-tables-unfinished")} tables={unfinished} games={games} />
      <TableList title={t("my-tables-finished")} tables={finished} games={games} />
    </>
  );
}

function TableList({
  title,
  tables,
  games,
}: {
  title: string;
  tables: Listed[];
  games: GameInfo[];
}) {
  const [showsAll, setShowsAll] = useState(false);
  if (!tables.length) return null;
  return (
    <section class="my-tables">
      <h2>{title}</h2>
      {!showsAll && tables.length > FEW && (
        <button class="button quiet" onClick={() => setShowsAll(true)}>
          {t("my-tables-all", { count: tables.length })}
        </button>
      )}
      <ul>
        {tables.slice(0, showsAll ? undefined : FEW).map(({ id, at, summary }) => (
          <li key={id}>
            <a class="panel" href={`t/${id}`}>
              <GamePicture game={summary.game} />
              <strong>
                {isolated(
                  summary.variant ??
                    games.find((game) => game.id === summary.game)?.name ??
                    summary.game,
                )}
              </strong>
              <span class="soft">{summary.names.map(isolated).join(", ")}</span>
              <span>
                <b class={summary.won ? "won" : summary.status}>
                  {summary.won ? t("my-tables-won") : t(`my-tables-${summary.status}`)}
                </b>
                {" · "}
                {new Date(at).toLocaleDateString(language.value, {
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
