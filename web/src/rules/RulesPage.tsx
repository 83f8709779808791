import t from "texts:rules";
import { playerRange, useGames } from "../app/games";
import { DeadEnd, Pending } from "../app/Notices";
import { RulesSheet } from "./RulesSheet";

export default function RulesPage({ game }: { game: string }) {
  const { value: games, error } = useGames();
  const info = games?.find(({ id }) => id === game);
  if (!games) return <Pending error={error} />;
  if (!info) return <DeadEnd title={t("missing")} />;
  return (
    <article class="rules">
      <div class="rules-head">
        <h1>{info.name}</h1>
        <span class="soft">{t("players", { range: playerRange(info) })}</span>
        <a class="button primary" href={`new/${game}`}>
          {t("play")}
        </a>
      </div>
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
