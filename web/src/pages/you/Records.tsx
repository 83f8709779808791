import lobbyText from "texts:lobby";
import t from "texts:you";
import { useGames } from "../../lib/games";
import { isolated } from "../../lib/texts";
import type { GameRecord } from "../../protocol";

/** The order of a game's rows. */
const RIVALS = ["random", "easy", "normal", "hard", "people", "shared", "nobody", null];

/** A game has a winner to count unless it was played alone, or with every seat on one device. */
export function hasWins({ rivals }: GameRecord): boolean {
  return rivals !== "nobody" && rivals !== "shared";
}

function rivalsName({ rivals }: GameRecord): string {
  if (!rivals) return t("rivals-unknown");
  const isBot = rivals !== "people" && rivals !== "shared" && rivals !== "nobody";
  return isBot ? lobbyText(`bots-${rivals}`) : t(`rivals-${rivals}`);
}

/** Shows the player's wins in each game, with a row for each kind of rivals. */
export function Records({ records }: { records: GameRecord[] }) {
  const games = useGames().value ?? [];
  const titleOf = ({ game, variant }: GameRecord) =>
    variant ?? games.find(({ id }) => id === game)?.name ?? game;
  const sorted = records.toSorted((a, b) => RIVALS.indexOf(a.rivals) - RIVALS.indexOf(b.rivals));
  return (
    <>
      {[...new Set(records.map(titleOf))].map((title) => (
        <table key={title} class="you-record">
          <caption>{isolated(title)}</caption>
          <tbody>
            {sorted
              .filter((record) => titleOf(record) === title)
              .map((record) => (
                <Row record={record} />
              ))}
          </tbody>
        </table>
      ))}
      <p class="help">{t("record-help")}</p>
    </>
  );
}

function Row({ record }: { record: GameRecord }) {
  const { played, won } = record;
  return (
    <tr>
      <th scope="row">{rivalsName(record)}</th>
      <td>
        {hasWins(record) && (
          <span class="you-wins" style={{ "--share": `${(100 * won) / played}%` }} />
        )}
      </td>
      <td>{hasWins(record) ? t("won-of", { won, played }) : t("played", { played })}</td>
    </tr>
  );
}
