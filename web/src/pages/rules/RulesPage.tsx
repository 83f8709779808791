import lobbyText from "texts:lobby";
import t from "texts:rules";
import { playerRange, useGames } from "../../lib/games";
import { useTask } from "../../lib/useTask";
import { DeadEnd, Pending, Problem } from "../../ui/Notices";
import { RulesSheet } from "../../rules/RulesSheet";
import { playBots } from "../table/create";

export default function RulesPage({ game }: { game: string }) {
  const { value: games, error } = useGames();
  const info = games?.find(({ id }) => id === game);
  const { isBusy, problem, run } = useTask();
  if (!games) return <Pending error={error} />;
  if (!info) return <DeadEnd title={t("missing")} />;
  return (
    <article class="rules">
      <div class="rules-head">
        <h1>{info.name}</h1>
        <span class="soft">{t("players", { range: playerRange(info) })}</span>
        <div class="button-row">
          <button
            class="button primary"
            aria-busy={isBusy}
            onClick={() => run(() => playBots({ game, players: info.usual_players }))}
          >
            {lobbyText("home-play")}
          </button>
          <a class="button" href={`new/${game}`}>
            {lobbyText("home-set-up")}
          </a>
        </div>
      </div>
      <Problem>{problem}</Problem>
      <RulesSheet game={game} />
      <nav class="rules-others" aria-label={t("others")}>
        <h2>{t("others")}</h2>
        <ul>
          {games.map(({ id, name }) => (
            <li key={id}>
              <a
                class="button"
                href={`rules/${id}`}
                aria-current={id === game ? "page" : undefined}
              >
                {name}
              </a>
            </li>
          ))}
        </ul>
      </nav>
    </article>
  );
}
